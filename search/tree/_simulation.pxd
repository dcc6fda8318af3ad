# How a sampled world is played on. A simulation and its replay share this, and so never differ.

from libc.stdint cimport uint16_t, uint64_t

from stockfinch.ext.internal cimport (
    DO_ACTION, DO_OPENING, MAX_SEATS, RELEASED_TASK_NAMES, TASK_DEAL_TRAY, TASK_ROLL_FEEDER, Log,
    Move, Random, State, Task, apply_logged, has_tail, is_chance, is_over, random_outcome,
    random_stream, task_name, top_task,
)
from stockfinch.search.features._inputs cimport TASK_CLASSES
from stockfinch.search.features._summary cimport turns_left
from stockfinch.search.net._evaluator cimport Estimate, Evaluator, estimate_score, margin_among
from stockfinch.search.tree._openings cimport Opening, greedy_opening
from stockfinch.search.tree._policy cimport greedy_move, selfish_move


# Rival moves are compared in the same world, and should meet the same luck there. So each seat has
# its own run of each kind of chance: a card that one move draws leaves other draws as they were.
cdef struct SharedLuck:
    uint64_t world
    uint16_t used[TASK_CLASSES][MAX_SEATS]


cdef inline bint play_next(
    Evaluator* evaluator, State* state, SharedLuck* luck, int seat, int last, Log* log
) noexcept nogil:
    """Make a move, unless the game is over, or a turn is due and the seat has ``last`` left."""
    cdef const Task* task
    cdef Opening opening
    cdef int index
    if is_over(state):
        return False
    task = top_task(state)
    if is_chance(state):
        apply_logged(state, shared_outcome(state, luck), log)
    elif task.kind == DO_OPENING:
        opening = greedy_opening(evaluator, state)
        for index in range(opening.length):
            apply_logged(state, opening.moves[index], log)
    elif task.kind == DO_ACTION and turns_left(state, seat) <= last:
        return False
    elif state.players > 2:  # hindering one of several rivals is not worth the forecasts
        apply_logged(state, selfish_move(evaluator, state), log)
    else:
        apply_logged(state, greedy_move(evaluator, state), log)
    return True


cdef inline Estimate open_margin(Evaluator* evaluator, const State* world, int seat) noexcept nogil:
    """With each seat's sampled cards, which tell more than the table alone."""
    cdef Estimate[<int>MAX_SEATS] scores
    cdef int other
    for other in range(world.players):
        scores[other] = estimate_score(evaluator, world, other, True)
    return margin_among(scores, world.players, seat)


cdef inline Move shared_outcome(const State* state, SharedLuck* luck) noexcept nogil:
    cdef int kind = min(task_name(top_task(state)), TASK_CLASSES - 1), run = top_task(state).seat
    cdef int kinds = TASK_CLASSES if has_tail(state) else RELEASED_TASK_NAMES
    cdef Random random
    if kind == TASK_ROLL_FEEDER:
        run = 0
    elif kind == TASK_DEAL_TRAY:
        run = state.round  # a new round's tray is the same, however many cards the last one used
    luck.used[kind][run] += 1
    random = random_stream(luck.world, (luck.used[kind][run] * kinds + kind) * MAX_SEATS + run)
    return random_outcome(state, &random)
