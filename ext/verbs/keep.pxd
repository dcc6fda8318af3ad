# Discards cards just drawn, face up, until Step.limit are left. Those must fit the selector.
# It asks what goes and not what stays, because rivals see only what goes.

from stockfinch.ext.state._bits cimport CardSet, CardWalk, next_card
from stockfinch.ext.state._limits cimport BIRD_PILE, BONUS_PILE, UNKNOWN_CARD
from stockfinch.ext.state._move cimport DISCARD, SKIP, Move, MoveList, add_move, card_move
from stockfinch.ext.state._places cimport (
    is_drawn_card, unknown_drawn, walk_could_have_drawn, walk_held,
)
from stockfinch.ext.state._tables cimport fits, goes_by_print
from stockfinch.ext.verbs._context cimport Context, stop_step
from stockfinch.ext.verbs._effects cimport add_cards, discard_card


cdef enum Option:
    BONUS = 1


cdef inline int pile_of_step(const Context* c) noexcept nogil:
    return BONUS_PILE if c.step.options & BONUS else BIRD_PILE


cdef inline bint is_possible(const Context* c) noexcept nogil:
    cdef int kept = 0 if goes_by_print(&c.step.birds) else c.step.limit
    return c.seat.drawn_count[pile_of_step(c)] > kept


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef int card, pile = pile_of_step(c), misfits = 0
    cdef CardWalk cards = walk_held(c.state, c.actor, pile)
    cdef bint is_done = c.seat.drawn_count[pile] <= c.step.limit
    cdef CardSet scratch
    while goes_by_print(&c.step.birds) and next_card(&cards, &card):
        if is_drawn_card(c.state, card) and not fits(&c.step.birds, card):
            misfits += 1
            if sensible:
                add_move(moves, card_move(DISCARD, card, 0))
                return
    if not (sensible and is_done and not unknown_drawn(c.state, c.actor, pile)):
        add_cards(moves, DISCARD, walk_could_have_drawn(c.state, c.actor, pile, &scratch), 0)
    if unknown_drawn(c.state, c.actor, pile):
        add_move(moves, card_move(DISCARD, UNKNOWN_CARD, pile))
    if is_done and not misfits:
        add_move(moves, SKIP)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    if move == SKIP:
        stop_step(c)
    else:
        discard_card(c, move)
        c.seat.drawn_count[pile_of_step(c)] -= 1
