# Shows one of the seat's bonus cards. The amount is what it would score now.

from stockfinch.ext.state._bits cimport CardSet
from stockfinch.ext.state._events cimport SHOWED
from stockfinch.ext.state._limits cimport BONUS_PILE
from stockfinch.ext.state._move cimport DISCARD, SHOW, Move, MoveList, card_move, move_card
from stockfinch.ext.state._places cimport name_held_card, walk_could_hold
from stockfinch.ext.state._scoring cimport bonus_points
from stockfinch.ext.state._state cimport HAND_SEEN
from stockfinch.ext.verbs._context cimport Context, finish, report
from stockfinch.ext.verbs._effects cimport add_cards, discard_card


cdef enum Option:
    THEN_DISCARD = 1


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return c.seat.held_count[BONUS_PILE]


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef CardSet scratch
    add_cards(moves, SHOW, walk_could_hold(c.state, c.actor, BONUS_PILE, &scratch), 0)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int card = move_card(move), points = bonus_points(c.state, c.actor, card)
    name_held_card(c.state, c.actor, card, HAND_SEEN)
    report(c, SHOWED, card, 0)
    if c.step.options & THEN_DISCARD:
        discard_card(c, card_move(DISCARD, card, 0))
    finish(c, True, points)
