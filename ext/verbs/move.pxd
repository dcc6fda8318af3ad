# Moves the host to another row, if it is last in its own.

from stockfinch.ext.state._events cimport MOVED
from stockfinch.ext.state._limits cimport NO_CARD, ROW_SLOTS
from stockfinch.ext.state._mat cimport is_last_in_row, move_last_bird, open_rows
from stockfinch.ext.state._move cimport MOVE_BIRD, Move, MoveList, add_details, move_detail
from stockfinch.ext.state._program cimport source_of
from stockfinch.ext.state._tables cimport BIRDS
from stockfinch.ext.verbs._context cimport Context, host_slot, report, step_done


cdef inline unsigned target_rows(const Context* c) noexcept nogil:
    cdef int slot = host_slot(c)
    if not is_last_in_row(c.seat, slot):
        return 0
    # A copier goes where the bird that it copies could.
    return open_rows(c.seat) & ~(1 << slot // ROW_SLOTS) & BIRDS[source_of(c.task.step)].habitats


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return target_rows(c) != 0


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_details(moves, MOVE_BIRD, target_rows(c))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    move_last_bird(c.state, c.actor, host_slot(c), move_detail(move))
    report(c, MOVED, NO_CARD, move_detail(move))
    step_done(c)
