# Moves the host, if it is last in its row, to a neighbour's mat. All that is on it is discarded.
# Task.subject is one more than the chosen row, while its tucked cards are being turned up.

from stockfinch.ext.state._bits cimport lowest_bit
from stockfinch.ext.state._events cimport MIGRATED
from stockfinch.ext.state._limits cimport ROW_SLOTS
from stockfinch.ext.state._mat cimport append_bird, is_last_in_row, lift_bird, open_rows
from stockfinch.ext.state._move cimport MOVE_BIRD, Move, MoveList, add_details, move_detail
from stockfinch.ext.state._selectors cimport select_seats
from stockfinch.ext.state._state cimport ON_MAT, place_with, push_task
from stockfinch.ext.state._task cimport DO_DISCARD_TUCKED
from stockfinch.ext.verbs._context cimport Context, host_slot, report, step_done


cdef inline int neighbour(const Context* c) noexcept nogil:
    return lowest_bit(select_seats(c.state, c.step, c.actor, 0))


cdef inline unsigned target_rows(const Context* c) noexcept nogil:
    cdef unsigned rows = open_rows(&c.state.seats[neighbour(c)])
    if c.task.subject:
        rows &= 1 << c.task.subject - 1
    return rows if is_last_in_row(c.seat, host_slot(c)) else 0


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return target_rows(c) != 0


cdef inline bint run(Context* c) noexcept nogil:
    cdef int slot = host_slot(c)
    if not c.task.subject:
        return False
    if c.seat.tucked[slot]:
        push_task(c.state, DO_DISCARD_TUCKED, c.actor, c.host, 1)
        return True
    report(c, MIGRATED, c.task.subject - 1, neighbour(c))
    lift_bird(c.state, c.actor, slot)
    c.seat.row_length[slot // ROW_SLOTS] -= 1
    append_bird(&c.state.seats[neighbour(c)], c.host, c.task.subject - 1)
    c.state.places[c.host] = place_with(ON_MAT, neighbour(c))
    step_done(c)
    return True


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_details(moves, MOVE_BIRD, target_rows(c))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    c.task.subject = move_detail(move) + 1
