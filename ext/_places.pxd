# Cards changing places, and what the table learns from it.

from stockfinch.ext._bits cimport CARD_WORDS, CardSet, add_card, has_card
from stockfinch.ext._cards cimport PILE_CARDS
from stockfinch.ext._state cimport (
    DISCARDED,
    UNKNOWN_CARD,
    UNSEEN,
    Seat,
    State,
    place_with,
)

cdef int count_in(const State* state, int pile, int place) noexcept nogil
cdef void reshuffle(State* state, int pile) noexcept nogil
cdef void take_from_tray(State* state, int card) noexcept nogil
cdef void take_from_hand(State* state, int seat, int card, int new_place) noexcept nogil
cdef void discard_unknown(State* state, int seat, int pile) noexcept nogil
cdef void tuck_from_hand(State* state, int seat, int card) noexcept nogil
cdef void name_held_card(State* state, int seat, int card, int new_place) noexcept nogil
cdef int unnamed_tucked(const State* state, int seat) noexcept nogil
cdef CardSet could_be_unknown(const State* state, int seat, int pile) noexcept nogil


cdef inline bint may_be_in_deck(const State* state, int card) noexcept nogil:
    return state.places[card] == UNSEEN and has_card(&state.shuffled, card)


cdef inline int discard_count(const State* state, int pile) noexcept nogil:
    return count_in(state, pile, DISCARDED) + state.unknown_discards[pile]


cdef inline bint can_deal(const State* state, int pile) noexcept nogil:
    return state.deck_size[pile] or discard_count(state, pile)


cdef inline void add_to_hand(State* state, int seat, int pile, int card, int place) noexcept nogil:
    state.seats[seat].held_count[pile] += 1
    if card == UNKNOWN_CARD:
        state.seats[seat].unknown_count[pile] += 1
    else:
        add_card(&state.seats[seat].held, card)
        state.places[card] = place_with(place, seat)


cdef inline void discard_from_hand(State* state, int seat, int card) noexcept nogil:
    take_from_hand(state, seat, card, DISCARDED)


cdef inline CardSet named_cards(const Seat* seat, int pile) noexcept nogil:
    cdef CardSet cards
    cdef int index
    for index in range(CARD_WORDS):
        cards.words[index] = seat.held.words[index] & PILE_CARDS[pile].words[index]
    return cards


cdef inline CardSet could_hold(const State* state, int seat, int pile) noexcept nogil:
    """The named cards of a hand and, if it has unknown ones, all that those could be."""
    cdef CardSet unknown, cards = named_cards(&state.seats[seat], pile)
    cdef int index
    if state.seats[seat].unknown_count[pile]:
        unknown = could_be_unknown(state, seat, pile)
        for index in range(CARD_WORDS):
            cards.words[index] |= unknown.words[index]
    return cards
