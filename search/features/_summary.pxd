# Totals over each mat, recomputed only when what they depend on changes.

from libc.stdint cimport uint32_t, uint64_t, uint8_t
from libc.string cimport memcmp, memcpy

from stockfinch.ext.internal cimport (
    BIRDS, FIRST_ROUND_CUBES, GOALS, IS_WHITE, MAX_SEATS, NO_CARD, OF_CUBES, OF_EGG_SETS, OF_EGGS,
    OF_FOOD, OF_HAND, ROUNDS, SLOTS, UNDRAWN, WITH_EGGS, WITH_TUCKED, Bird, Card, Count, Seat,
    State, count_on_mat, cubes_in_round, goal_count, has_tail, pop_bit,
)
from stockfinch.search.features._roles cimport ROLES, load_roles


# Families of goals.
cdef enum:
    BY_BIRDS  # and all else that laying does not raise
    BY_EGGS
    BY_BIRDS_WITH_EGGS
    BY_EGG_SETS


cdef struct MatSummary:
    Card birds[SLOTS + 1]
    uint8_t eggs[SLOTS + 1]
    unsigned sideways_slots
    uint32_t version  # changes with the birds, the eggs or a goal's count
    uint32_t birds_version
    int bird_points
    int room  # for eggs
    int own_nest_room  # on birds that lay on themselves; -1 if there are none
    int named_nest_room  # in the nests that this mat's powers lay on; -1 if none do
    unsigned own_nest_slots
    unsigned named_nests
    int goal_counts[ROUNDS]
    int goal_reaches[ROUNDS]  # the counts, were every nest full


cdef struct Summary:
    uint8_t goals[ROUNDS]
    uint32_t version  # changes with that of any mat
    uint32_t birds_version  # changes with any mat's birds
    MatSummary mats[MAX_SEATS]


cdef inline int extra_turns(const State* state) noexcept nogil:
    """Those that goals which keep no cube add to the rounds after this one."""
    cdef int round, turns = 0
    for round in range(state.round + 1, ROUNDS if has_tail(state) else 0):
        turns += cubes_in_round(state, round) - (FIRST_ROUND_CUBES - round)
    return turns


cdef inline int turns_left(const State* state, int seat) noexcept nogil:
    """Turns that the seat has yet to begin."""
    cdef int round, turns = state.seats[seat].cubes + extra_turns(state)
    for round in range(state.round + 1, ROUNDS):
        turns += FIRST_ROUND_CUBES - round
    return turns


cdef inline int goal_family(int goal) noexcept nogil:
    cdef const Count* count = &GOALS[goal]
    if count.measure == OF_EGGS:
        return BY_EGGS
    if count.measure == OF_EGG_SETS:
        return BY_EGG_SETS
    return BY_BIRDS_WITH_EGGS if count.birds.where & WITH_EGGS else BY_BIRDS


cdef inline bint copy_if_changed(void* kept, const void* now, size_t size) noexcept nogil:
    """Copy whole words, and return whether any was different."""
    cdef uint64_t before = 0, after = 0, changes = 0
    cdef size_t index
    for index in range(size // 8):
        memcpy(&before, <char*>kept + 8 * index, 8)
        memcpy(&after, <const char*>now + 8 * index, 8)
        memcpy(<char*>kept + 8 * index, &after, 8)
        changes |= before ^ after
    return changes != 0


cdef inline void summarize(Summary* summary, const State* state) noexcept nogil:
    """``summary`` starts as zeros, and follows the states of one game."""
    cdef bint new_goals = memcmp(summary.goals, state.goals, sizeof(state.goals)) != 0
    cdef bint new_birds, new_eggs
    cdef const Seat* seat
    cdef MatSummary* mat
    cdef int index
    memcpy(summary.goals, state.goals, sizeof(state.goals))
    for index in range(state.players):
        seat = &state.seats[index]
        mat = &summary.mats[index]
        new_birds = copy_if_changed(mat.birds, seat.birds, sizeof(seat.birds)) | new_goals
        new_birds |= mat.sideways_slots != seat.sideways_slots
        new_eggs = copy_if_changed(mat.eggs, seat.eggs, sizeof(seat.eggs)) | new_birds
        if new_birds:
            load_roles(state)
            summarize_birds(mat, seat)
            summarize_reaches(mat, seat, state)
        if new_eggs:
            summarize_eggs(mat, seat)
        if new_eggs or has_tail(state):
            if recount_goals(mat, state, index, new_birds, new_eggs) or new_eggs:
                summary.version += 1
                mat.version = summary.version
        if new_birds:
            summary.birds_version = mat.birds_version = summary.version


cdef inline void summarize_birds(MatSummary* mat, const Seat* seat) noexcept nogil:
    cdef unsigned slots = seat.bird_slots
    cdef int slot, bird
    mat.sideways_slots = seat.sideways_slots
    mat.bird_points = mat.own_nest_slots = mat.named_nests = 0
    while slots:
        slot = pop_bit(&slots)
        bird = seat.birds[slot]
        mat.bird_points += BIRDS[bird].points
        if not BIRDS[bird].traits & IS_WHITE:
            mat.named_nests |= ROLES[bird].nests
            mat.own_nest_slots |= ROLES[bird].lays_here << slot


cdef inline void summarize_reaches(
    MatSummary* mat, const Seat* seat, const State* state
) noexcept nogil:
    cdef Seat filled = seat[0]
    cdef int slot, round, goal
    for slot in range(SLOTS):
        filled.eggs[slot] = BIRDS[seat.birds[slot]].egg_limit
    for round in range(ROUNDS):
        goal = state.goals[round]
        if goal != UNDRAWN and goal_family(goal) != BY_BIRDS:
            mat.goal_reaches[round] = count_on_mat(&filled, &GOALS[goal], NO_CARD)


cdef inline void summarize_eggs(MatSummary* mat, const Seat* seat) noexcept nogil:
    cdef const Bird* bird
    cdef unsigned slots = seat.roomy_slots
    cdef int slot, room
    mat.room = 0
    mat.own_nest_room = 0 if mat.own_nest_slots else -1
    mat.named_nest_room = 0 if mat.named_nests else -1
    while slots:
        slot = pop_bit(&slots)
        bird = &BIRDS[seat.birds[slot]]
        room = bird.egg_limit - seat.eggs[slot]
        mat.room += room
        mat.own_nest_room += room * (mat.own_nest_slots >> slot & 1)
        mat.named_nest_room += room * (bird.traits & mat.named_nests != 0)


cdef inline bint recount_goals(
    MatSummary* mat, const State* state, int seat, bint new_birds, bint new_eggs
) noexcept nogil:
    """Return whether a count has changed. Some goals count more than birds and eggs."""
    cdef const Count* counted
    cdef bint has_changed = False
    cdef int round, count
    for round in range(ROUNDS):
        count = 0
        if state.goals[round] != UNDRAWN:
            counted = &GOALS[state.goals[round]]
            if not (new_birds or (new_eggs and goes_by_eggs(counted)) or goes_beyond_eggs(counted)):
                continue
            count = goal_count(state, seat, state.goals[round])
        has_changed |= count != mat.goal_counts[round]
        mat.goal_counts[round] = count
        mat.goal_reaches[round] = max(count, mat.goal_reaches[round])
    return has_changed


cdef inline bint goes_by_eggs(const Count* count) noexcept nogil:
    return count.birds.where >= WITH_EGGS or count.measure in (OF_EGGS, OF_EGG_SETS)


cdef inline bint goes_beyond_eggs(const Count* count) noexcept nogil:
    """Whether a count can change while the mat's birds and eggs stay as they are."""
    return count.birds.where & WITH_TUCKED != 0 or count.measure in (OF_HAND, OF_FOOD, OF_CUBES)
