# The number that orders plans of equal worth, and that seeds a weak level's misjudgements.
#
# Any hash of the position would do, but seeded bots must go on playing as they did. So in the base
# game it is the hash of the bytes that the first release held a position in.

from libc.stdint cimport uint16_t, uint32_t, uint64_t, uint8_t
from libc.string cimport memcpy, memset

from stockfinch.ext.internal cimport (
    FIRST_BONUS, HABITATS, MAX_SEATS, NECTAR, PILES, ROUNDS, SLOTS, STEPS, TASK_CONVERT, TRAY_SLOTS,
    Seat, State, Step, Task, has_card, has_tail, hash_words, owner_of, place_of, state_key,
)


cdef enum:
    OLD_FIRST_BONUS = 188
    OLD_CARDS = 214
    OLD_SECRET_OPENING = 32


cdef struct OldTask:
    uint16_t bird, mask
    uint8_t kind, seat, count, subject


cdef struct OldSeat:
    uint64_t held[4]
    uint16_t birds[SLOTS]
    uint16_t food[NECTAR]
    uint16_t roomy_slots, spent_slots
    uint8_t eggs[SLOTS]
    uint8_t cached[SLOTS]
    uint8_t tucked[SLOTS]
    uint8_t row_length[HABITATS]
    uint8_t goal_points[ROUNDS]
    uint8_t held_count[PILES]
    uint8_t unknown_count[PILES]
    uint8_t egg_total, doubted_count, cubes, opening


cdef struct OldState:
    uint64_t shuffled[4]
    OldTask tasks[8]
    uint32_t feeder
    uint16_t tray[TRAY_SLOTS]
    uint8_t places[OLD_CARDS]
    uint8_t goals[ROUNDS]
    uint8_t deck_size[PILES]
    uint8_t task_count, tray_size, players, round, first_player, turn
    uint8_t blue_goals, discards_owed, took_rodent
    OldSeat seats[MAX_SEATS]


cdef inline uint64_t tie_break(const State* state) noexcept nogil:
    cdef OldState old
    cdef int index, card
    if has_tail(state) or state.task_count > 8:
        return state_key(state)
    memset(&old, 0, sizeof(old))
    for index in range(OLD_CARDS):
        card = index if index < OLD_FIRST_BONUS else index - OLD_FIRST_BONUS + FIRST_BONUS
        old.places[index] = place_of(state, card) | owner_of(state, card) << 4
        old.shuffled[index >> 6] |= <uint64_t>has_card(&state.shuffled, card) << (index & 63)
        if has_card(&state.seats[owner_of(state, card)].held, card):
            old.seats[owner_of(state, card)].held[index >> 6] |= <uint64_t>1 << (index & 63)
    for index in range(state.task_count):
        old.tasks[index] = old_task(&state.tasks[index])
    for index in range(state.players):
        fill_old_seat(&old.seats[index], &state.seats[index])
    for index in range(TRAY_SLOTS):
        old.tray[index] = old_card(state.tray[index])
    for index in range(PILES):
        old.deck_size[index] = state.deck_size[index]
    memcpy(old.goals, state.goals, ROUNDS)
    old.feeder, old.task_count, old.tray_size = state.feeder, state.task_count, state.tray_size
    old.players, old.round, old.first_player = state.players, state.round, state.first_player
    old.turn, old.blue_goals = state.turn, state.blue_goals
    old.discards_owed, old.took_rodent = state.discards_owed, state.took_rodent
    return hash_words(0, &old, <char*>&old.seats[state.players] - <char*>&old)


cdef inline int old_card(int bird) noexcept nogil:
    return min(bird, <int>OLD_CARDS)


cdef inline OldTask old_task(const Task* task) noexcept nogil:
    cdef const Step* step = &STEPS[task.step]
    cdef int subject = step.habitat if step.name == TASK_CONVERT else task.subject
    return OldTask(
        old_card(task.bird), task.mask | task.foods, step.name, task.seat, task.count, subject
    )


cdef inline void fill_old_seat(OldSeat* old, const Seat* seat) noexcept nogil:
    cdef int index
    for index in range(SLOTS):
        old.birds[index], old.eggs[index] = old_card(seat.birds[index]), seat.eggs[index]
        old.cached[index], old.tucked[index] = seat.cached[index], seat.tucked[index]
    for index in range(PILES):
        old.held_count[index] = seat.held_count[index]
        old.unknown_count[index] = seat.unknown_count[index]
    memcpy(old.food, seat.food, sizeof(old.food))
    memcpy(old.row_length, seat.row_length, HABITATS)
    memcpy(old.goal_points, seat.goal_points, ROUNDS)
    old.roomy_slots, old.spent_slots = seat.roomy_slots, seat.spent_slots
    old.egg_total, old.doubted_count, old.cubes = seat.egg_total, seat.doubted_count, seat.cubes
    old.opening = seat.foods_given_up | seat.chose_in_secret * OLD_SECRET_OPENING
