# The inputs for what the work in hand will come to, which the net could only guess from its tasks.

from stockfinch.search.features cimport _starts as block
from stockfinch.ext.internal cimport (
    BIRDS, HABITATS, PLAY, TASK_EXTRA_BIRD, Bird, MoveList, State, is_decision, move_card,
    move_kind, sensible_moves, task_name, top_task,
)
from stockfinch.search.features._goal_inputs cimport is_at_stake
from stockfinch.search.features._inputs cimport NO_INPUT, clamp
from stockfinch.search.features._resources cimport Resources, bonus_gain, worth_of
from stockfinch.search.features._summary cimport BY_BIRDS, BY_EGG_SETS, Summary, goal_family
from stockfinch.search.features._table_inputs cimport Pending


cdef inline int extra_play_input(
    const State* state, int seat, const Resources* resources
) noexcept nogil:
    """The birds that the seat can play, if a power now lets it."""
    cdef const Bird* bird
    cdef MoveList moves
    cdef int index, best = 0, plays = 0
    if not is_decision(state) or task_name(top_task(state)) != TASK_EXTRA_BIRD:
        return NO_INPUT
    if top_task(state).seat != seat:
        return NO_INPUT
    sensible_moves(state, &moves)
    for index in range(moves.count):
        if move_kind(moves.moves[index]) == PLAY:
            bird = &BIRDS[move_card(moves.moves[index])]
            best = max(best, worth_of(bird, bonus_gain(bird, resources)))
            plays += 1
    return block.EXTRA_PLAY + best * 4 + min(plays, 3)


cdef inline int goal_laying_input(
    const State* state, int seat, const Summary* summary, const Pending* pending
) noexcept nogil:
    """The lead in this round's goal, once the action's eggs are laid for it."""
    cdef int round = state.round, family, count, gain, rival, best = 0, cubes = 0
    if pending.eggs == 0 or state.blue_goals or not is_at_stake(state, round):
        return NO_INPUT
    family, count = goal_family(state.goals[round]), summary.mats[seat].goal_counts[round]
    gain = (pending.eggs + 1) // HABITATS if family == BY_EGG_SETS else pending.eggs
    gain = min(gain, summary.mats[seat].goal_reaches[round] - count, 4)
    if family == BY_BIRDS or gain == 0:
        return NO_INPUT
    for rival in range(state.players):
        if rival != seat:
            best = max(best, summary.mats[rival].goal_counts[round])
            cubes = max(cubes, min(state.seats[rival].cubes, 3))
    return block.GOAL_LAYING + (cubes * 4 + gain - 1) * 9 + clamp(count + gain - best, 4)
