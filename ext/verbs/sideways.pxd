# Turns the host, just played in the selected row, so that it covers the next slot too.

from stockfinch.ext.state._events cimport LAY_SIDEWAYS
from stockfinch.ext.state._limits cimport NO_CARD, ROW_SLOTS
from stockfinch.ext.state._mat cimport is_last_in_row, turn_sideways
from stockfinch.ext.state._move cimport USE, Move, MoveList, add_move
from stockfinch.ext.verbs._context cimport Context, host_slot, report, step_done


cdef inline bint is_possible(const Context* c) noexcept nogil:
    cdef int slot = host_slot(c)
    return is_last_in_row(c.seat, slot) and c.step.birds.slots >> slot & 1 and slot % ROW_SLOTS < 4


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_move(moves, USE)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    turn_sideways(c.seat, host_slot(c))
    report(c, LAY_SIDEWAYS, NO_CARD, 0)
    step_done(c)
