# Takes a bonus card from their discard pile, which lies face up.

from stockfinch.ext.state._events cimport PICKED
from stockfinch.ext.state._limits cimport BONUS_PILE
from stockfinch.ext.state._move cimport PICK, Move, MoveList, move_card
from stockfinch.ext.state._places cimport add_discarded_cards, add_to_hand, discard_count
from stockfinch.ext.state._state cimport DISCARDED, HAND_SEEN
from stockfinch.ext.verbs._context cimport Context, report, step_done


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return discard_count(c.state, BONUS_PILE)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_discarded_cards(c.state, BONUS_PILE, PICK, moves)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    c.state.unknown_discards[BONUS_PILE] -= c.state.places[move_card(move)] != DISCARDED
    add_to_hand(c.state, c.actor, BONUS_PILE, move_card(move), HAND_SEEN)
    report(c, PICKED, move_card(move), 0)
    step_done(c)
