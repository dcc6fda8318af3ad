# Cards changing places, and what the table learns from it.

from libc.string cimport memset

from stockfinch.ext.state._bits cimport (
    CardSet, CardWalk, add_card, has_card, next_card, remove_card, walk_cards,
)
from stockfinch.ext.state._limits cimport (
    BIRD_PILE, FIRST_BONUS, TRAY_SLOTS, UNKNOWN_CARD, pile_start,
)
from stockfinch.ext.state._move cimport MoveList, add_move, card_move
from stockfinch.ext.state._state cimport (
    DISCARDED, HAND_DRAWN, HAND_DRAWN_SEEN, ON_OFFER, UNSEEN, State, has_tail, pile_end, place_of,
    place_with,
)
from stockfinch.ext.state._tables cimport BIRDS

cdef int count_in(const State* state, int pile, int place) noexcept nogil
cdef void reshuffle(State* state, int pile) noexcept nogil
cdef void take_from_tray(State* state, int card) noexcept nogil
cdef void take_from_hand(State* state, int seat, int card, int new_place) noexcept nogil
cdef void name_held_card(State* state, int seat, int card, int new_place) noexcept nogil
cdef void discard_unknown(State* state, int seat, int pile) noexcept nogil
cdef void tuck_from_hand(State* state, int seat, int card, bint is_drawn) noexcept nogil
cdef void give_card(State* state, int seat, int card, int receiver, bint is_drawn) noexcept nogil
cdef void forget_doubts(State* state, int seat) noexcept nogil
cdef int unnamed_tucked(const State* state, int seat) noexcept nogil
cdef int unknown_drawn(const State* state, int seat, int pile) noexcept nogil
cdef void add_unseen_cards(const State* state, int pile, CardSet* cards) noexcept nogil
cdef void add_possible_cards(const State* state, int seat, int pile, CardSet* cards) noexcept nogil


cdef inline bint may_be_in_deck(const State* state, int card) noexcept nogil:
    return state.places[card] == UNSEEN and has_card(&state.shuffled, card)


cdef inline int discard_count(const State* state, int pile) noexcept nogil:
    return count_in(state, pile, DISCARDED) + state.unknown_discards[pile]


cdef inline bint can_deal(const State* state, int pile) noexcept nogil:
    return state.deck_size[pile] != 0 or discard_count(state, pile) != 0


cdef inline bint has_gap_to_fill(const State* state) noexcept nogil:
    return state.tray_size < TRAY_SLOTS and can_deal(state, BIRD_PILE)


cdef inline bint is_drawn_card(const State* state, int card) noexcept nogil:
    return place_of(state, card) in (HAND_DRAWN, HAND_DRAWN_SEEN)


cdef inline void set_link(State* state, int card, int link) noexcept nogil:
    if has_tail(state) and card < FIRST_BONUS:
        state.tail.links[card] = link


cdef inline void add_to_hand(State* state, int seat, int pile, int card, int place) noexcept nogil:
    state.seats[seat].held_count[pile] += 1
    state.seats[seat].drawn_count[pile] += place in (HAND_DRAWN, HAND_DRAWN_SEEN)
    if card == UNKNOWN_CARD:
        state.seats[seat].unknown_count[pile] += 1
    else:
        add_card(&state.seats[seat].held, card)
        state.places[card] = place_with(place, seat)


cdef inline void tuck_card(State* state, int seat, int slot, int card, int place) noexcept nogil:
    state.seats[seat].tucked[slot] += 1
    if card != UNKNOWN_CARD:
        state.places[card] = place_with(place, seat)
        set_link(state, card, slot + 1)


cdef inline CardWalk walk_pile(const State* state, const CardSet* cards, int pile) noexcept nogil:
    return walk_cards(cards, pile_start(pile), pile_end(state, pile))


cdef inline CardWalk walk_held(const State* state, int seat, int pile) noexcept nogil:
    """The named cards of a hand."""
    return walk_pile(state, &state.seats[seat].held, pile)


cdef inline CardWalk walk_could_hold(
    const State* state, int seat, int pile, CardSet* scratch
) noexcept nogil:
    """The named cards of a hand and, if it has unknown ones, all that those could be."""
    if not state.seats[seat].unknown_count[pile]:
        return walk_held(state, seat, pile)
    scratch[0] = state.seats[seat].held
    add_possible_cards(state, seat, pile, scratch)
    return walk_pile(state, scratch, pile)


cdef inline CardWalk walk_could_have_drawn(
    const State* state, int seat, int pile, CardSet* scratch
) noexcept nogil:
    """Likewise for the cards just drawn."""
    cdef CardWalk cards = walk_could_hold(state, seat, pile, scratch)
    cdef bint some_unknown = unknown_drawn(state, seat, pile)
    cdef int card
    if not state.seats[seat].unknown_count[pile]:
        scratch[0] = state.seats[seat].held
    while next_card(&cards, &card):
        if not (is_drawn_card(state, card) or (some_unknown and state.places[card] == UNSEEN)):
            remove_card(scratch, card)
    return walk_pile(state, scratch, pile)


cdef inline void add_discarded_cards(
    const State* state, int pile, int kind, MoveList* moves
) noexcept nogil:
    """A move for each card that is, or could be, in a discard pile."""
    cdef CardSet unseen
    cdef int card
    memset(&unseen, 0, sizeof(unseen))
    if state.unknown_discards[pile]:
        add_unseen_cards(state, pile, &unseen)
    for card in range(pile_start(pile), pile_end(state, pile)):
        if state.places[card] == DISCARDED or has_card(&unseen, card):
            add_move(moves, card_move(kind, card, 0))


cdef inline int span_on_offer(const State* state) noexcept nogil:
    """The wingspans of the birds turned up, with 1 for a flightless one."""
    cdef int card, span = 0
    for card in range(pile_end(state, BIRD_PILE)):
        span += max(<int>BIRDS[card].wingspan, 1) if state.places[card] == ON_OFFER else 0
    return span
