"""Cards changing places, and what the table learns from it."""

from libc.string cimport memset

from stockfinch.ext._bits cimport pop_card, remove_card
from stockfinch.ext._state cimport (
    BIRD_PILE,
    FIRST_BONUS,
    HAND_DOUBTED,
    HAND_HIDDEN,
    HAND_OR_TUCKED,
    HAND_SEEN,
    NO_CARD,
    SLOTS,
    TUCKED_BLIND,
    TUCKED_DOUBTED,
    TUCKED_HIDDEN,
    TUCKED_SEEN,
    owner_of,
    pile_end,
    pile_of,
    pile_start,
    place_of,
)


cdef int count_in(const State* state, int pile, int place) noexcept nogil:
    """``place`` includes the seat, where it has one."""
    cdef int card, count = 0
    for card in range(pile_start(pile), pile_end(pile)):
        count += state.places[card] == place
    return count


cdef void reshuffle(State* state, int pile) noexcept nogil:
    """Make the discards the new deck. The old one must be empty."""
    cdef int card
    for card in range(pile_start(pile), pile_end(pile)):
        if state.places[card] == DISCARDED:
            state.places[card] = UNSEEN
            state.deck_size[pile] += 1
            add_card(&state.shuffled, card)
        elif state.unknown_discards[pile] and has_card(&PILE_CARDS[pile], card):
            add_card(&state.shuffled, card)  # no card can be ruled out any more
        else:
            remove_card(&state.shuffled, card)
    state.deck_size[pile] += state.unknown_discards[pile]
    state.unknown_discards[pile] = 0


cdef void take_from_tray(State* state, int card) noexcept nogil:
    cdef int index, kept = 0
    for index in range(state.tray_size):
        if state.tray[index] != card:
            state.tray[kept] = state.tray[index]
            kept += 1
    state.tray[kept] = NO_CARD
    state.tray_size = kept


cdef void name_held_card(State* state, int seat, int card, int new_place) noexcept nogil:
    """Keep a card in its hand under a new place, naming it if it was unknown."""
    if not has_card(&state.seats[seat].held, card):
        add_card(&state.seats[seat].held, card)
        state.seats[seat].unknown_count[pile_of(card)] -= 1
    state.places[card] = place_with(new_place, seat)


cdef void take_from_hand(State* state, int seat, int card, int new_place) noexcept nogil:
    """Turn a held card face up. ``new_place`` includes the seat, where it has one."""
    if is_doubted(state, card):
        state.seats[seat].doubted_count -= 1
    release(state, seat, card, new_place)


cdef void discard_unknown(State* state, int seat, int pile) noexcept nogil:
    """Rivals lose track of the doubted cards, since it may have been any of them."""
    cdef int card
    for card in range(pile_start(pile), pile_end(pile)):
        if owner_of(state, card) == seat and is_doubted(state, card):
            state.seats[seat].doubted_count -= 1
            if place_of(state, card) == HAND_OR_TUCKED:
                state.places[card] = UNSEEN
            else:
                state.places[card] += HAND_HIDDEN - HAND_DOUBTED
    state.seats[seat].held_count[pile] -= 1
    state.seats[seat].unknown_count[pile] -= 1
    state.unknown_discards[pile] += 1


cdef void tuck_from_hand(State* state, int seat, int card) noexcept nogil:
    """Rivals do not see which card goes, so they can no longer be sure of any."""
    cdef CardSet named = named_cards(&state.seats[seat], BIRD_PILE)
    cdef int other = pop_card(&named)
    while other >= 0:
        if place_of(state, other) == HAND_SEEN:
            state.places[other] = place_with(HAND_DOUBTED, seat)
            state.seats[seat].doubted_count += 1
        if card == UNKNOWN_CARD:
            lose_sight_of(state, seat, other)
        other = pop_card(&named)
    if card != UNKNOWN_CARD and is_doubted(state, card):
        release(state, seat, card, place_with(TUCKED_DOUBTED, seat))
    else:
        release(state, seat, card, place_with(TUCKED_HIDDEN, seat))


cdef int unnamed_tucked(const State* state, int seat) noexcept nogil:
    cdef int slot, card, count = 0
    for slot in range(SLOTS):
        count += state.seats[seat].tucked[slot]
    for card in range(FIRST_BONUS):
        if owner_of(state, card) == seat and TUCKED_SEEN <= place_of(state, card) <= TUCKED_BLIND:
            count -= 1
    return count


cdef CardSet could_be_unknown(const State* state, int seat, int pile) noexcept nogil:
    """The cards that could be among a hand's unknown ones, with every other count still met."""
    cdef CardSet cards
    cdef int card, deck_candidates = 0
    cdef int doubted = place_with(HAND_OR_TUCKED, seat)
    cdef int free_room = state.seats[seat].unknown_count[pile] - state.unknown_given_up[seat][pile]
    if pile == BIRD_PILE:
        free_room += unnamed_tucked(state, seat) - count_in(state, pile, doubted)
    for card in range(pile_start(pile), pile_end(pile)):
        deck_candidates += may_be_in_deck(state, card)

    memset(&cards, 0, sizeof(cards))
    for card in range(pile_start(pile), pile_end(pile)):
        if state.places[card] == doubted:
            add_card(&cards, card)
        elif state.places[card] == UNSEEN and free_room > 0:
            if deck_candidates > state.deck_size[pile] or not may_be_in_deck(state, card):
                add_card(&cards, card)
    return cards


cdef inline bint is_doubted(const State* state, int card) noexcept nogil:
    return place_of(state, card) in (HAND_DOUBTED, TUCKED_DOUBTED, HAND_OR_TUCKED)


cdef void lose_sight_of(State* state, int seat, int card) noexcept nogil:
    cdef bint never_seen = place_of(state, card) == HAND_HIDDEN
    state.places[card] = UNSEEN if never_seen else place_with(HAND_OR_TUCKED, seat)
    remove_card(&state.seats[seat].held, card)
    state.seats[seat].unknown_count[<int>BIRD_PILE] += 1


cdef inline void release(State* state, int seat, int card, int new_place) noexcept nogil:
    cdef Seat* holder = &state.seats[seat]
    cdef int pile = BIRD_PILE if card == UNKNOWN_CARD else pile_of(card)
    holder.held_count[pile] -= 1
    if has_card(&holder.held, card):
        remove_card(&holder.held, card)
    else:
        holder.unknown_count[pile] -= 1
    if card != UNKNOWN_CARD:
        state.places[card] = new_place
    if holder.doubted_count and holder.held_count[<int>BIRD_PILE] == 0:
        end_doubts(state, seat)


cdef void end_doubts(State* state, int seat) noexcept nogil:
    """An empty hand shows everyone that its doubted cards were tucked."""
    cdef int card
    for card in range(FIRST_BONUS):
        if owner_of(state, card) == seat and is_doubted(state, card):
            state.places[card] = place_with(TUCKED_SEEN, seat)
    state.seats[seat].doubted_count = 0
