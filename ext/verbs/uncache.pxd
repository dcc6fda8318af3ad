# Moves food from the host's cache to the seat's own.

from stockfinch.ext.state._events cimport UNCACHED
from stockfinch.ext.state._limits cimport FOODS, NO_CARD
from stockfinch.ext.state._mat cimport add_cached
from stockfinch.ext.state._move cimport UNCACHE, Move, MoveList, add_details, move_detail
from stockfinch.ext.state._state cimport has_tail
from stockfinch.ext.verbs._context cimport Context, host_slot, report_at, step_done
from stockfinch.ext.verbs._effects cimport gain_food


cdef inline unsigned cached_foods(const Context* c) noexcept nogil:
    cdef unsigned foods = 0
    cdef int food, slot = host_slot(c)
    for food in range(FOODS if has_tail(c.state) else 0):
        foods |= (c.state.tail.seats[c.actor].cached_food[slot][food] != 0) << food
    return foods & c.step.foods


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return cached_foods(c) != 0


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_details(moves, UNCACHE, cached_foods(c))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    add_cached(c.state, c.actor, host_slot(c), move_detail(move), -1)
    report_at(c, UNCACHED, NO_CARD, host_slot(c), move_detail(move))
    gain_food(c, move_detail(move))
    step_done(c)
