# Takes food from a rival's own, who is then the chosen seat.

from stockfinch.ext.state._bits cimport pop_bit
from stockfinch.ext.state._events cimport STASHED, STOLE
from stockfinch.ext.state._limits cimport NO_SLOT
from stockfinch.ext.state._mat cimport foods_held
from stockfinch.ext.state._move cimport (
    STEAL, Move, MoveList, add_move, card_move, move_card, move_detail,
)
from stockfinch.ext.verbs._context cimport Context, host_slot, report, step_done
from stockfinch.ext.verbs._effects cimport cache_food, gain_food


cdef enum Option:
    CACHE_IT = 1


cdef inline bint is_possible(const Context* c) noexcept nogil:
    cdef int seat
    if c.step.options & CACHE_IT and host_slot(c) == NO_SLOT:
        return False
    for seat in range(c.state.players):
        if seat != c.actor and foods_held(&c.state.seats[seat]) & c.step.foods:
            return True
    return False


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned foods
    cdef int seat
    for seat in range(c.state.players):
        foods = foods_held(&c.state.seats[seat]) & c.step.foods if seat != c.actor else 0
        while foods:
            add_move(moves, card_move(STEAL, pop_bit(&foods), seat))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int food = move_card(move)
    c.task.other = move_detail(move)
    c.state.seats[c.task.other].food[food] -= 1
    report(c, STOLE, food, c.task.other)
    if c.step.options & CACHE_IT:
        cache_food(c, STASHED, host_slot(c), food)
    else:
        gain_food(c, food)
    step_done(c)
