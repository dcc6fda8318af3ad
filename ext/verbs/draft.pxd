# The seats pick clockwise from the cards laid out, and the owner gets what is left.

from stockfinch.ext.state._events cimport PICKED, TOOK_LAST
from stockfinch.ext.state._limits cimport BIRD_PILE
from stockfinch.ext.state._move cimport PICK, Move, MoveList, add_move, card_move, move_card
from stockfinch.ext.state._places cimport add_to_hand, count_in
from stockfinch.ext.state._state cimport HAND_SEEN, ON_OFFER, next_seat, pile_end
from stockfinch.ext.verbs._context cimport Context, report, step_done


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return count_in(c.state, BIRD_PILE, ON_OFFER)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef int card
    for card in range(pile_end(c.state, BIRD_PILE)):
        if c.state.places[card] == ON_OFFER:
            add_move(moves, card_move(PICK, card, 0))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int card
    add_to_hand(c.state, c.actor, BIRD_PILE, move_card(move), HAND_SEEN)
    report(c, PICKED, move_card(move), 0)
    c.task.seat = next_seat(c.state, c.actor)
    if c.task.count == 1:
        c.task.seat = c.actor = c.state.turn
        for card in range(pile_end(c.state, BIRD_PILE)):
            if c.state.places[card] == ON_OFFER:
                add_to_hand(c.state, c.actor, BIRD_PILE, card, HAND_SEEN)
                report(c, TOOK_LAST, card, 0)
    step_done(c)
