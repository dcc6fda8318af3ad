# What the encoder needs to know of an observation's fields. _fields.py lays them out.

from libc.stdint cimport uint16_t, uint8_t

from stockfinch.ext.internal cimport CARD_IDS, CARDS


# Where each field starts: those of the table in the observation, those of a seat in its part.
cdef struct TableFields:
    int round, blue_goals, goals, feeder, deck_sizes, task, task_count, task_card, later_tasks
    int row_to_go, discards_owed, tray, offered, gone, seats


cdef struct SeatFields:
    int to_move, has_turn, opened_round, cubes, food, goal_points, held_counts, held, maybe_held
    int mat, eggs, cached, tucked, spent


cdef struct ExpansionTableFields:
    int round_end, task_power, task_made, task_foods, deferred_tasks, gained, took, discarded, aside


cdef struct ExpansionSeatFields:
    int actions, spent_nectar, drawn_counts, aside_count, cached_food, sideways, activated, laid_on
    int copied_bonus


# Cards that are neighbours both in the core's numbering and among the entries.
cdef struct CardRun:
    int first_card, first_entry, length


cdef struct Layout:
    TableFields table
    SeatFields seat
    ExpansionTableFields expansion_table
    ExpansionSeatFields expansion_seat
    bint has_expansions
    int seat_size, cards, first_bonus, foods, goals, run_count
    # The entry for each of the core's numbers.
    uint16_t card_entries[CARD_IDS]
    uint8_t goal_entries[256]
    uint8_t task_entries[256]
    CardRun runs[CARDS]


cdef inline size_t observation_size(const Layout* layout, int players) noexcept nogil:
    return layout.table.seats + players * layout.seat_size
