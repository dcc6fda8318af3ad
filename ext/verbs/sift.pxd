# Discards cards from the deck. Its amount is the symbols of Step.foods in their costs.

from stockfinch.ext.state._events cimport TURNED_UP
from stockfinch.ext.state._limits cimport BIRD_PILE
from stockfinch.ext.state._move cimport Move, move_card
from stockfinch.ext.state._places cimport can_deal
from stockfinch.ext.state._state cimport DISCARDED
from stockfinch.ext.state._tables cimport BIRDS, symbols_of
from stockfinch.ext.verbs._context cimport Context, report, stop_step


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return can_deal(c.state, BIRD_PILE)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    c.state.places[move_card(move)] = DISCARDED
    report(c, TURNED_UP, move_card(move), 0)
    c.task.done += symbols_of(&BIRDS[move_card(move)].cost, c.step.foods)
    c.task.count -= 1
    if c.task.count == 0:
        stop_step(c)
