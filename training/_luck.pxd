from stockfinch.ext._state cimport (
    DO_DEAL_OFFER,
    DO_DEAL_TRAY,
    DO_DEAL_TUCK,
    DO_KEEP_BONUS,
    DO_ROLL_FEEDER,
    State,
    in_setup,
    is_chance,
    is_decision,
    top_task,
)
from stockfinch.search._evaluator cimport Evaluator, expected_score, forecast
from stockfinch.search._policy cimport after_move, greedy_move

# How training measures what a draw or a roll was worth. A run of chance is a series of
# outcomes of one kind, such as the three cards of a new tray.


cdef inline unsigned seats_at_stake(const State* state) noexcept nogil:
    """The seats whose forecasts the coming run of chance can move."""
    cdef int kind = top_task(state).kind
    if in_setup(state) or kind in (DO_DEAL_TUCK, DO_DEAL_OFFER):
        return 0
    if kind in (DO_DEAL_TRAY, DO_ROLL_FEEDER):
        return (1 << state.players) - 1
    return 1 << top_task(state).seat


cdef inline bint run_goes_on(const State* state, int kind) noexcept nogil:
    return is_chance(state) and top_task(state).kind == kind


cdef inline float prospect(Evaluator* evaluator, const State* world, int seat) noexcept nogil:
    """A seat's own forecast of its score."""
    cdef State chosen
    # The net does not see a bonus card until it is kept.
    if is_decision(world) and top_task(world).kind == DO_KEEP_BONUS:
        after_move(&chosen, world, greedy_move(evaluator, world))
        world = &chosen
    return expected_score(forecast(evaluator, world, seat, True))
