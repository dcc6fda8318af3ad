"""One simulation: a sampled world, played on by the net to a horizon, and valued there."""

from libc.string cimport memset

from stockfinch.ext.internal cimport (
    DO_ACTION, MAX_SEATS, Random, apply_move, count_bits, is_chance, is_over, random_outcome,
    score_seat, settle, top_task, turns_are_over, winning_seats,
)
from stockfinch.search.beliefs._worlds cimport deal_world
from stockfinch.search.features._summary cimport turns_left
from stockfinch.search.net._evaluator cimport (
    Estimate, estimate_margin, forecast_categories, win_chance,
)
from stockfinch.search.tree._policy cimport greedy_move
from stockfinch.search.tree._simulation cimport SharedLuck, open_margin, play_next


cdef void roll_out(
    Evaluator* evaluator, const State* view, int seat, uint64_t world, int horizon,
    Outcome* outcome
) noexcept nogil:
    """Play until the seat has had ``horizon`` more turns. With fewer left, play to the end."""
    cdef int last = turns_left(view, seat) - horizon
    cdef SharedLuck luck
    cdef State state
    memset(&luck, 0, sizeof(luck))
    luck.world = world
    deal_world(&state, view, world)
    settle(&state, NULL)
    while play_next(evaluator, &state, &luck, seat, last, NULL):
        pass
    if is_over(&state):
        read_result(&state, seat, outcome)
    else:
        read_forecast(evaluator, &state, seat, open_margin(evaluator, &state, seat), outcome)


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
