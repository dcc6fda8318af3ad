# Rolls all five dice into the feeder, or deals the tray afresh, or fills its gaps.

from stockfinch.ext.state._events cimport RESET
from stockfinch.ext.state._limits cimport BIRD_PILE, NO_CARD
from stockfinch.ext.state._move cimport (
    REFILL_TRAY, RESET_FEEDER, RESET_TRAY, USE, Move, MoveList, add_move,
)
from stockfinch.ext.state._places cimport can_deal, has_gap_to_fill
from stockfinch.ext.state._program cimport MUST
from stockfinch.ext.state._state cimport push_task
from stockfinch.ext.state._task cimport DO_DEAL_TRAY, DO_ROLL_FEEDER
from stockfinch.ext.verbs._context cimport Context, report, step_done
from stockfinch.ext.verbs._effects cimport clear_tray


cdef enum Option:
    TRAY = 1
    GAPS = 2


cdef inline bint is_possible(const Context* c) noexcept nogil:
    if c.step.options & GAPS:
        return has_gap_to_fill(c.state)
    return not c.step.options & TRAY or c.state.tray_size or can_deal(c.state, BIRD_PILE)


cdef inline bint run(Context* c) noexcept nogil:
    if c.step.flags & MUST:
        apply(c, USE)
    return c.step.flags & MUST


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    if c.step.options & GAPS:
        add_move(moves, REFILL_TRAY)
    else:
        add_move(moves, RESET_TRAY if c.step.options & TRAY else RESET_FEEDER)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    if c.step.options & TRAY:
        clear_tray(c)
    elif not c.step.options & GAPS:
        c.state.feeder = 0
        report(c, RESET, NO_CARD, 0)
    step_done(c)
    push_task(c.state, DO_DEAL_TRAY if c.step.options else DO_ROLL_FEEDER, c.actor, NO_CARD, 1)
