# Chooses the seat that later steps call "them".

from stockfinch.ext.state._bits cimport has_several, lowest_bit
from stockfinch.ext.state._events cimport CHOSE_SEAT
from stockfinch.ext.state._limits cimport NO_CARD
from stockfinch.ext.state._move cimport CHOOSE_SEAT, Move, MoveList, add_details, move_detail
from stockfinch.ext.state._program cimport MUST
from stockfinch.ext.state._selectors cimport select_seats
from stockfinch.ext.verbs._context cimport Context, report, step_done


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return True


cdef inline bint run(Context* c) noexcept nogil:
    cdef unsigned seats = select_seats(c.state, c.step, c.actor, 0)
    if has_several(seats) or not c.step.flags & MUST:
        return False
    c.task.other = lowest_bit(seats)
    step_done(c)
    return True


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_details(moves, CHOOSE_SEAT, select_seats(c.state, c.step, c.actor, 0))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    c.task.other = move_detail(move)
    report(c, CHOSE_SEAT, NO_CARD, c.task.other)
    step_done(c)
