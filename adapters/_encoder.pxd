# An observation: a TableView, then a SeatView for each seat, clockwise from the viewer's own.
# Every entry is one byte. docs/frameworks.md explains each field.

from libc.stdint cimport uint8_t

from stockfinch.ext._state cimport (
    CARDS,
    FACES,
    FOODS,
    GOALS,
    HABITATS,
    PILES,
    ROUNDS,
    ROW_SLOTS,
    TASK_KINDS,
    State,
)


cdef struct TableView:
    uint8_t round[ROUNDS]
    uint8_t blue_goals
    uint8_t goals[ROUNDS][GOALS]
    uint8_t feeder[FACES]
    uint8_t deck_sizes[PILES]
    uint8_t task[TASK_KINDS]
    uint8_t task_count
    uint8_t task_card[CARDS]
    uint8_t later_tasks[TASK_KINDS]
    uint8_t row_to_go[HABITATS]
    uint8_t discards_owed
    uint8_t tray[CARDS]
    uint8_t offered[CARDS]
    uint8_t gone[CARDS]


cdef struct SeatView:
    uint8_t to_move
    uint8_t has_turn
    uint8_t opened_round
    uint8_t cubes
    uint8_t food[FOODS]
    uint8_t goal_points[ROUNDS]
    uint8_t held_counts[PILES]
    uint8_t held[CARDS]
    uint8_t maybe_held[CARDS]
    uint8_t mat[HABITATS][CARDS]
    uint8_t eggs[HABITATS][ROW_SLOTS]
    uint8_t cached[HABITATS][ROW_SLOTS]
    uint8_t tucked[HABITATS][ROW_SLOTS]
    uint8_t spent[HABITATS][ROW_SLOTS]


cdef inline size_t observation_size(int players) noexcept nogil:
    return sizeof(TableView) + players * sizeof(SeatView)


cdef void encode(const State* state, int viewer, uint8_t* observation) noexcept nogil
