# Runs the brown power of another selected bird, as that bird's own.

from stockfinch.ext.state._events cimport REPEATED
from stockfinch.ext.state._mat cimport birds_with
from stockfinch.ext.state._move cimport REPEAT, Move, MoveList, add_targets, move_target
from stockfinch.ext.state._program cimport IS_BROWN, IS_PREDATOR, REPEATS_ANY, first_step
from stockfinch.ext.state._state cimport has_tail, pop_task
from stockfinch.ext.verbs._context cimport Context, placed_slot, push_step, report, selected


cdef enum Option:
    HUNTS = 1  # only a predator's
    ALL = 2  # each of them, in any order


cdef inline unsigned targets(const Context* c) noexcept nogil:
    cdef unsigned slots = selected(c, birds_with(c.seat, IS_BROWN))
    if has_tail(c.state):
        slots &= ~c.state.tail.seats[c.actor].chain_slots
    if c.step.options & HUNTS:
        return slots & birds_with(c.seat, IS_PREDATOR)
    return slots & ~birds_with(c.seat, REPEATS_ANY)


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return targets(c) != 0


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_targets(moves, REPEAT, 0, c.seat, targets(c))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int bird = move_target(move), slot = placed_slot(c, move)
    report(c, REPEATED, bird, 0)
    if not c.step.options & ALL:
        pop_task(c.state)
        if has_tail(c.state):
            c.state.tail.seats[c.actor].chain_slots |= 1 << slot
    push_step(c.state, first_step(bird), c.actor, bird)
