# Tucks cards from the hand under the selected birds.

from stockfinch.ext.state._bits cimport CardSet, CardWalk, next_card
from stockfinch.ext.state._limits cimport ALL_SLOTS, BIRD_PILE, UNKNOWN_CARD
from stockfinch.ext.state._move cimport TUCK_HAND, Move, MoveList, move_card
from stockfinch.ext.state._program cimport HERE
from stockfinch.ext.verbs._context cimport (
    Context, add_placed_move, placed_slot, selected, step_done,
)
from stockfinch.ext.verbs._effects cimport has_unknown_cards, tuck_hand_card, walk_secret_cards


cdef enum Option:
    DRAWN = 1  # only of the cards just drawn


cdef inline bint is_possible(const Context* c) noexcept nogil:
    if c.step.options & DRAWN and not c.seat.drawn_count[BIRD_PILE]:
        return False
    return c.seat.held_count[BIRD_PILE] and selected(c, ALL_SLOTS)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef CardSet scratch
    cdef CardWalk cards = walk_secret_cards(c, c.step.options & DRAWN, &scratch)
    cdef unsigned slots = 0 if c.step.birds.where & HERE else selected(c, ALL_SLOTS)
    cdef int card
    while next_card(&cards, &card):
        add_placed_move(c, moves, TUCK_HAND, card, slots)
    if has_unknown_cards(c.seat):
        add_placed_move(c, moves, TUCK_HAND, UNKNOWN_CARD, slots)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    tuck_hand_card(c, move_card(move), placed_slot(c, move), c.step.options & DRAWN)
    step_done(c)
