# Turns up the top card. It is tucked under the host if it fits the selector, or else discarded.

from stockfinch.ext.state._events cimport CAUGHT_CARD, DREW, MISSED
from stockfinch.ext.state._limits cimport BIRD_PILE, NO_SLOT
from stockfinch.ext.state._move cimport Move, move_card
from stockfinch.ext.state._places cimport add_to_hand, can_deal
from stockfinch.ext.state._state cimport DISCARDED, HAND_SEEN
from stockfinch.ext.state._tables cimport fits
from stockfinch.ext.verbs._context cimport Context, finish, host_slot, report
from stockfinch.ext.verbs._effects cimport tuck_open_card


cdef enum Option:
    TO_HAND = 1  # instead of being tucked


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return can_deal(c.state, BIRD_PILE) and (c.step.options & TO_HAND or host_slot(c) != NO_SLOT)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int card = move_card(move)
    cdef bint is_caught = fits(&c.step.birds, card)
    if not is_caught:
        c.state.places[card] = DISCARDED
        report(c, MISSED, card, 0)
    elif c.step.options & TO_HAND:
        add_to_hand(c.state, c.actor, BIRD_PILE, card, HAND_SEEN)
        report(c, DREW, card, BIRD_PILE)
    else:
        tuck_open_card(c, CAUGHT_CARD, card, host_slot(c))
    finish(c, is_caught, 1)
