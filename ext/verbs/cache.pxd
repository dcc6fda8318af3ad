# Caches food on the selected birds.

from stockfinch.ext.state._bits cimport pop_bit
from stockfinch.ext.state._events cimport CACHED
from stockfinch.ext.state._limits cimport ALL_SLOTS, RODENT
from stockfinch.ext.state._mat cimport foods_held
from stockfinch.ext.state._move cimport CACHE, Move, MoveList, move_card
from stockfinch.ext.state._program cimport HERE
from stockfinch.ext.state._state cimport rules_of
from stockfinch.ext.verbs._context cimport (
    Context, add_placed_move, placed_slot, selected, step_done,
)
from stockfinch.ext.verbs._effects cimport cache_food


cdef enum Option:
    OWN = 1  # from the seat's own food, not from the supply


cdef inline unsigned foods_on_offer(const Context* c) noexcept nogil:
    cdef unsigned foods = c.step.foods & rules_of(c.state).foods
    return foods & foods_held(c.seat) if c.step.options & OWN else foods


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return foods_on_offer(c) and selected(c, ALL_SLOTS)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned foods = foods_on_offer(c), slots = selected(c, ALL_SLOTS)
    # Of free food that stays where it is put, no kind scores more than a rodent.
    if sensible and c.step.birds.where & HERE and not c.step.options & OWN and foods >> RODENT & 1:
        foods = 1 << RODENT
    while foods:
        add_placed_move(c, moves, CACHE, pop_bit(&foods), slots)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    c.seat.food[move_card(move)] -= c.step.options & OWN
    cache_food(c, CACHED, placed_slot(c, move), move_card(move))
    step_done(c)
