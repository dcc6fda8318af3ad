# Turns up cards one by one until the seat stops. It tucks them all if their wingspans add up to no
# more than the selector's most, and loses them all if not.

from stockfinch.ext.state._events cimport MISSED, TUCKED_OFFER, TURNED_UP
from stockfinch.ext.state._limits cimport BIRD_PILE, NO_CARD, NO_SLOT
from stockfinch.ext.state._move cimport DRAW_DECK, SKIP, Move, MoveList, add_move, move_card
from stockfinch.ext.state._places cimport can_deal, span_on_offer
from stockfinch.ext.state._program cimport NO_CHANCE, SHOWN_BIRD
from stockfinch.ext.state._state cimport DISCARDED, ON_OFFER, pile_end
from stockfinch.ext.verbs._context cimport Context, finish, host_slot, report
from stockfinch.ext.verbs._effects cimport tuck_open_card


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return host_slot(c) != NO_SLOT and (not c.task.chance or can_deal(c.state, BIRD_PILE))


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    if can_deal(c.state, BIRD_PILE):
        add_move(moves, DRAW_DECK)
    add_move(moves, SKIP)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int total
    if move == DRAW_DECK:
        c.task.chance = SHOWN_BIRD
        return
    if move != SKIP:
        c.state.places[move_card(move)] = ON_OFFER
        report(c, TURNED_UP, move_card(move), 0)
        c.task.chance = NO_CHANCE
        c.task.count -= 1
    total = span_on_offer(c.state)
    if move == SKIP or c.task.count == 0 or total > c.step.birds.most_span:
        settle_stakes(c, total <= c.step.birds.most_span)


cdef inline void settle_stakes(Context* c, bint is_won) noexcept nogil:
    cdef int card
    for card in range(pile_end(c.state, BIRD_PILE)):
        if c.state.places[card] == ON_OFFER and is_won:
            tuck_open_card(c, TUCKED_OFFER, card, host_slot(c))
        elif c.state.places[card] == ON_OFFER:
            c.state.places[card] = DISCARDED
    if not is_won:
        report(c, MISSED, NO_CARD, 0)
    finish(c, is_won, 0)
