"""One simulation: a sampled world, played on by the net to a horizon, and valued there."""

from libc.stdint cimport uint16_t
from libc.string cimport memset

from stockfinch.ext.internal cimport (
    DO_ACTION, DO_OPENING, MAX_SEATS, RELEASED_TASK_NAMES, TASK_DEAL_TRAY, TASK_ROLL_FEEDER, Task,
    apply_move, copy_state, count_bits, determinize, has_tail, is_chance, is_over, random_outcome,
    random_stream, score_seat, settle, task_name, top_task, turns_are_over, winning_seats,
)
from stockfinch.search.features._inputs cimport TASK_CLASSES
from stockfinch.search.features._summary cimport turns_left
from stockfinch.search.net._evaluator cimport (
    Estimate, estimate_margin, estimate_score, forecast_categories, margin_among, win_chance,
)
from stockfinch.search.tree._openings cimport Opening, greedy_opening
from stockfinch.search.tree._policy cimport greedy_move, selfish_move


# Rival moves are compared in the same world, and should meet the same luck there. So each seat has
# its own run of each kind of chance: a card that one move draws leaves other draws as they were.
cdef struct SharedLuck:
    uint64_t world
    uint16_t used[TASK_CLASSES][MAX_SEATS]


cdef Random deal_world(State* state, const State* view, uint64_t world) noexcept nogil:
    """The view with its unknown cards named. Return the world's stream, as the deal left it."""
    cdef Random random = random_stream(world, 0)
    copy_state(state, view)
    determinize(state, &random)
    return random


cdef void roll_out(
    Evaluator* evaluator, const State* view, int seat, uint64_t world, int horizon,
    Outcome* outcome
) noexcept nogil:
    """Play until the seat has had ``horizon`` more turns. With fewer left, play to the end."""
    cdef int index, last = turns_left(view, seat) - horizon
    cdef const Task* task
    cdef SharedLuck luck
    cdef Opening opening
    cdef State state
    memset(&luck, 0, sizeof(luck))
    luck.world = world
    deal_world(&state, view, world)
    settle(&state, NULL)
    while not is_over(&state):
        task = top_task(&state)
        if is_chance(&state):
            apply_move(&state, shared_outcome(&state, &luck))
        elif task.kind == DO_OPENING:
            opening = greedy_opening(evaluator, &state)
            for index in range(opening.length):
                apply_move(&state, opening.moves[index])
        elif task.kind == DO_ACTION and turns_left(&state, seat) <= last:
            read_forecast(evaluator, &state, seat, open_margin(evaluator, &state, seat), outcome)
            return
        elif state.players > 2:  # hindering one of several rivals is not worth the forecasts
            apply_move(&state, selfish_move(evaluator, &state))
        else:
            apply_move(&state, greedy_move(evaluator, &state))
    read_result(&state, seat, outcome)


cdef Estimate open_margin(Evaluator* evaluator, const State* world, int seat) noexcept nogil:
    """With each seat's sampled cards, which tell more than the table alone."""
    cdef Estimate[<int>MAX_SEATS] scores
    cdef int other
    for other in range(world.players):
        scores[other] = estimate_score(evaluator, world, other, True)
    return margin_among(scores, world.players, seat)


cdef int finish_turn(
    Evaluator* evaluator, const State* view, int seat, uint64_t world, Move* moves, int most
) noexcept nogil:
    """List the seat's moves in the rest of this turn, in one world. Return how many."""
    cdef int count = 0
    cdef Move move
    cdef State state
    cdef Random random = deal_world(&state, view, world)
    settle(&state, NULL)
    while count < most and not turns_are_over(&state) and state.tasks[0].kind != DO_ACTION:
        if is_chance(&state):
            move = random_outcome(&state, &random)
        else:
            move = moves[count] = greedy_move(evaluator, &state)
            count += top_task(&state).seat == seat
        apply_move(&state, move)
    return count


cdef void judge(
    Evaluator* evaluator, const State* state, int seat, Outcome* outcome
) noexcept nogil:
    """The result of a finished game, or the net's forecast for any other."""
    if is_over(state):
        read_result(state, seat, outcome)
    else:
        read_forecast(evaluator, state, seat, estimate_margin(evaluator, state, seat), outcome)


cdef void read_forecast(
    Evaluator* evaluator, const State* state, int seat, Estimate margin, Outcome* outcome
) noexcept nogil:
    """The state must be the one last valued for that seat."""
    cdef int category
    outcome.measures[<int>WIN], outcome.measures[<int>MARGIN] = win_chance(margin), margin.mean
    forecast_categories(evaluator, state, seat, &outcome.measures[<int>FIRST_CATEGORY])
    outcome.measures[<int>SCORE] = 0
    for category in range(FIRST_CATEGORY, MEASURES):
        outcome.measures[<int>SCORE] += outcome.measures[category]


cdef void read_result(const State* state, int seat, Outcome* outcome) noexcept nogil:
    cdef int[<int>MAX_SEATS] totals
    cdef int[<int>CATEGORIES] points
    cdef unsigned winners = winning_seats(state, totals)
    cdef int index, best_rival = 0
    for index in range(state.players):
        best_rival = max(best_rival, totals[index] if index != seat else 0)
    outcome.measures[<int>WIN] = <float>(winners >> seat & 1) / count_bits(winners)
    outcome.measures[<int>MARGIN] = totals[seat] - best_rival
    outcome.measures[<int>SCORE] = score_seat(state, seat, points)
    for index in range(CATEGORIES):
        outcome.measures[FIRST_CATEGORY + index] = points[index]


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
