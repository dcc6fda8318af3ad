# Gives food or a card away: the owner of the power to a rival, and a rival to the owner.

from stockfinch.ext.state._bits cimport CardSet, pop_bit
from stockfinch.ext.state._events cimport GAVE_CARD, GAVE_FOOD
from stockfinch.ext.state._limits cimport BIRD_PILE, UNKNOWN_CARD
from stockfinch.ext.state._mat cimport foods_held
from stockfinch.ext.state._move cimport (
    GIVE_CARD, GIVE_FOOD, Move, MoveList, add_move, card_move, move_card, move_detail, move_kind,
)
from stockfinch.ext.state._places cimport give_card
from stockfinch.ext.verbs._context cimport Context, keep_secret, report, step_done
from stockfinch.ext.verbs._effects cimport (
    add_cards, gain_food, has_unknown_cards, walk_secret_cards,
)


cdef enum Option:
    CARD = 1
    DRAWN = 2  # one of the cards just drawn


cdef inline bint is_possible(const Context* c) noexcept nogil:
    if c.step.options & DRAWN:
        return c.seat.drawn_count[BIRD_PILE]
    return c.seat.held_count[BIRD_PILE] if c.step.options else foods_held(c.seat) & c.step.foods


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned foods
    cdef bint is_drawn = c.step.options & DRAWN
    cdef CardSet scratch
    cdef int seat
    for seat in range(c.state.players):
        if seat == c.actor or c.state.turn not in (seat, c.actor):
            continue
        foods = 0 if c.step.options else foods_held(c.seat) & c.step.foods
        while foods:
            add_move(moves, card_move(GIVE_FOOD, pop_bit(&foods), seat))
        if c.step.options:
            add_cards(moves, GIVE_CARD, walk_secret_cards(c, is_drawn, &scratch), seat)
        if c.step.options and has_unknown_cards(c.seat) and has_unknown_cards(&c.state.seats[seat]):
            add_move(moves, card_move(GIVE_CARD, UNKNOWN_CARD, seat))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef Context receiver = c[0]
    receiver.actor, receiver.seat = move_detail(move), &c.state.seats[move_detail(move)]
    if move_kind(move) == GIVE_FOOD:
        c.seat.food[move_card(move)] -= 1
        report(c, GAVE_FOOD, move_card(move), receiver.actor)
        gain_food(&receiver, move_card(move))
    else:
        give_card(c.state, c.actor, move_card(move), receiver.actor, c.step.options & DRAWN)
        c.seat.drawn_count[BIRD_PILE] -= c.step.options & DRAWN != 0
        report(c, GAVE_CARD, move_card(move), receiver.actor)
        keep_secret(c, 1 << c.actor | 1 << receiver.actor)
    step_done(c)
