# The inputs for the round goals: how each stands, and what eggs could still do about it.

from stockfinch.search.features cimport _starts as block
from stockfinch.ext.internal cimport (
    FIRST_ROUND_CUBES, GOALS, GRASSLAND, HABITATS, MAX_SEATS, OF_NOTHING, ROUNDS, UNDRAWN, Seat,
    State, goal_award, is_yellow_phase, next_seat, rules_of, turns_are_over,
)
from stockfinch.search.features._inputs cimport AT_GOALS, NO_INPUT, Inputs, clamp, set_input
from stockfinch.search.features._summary cimport (
    BY_BIRDS, BY_EGG_SETS, Summary, goal_family, turns_left,
)


cdef enum:
    BASE_GOALS = 16


cdef inline bint is_at_stake(const State* state, int round) noexcept nogil:
    cdef int goal = state.goals[round]
    if round < state.round or goal == UNDRAWN or GOALS[goal].measure == OF_NOTHING:
        return False
    return not (turns_are_over(state) or is_yellow_phase(state))


cdef inline void set_goals(
    Inputs* inputs, const State* state, int seat, const Summary* summary
) noexcept nogil:
    cdef int[5] found
    cdef int round, index
    for round in range(ROUNDS):
        found[:] = [NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT]
        if is_at_stake(state, round):
            find_goal_inputs(found, state, seat, summary, round)
            if goal_family(state.goals[round]) != BY_BIRDS:
                find_reach_inputs(found + 3, state, seat, summary, round)
        for index in range(5):
            set_input(inputs, AT_GOALS + 5 * round + index, found[index])
    found[:] = [NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT]
    if is_at_stake(state, state.round) and not state.blue_goals:
        find_race_inputs(found, state, seat, summary)
        if goal_family(state.goals[state.round]) != BY_BIRDS:
            found[2] = swing_input(state, seat, summary)
    found[3] = room_to_end_input(state, seat, summary)
    for index in range(4):
        set_input(inputs, AT_GOALS + 5 * ROUNDS + index, found[index])


cdef inline void find_reach_inputs(
    int* found, const State* state, int seat, const Summary* summary, int round
) noexcept nogil:
    """How far eggs alone could take the seat in a goal, and how far its rivals."""
    cdef int reach = summary.mats[seat].goal_reaches[round]
    cdef int spare = reach - summary.mats[seat].goal_counts[round]
    cdef int kind = (round - state.round) * 4 + goal_family(state.goals[round])
    cdef int rival, best = 0, their_spare = 0
    for rival in range(state.players):
        if rival != seat and summary.mats[rival].goal_reaches[round] > best:
            best = summary.mats[rival].goal_reaches[round]
            their_spare = best - summary.mats[rival].goal_counts[round]
    their_spare = 4 if state.blue_goals else min(their_spare, 3) if round == state.round else 0
    found[0] = block.GOAL_REACH + (kind * 8 + min(spare, 7)) * 5 + their_spare
    if not state.blue_goals:
        found[1] = block.REACH_LEAD + (round * 16 + kind) * 13 + clamp(reach - best, 6)


cdef inline int count_after_laying(
    const State* state, int seat, const Summary* summary, int times
) noexcept nogil:
    """A seat's count for this round's goal, if it lays for it that many times."""
    cdef const Seat* own = &state.seats[seat]
    cdef int pace = rules_of(state).rows[GRASSLAND].yields[own.row_length[GRASSLAND]]
    cdef int eggs = min(times, own.cubes) * pace
    if goal_family(state.goals[state.round]) == BY_EGG_SETS:
        eggs = (eggs + 1) // HABITATS
    return min(
        summary.mats[seat].goal_counts[state.round] + eggs,
        summary.mats[seat].goal_reaches[state.round],
    )


cdef inline int swing_input(const State* state, int seat, const Summary* summary) noexcept nogil:
    """The lead in this round's goal if all lay once more, and if all lay with every turn."""
    cdef int rival, once = 0, always = 0
    for rival in range(state.players):
        if rival != seat:
            once = max(once, count_after_laying(state, rival, summary, 1))
            always = max(always, count_after_laying(state, rival, summary, FIRST_ROUND_CUBES))
    once = clamp(count_after_laying(state, seat, summary, 1) - once, 3)
    always = clamp(count_after_laying(state, seat, summary, FIRST_ROUND_CUBES) - always, 3)
    return block.GOAL_SWING + (min(state.seats[seat].cubes, 3) * 7 + once) * 7 + always


cdef inline void find_goal_inputs(
    int* found, const State* state, int seat, const Summary* summary, int round
) noexcept nogil:
    cdef int goal = state.goals[round], ahead = round - state.round
    cdef int count = summary.mats[seat].goal_counts[round]
    cdef int rival, theirs, best = 0, second = 0, kind = ahead * 4 + goal_family(goal)
    for rival in range(state.players):
        theirs = summary.mats[rival].goal_counts[round] if rival != seat else 0
        best, second = max(best, theirs), max(second, min(best, theirs))
    if goal < BASE_GOALS:
        found[0] = block.GOAL_COUNT + (ahead * BASE_GOALS + goal) * 8 + min(count, 7)
    else:
        found[0] = min(goal - BASE_GOALS, 23) * 2 + (ahead == 0)
        found[0] = block.EXPANSION_GOAL + found[0] * 13
        found[0] += min(count, 12) if state.blue_goals else clamp(count - best, 6)
    if state.blue_goals:
        found[1] = block.BLUE_GOAL + (kind * 6 + min(count, 5)) * 3
        found[1] += min(state.seats[seat].cubes, 2)
        return
    found[1] = block.GOAL_LEAD + (round * 16 + kind) * 13 + clamp(count - best, 6)
    if state.players > 2:
        found[2] = block.GOAL_SECOND + (ahead * 3 + state.players - 3) * 7
        found[2] += clamp(count - second, 3)


cdef inline void find_race_inputs(
    int* found, const State* state, int seat, const Summary* summary
) noexcept nogil:
    """How this round's goal stands, and who has the turns left to change that."""
    cdef int[MAX_SEATS] counts = [0, 0, 0, 0, 0]
    cdef int other, cubes = state.seats[seat].cubes, all_cubes = 0, leader = next_seat(state, seat)
    for other in range(state.players):
        counts[other] = summary.mats[other].goal_counts[state.round]
        all_cubes += state.seats[other].cubes
    for other in range(state.players):
        if other != seat and counts[other] > counts[leader]:
            leader = other
    found[0] = min(cubes, 3) * 3 + clamp(state.seats[leader].cubes - cubes, 1)
    found[0] = found[0] * 2 + (goal_family(state.goals[state.round]) != BY_BIRDS)
    found[0] = block.GOAL_RACE + found[0] * 13 + clamp(counts[seat] - counts[leader], 6)
    found[1] = state.round * 8 + goal_award(state, state.round, counts, seat)
    found[1] = block.GOAL_AWARD + found[1] * 4 + min(all_cubes, 3)


cdef inline int room_to_end_input(
    const State* state, int seat, const Summary* summary
) noexcept nogil:
    """Whether the nests will last for the final turns."""
    cdef int turns = turns_left(state, seat)
    cdef int pace = state.seats[seat].row_length[GRASSLAND] // 2
    if turns > 8:
        return NO_INPUT
    return block.ROOM_TO_END + (turns * 3 + pace) * 16 + min(summary.mats[seat].room, 15)
