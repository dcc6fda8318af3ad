# How training measures what a draw or a roll was worth. A run of chance is a series of
# outcomes of one kind, such as the three cards of a new tray.

from stockfinch.ext.internal cimport (
    TASK_DEAL_OFFER, TASK_DEAL_TRAY, TASK_DEAL_TUCK, TASK_KEEP_BONUS, TASK_ROLL_FEEDER, State,
    in_setup, is_chance, is_decision, task_name, top_task,
)
from stockfinch.search.internal cimport Evaluator, after_move, expected_score, forecast, greedy_move


cdef inline unsigned seats_at_stake(const State* state) noexcept nogil:
    """The seats whose forecasts the coming run of chance can move."""
    cdef int kind = task_name(top_task(state))
    if in_setup(state) or kind in (TASK_DEAL_TUCK, TASK_DEAL_OFFER):
        return 0
    if kind in (TASK_DEAL_TRAY, TASK_ROLL_FEEDER):
        return (1 << state.players) - 1
    return 1 << top_task(state).seat


cdef inline bint run_goes_on(const State* state, int kind) noexcept nogil:
    return is_chance(state) and task_name(top_task(state)) == kind


cdef inline float prospect(Evaluator* evaluator, const State* world, int seat) noexcept nogil:
    """A seat's own forecast of its score."""
    cdef State chosen
    # The net does not see a bonus card until it is kept.
    if is_decision(world) and task_name(top_task(world)) == TASK_KEEP_BONUS:
        after_move(&chosen, world, greedy_move(evaluator, world))
        world = &chosen
    return expected_score(forecast(evaluator, world, seat, True))
