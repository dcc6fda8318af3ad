# Draws birds, each from the deck or the tray. The selector says which of the tray may be taken.

from stockfinch.ext.state._events cimport CHOSE_DECK, CHOSE_OFFER, DREW_TRAY, OFFERED_TRAY
from stockfinch.ext.state._limits cimport BIRD_PILE, MAX_DISCARDS_OWED, NO_CARD
from stockfinch.ext.state._move cimport DRAW_DECK, DRAW_TRAY, Move, MoveList, add_move, move_card
from stockfinch.ext.state._places cimport add_to_hand, can_deal, take_from_tray
from stockfinch.ext.state._program cimport KEEPS_DRAWN
from stockfinch.ext.state._state cimport HAND_DRAWN_SEEN, HAND_SEEN, ON_OFFER, push_task
from stockfinch.ext.state._task cimport DO_DEAL_HAND, DO_DEAL_OFFER
from stockfinch.ext.verbs._context cimport Context, report, step_done
from stockfinch.ext.verbs._effects cimport add_tray_cards, fitting_tray_cards


cdef enum Option:
    DECK = 1  # alone
    TRAY = 2  # alone
    MIDDLE = 4  # of the tray
    OWE_DISCARD = 8
    OFFER = 16  # the cards are laid out for a draft


cdef inline bint may_draw_deck(const Context* c) noexcept nogil:
    return not c.step.options & TRAY and can_deal(c.state, BIRD_PILE)


cdef inline unsigned tray_choices(const Context* c) noexcept nogil:
    if c.step.options & DECK:
        return 0
    return fitting_tray_cards(c) & (0b010 if c.step.options & MIDDLE else 0b111)


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return may_draw_deck(c) or tray_choices(c)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    if may_draw_deck(c):
        add_move(moves, DRAW_DECK)
    add_tray_cards(c, moves, DRAW_TRAY, tray_choices(c))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef bint is_held = c.step.registers & KEEPS_DRAWN, is_offer = c.step.options & OFFER
    cdef int card = move_card(move), place = HAND_DRAWN_SEEN if is_held else HAND_SEEN
    if c.step.options & OWE_DISCARD and c.task.count == c.step.count:
        c.state.discards_owed += c.state.discards_owed < MAX_DISCARDS_OWED
    if move == DRAW_DECK:
        report(c, CHOSE_OFFER if is_offer else CHOSE_DECK, NO_CARD, BIRD_PILE)
    else:
        take_from_tray(c.state, card)
        report(c, OFFERED_TRAY if is_offer else DREW_TRAY, card, 0)
        if is_offer:
            c.state.places[card] = ON_OFFER
        else:
            add_to_hand(c.state, c.actor, BIRD_PILE, card, place)
    step_done(c)
    if move == DRAW_DECK:
        push_task(
            c.state, DO_DEAL_OFFER if is_offer else DO_DEAL_HAND, c.actor,
            c.host if is_held else NO_CARD, 1,
        )
