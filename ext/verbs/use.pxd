# Whether to use a power that could not be declined once begun.

from stockfinch.ext.state._events cimport CHOSE_START, HUNTED, SHARED, USED
from stockfinch.ext.state._limits cimport NO_CARD
from stockfinch.ext.state._move cimport (
    START_WITH, USE, Move, MoveList, add_details, add_move, move_detail, move_kind,
)
from stockfinch.ext.state._program cimport ALL_SEATS, CATCHES, FEWEST_BIRDS
from stockfinch.ext.state._selectors cimport ready_listeners, select_seats
from stockfinch.ext.state._tables cimport ON_HUNT, STEPS
from stockfinch.ext.verbs._context cimport Context, report, step_done


cdef enum Option:
    CHOOSE_START = 1  # the answer also says who goes first in the share that follows


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return True


cdef inline bint has_drawback(const Context* c) noexcept nogil:
    return STEPS[c.step.on_success].flags & CATCHES and ready_listeners(c.state, ON_HUNT, c.actor)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    if c.step.options & CHOOSE_START:
        add_details(moves, START_WITH, select_seats(c.state, &STEPS[c.step.on_success], c.actor, 0))
    else:
        add_move(moves, USE)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    if move_kind(move) == START_WITH:
        report(c, CHOSE_START, NO_CARD, move_detail(move))
    elif STEPS[c.step.on_success].flags & CATCHES and STEPS[c.step.on_success].chance:
        report(c, HUNTED, NO_CARD, 0)
    elif STEPS[c.step.on_success].seats in (ALL_SEATS, FEWEST_BIRDS):
        report(c, SHARED, NO_CARD, 0)
    else:
        report(c, USED, NO_CARD, 0)
    step_done(c)
    if move_kind(move) == START_WITH:
        c.task.seat = move_detail(move)
