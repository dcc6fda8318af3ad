"""Cards changing places, and what the table learns from it."""

from libc.stdint cimport uint8_t

from stockfinch.ext.state._limits cimport (
    BIRD_PILE, NO_CARD, NOBODY, SLOTS, TRAY_SLOTS, Card, pile_of,
)
from stockfinch.ext.state._mat cimport is_tucked
from stockfinch.ext.state._state cimport (
    HAND_DOUBTED, HAND_HIDDEN, HAND_OR_TUCKED, HAND_SEEN, TUCKED_BLIND, TUCKED_DOUBTED,
    TUCKED_HIDDEN, TUCKED_SEEN, Seat, owner_of, rules_of,
)


cdef int count_in(const State* state, int pile, int place) noexcept nogil:
    """``place`` includes the seat, where it has one."""
    cdef int card, count = 0
    for card in range(pile_start(pile), pile_end(state, pile)):
        count += state.places[card] == place
    return count


cdef void reshuffle(State* state, int pile) noexcept nogil:
    """Make the discards the new deck. The old one must be empty."""
    cdef int card
    for card in range(pile_start(pile), pile_end(state, pile)):
        if state.places[card] == DISCARDED:
            state.places[card] = UNSEEN
            state.deck_size[pile] += 1
            add_card(&state.shuffled, card)
        elif state.unknown_discards[pile] and has_card(&rules_of(state).cards, card):
            add_card(&state.shuffled, card)  # no card can be ruled out any more
        else:
            remove_card(&state.shuffled, card)
    state.deck_size[pile] += state.unknown_discards[pile]
    state.unknown_discards[pile] = 0


cdef void take_from_tray(State* state, int card) noexcept nogil:
    cdef int index, kept = 0
    cdef Card other
    for index in range(TRAY_SLOTS):
        other, state.tray[index] = state.tray[index], NO_CARD
        if other != card:
            state.tray[index if rules_of(state).keeps_tray_gaps else kept] = other
            kept += 1
    state.tray_size -= 1


cdef void name_held_card(State* state, int seat, int card, int new_place) noexcept nogil:
    """Keep a card in its hand under a new place, naming it if it was unknown."""
    if not has_card(&state.seats[seat].held, card):
        add_card(&state.seats[seat].held, card)
        state.seats[seat].unknown_count[pile_of(card)] -= 1
    state.places[card] = place_with(new_place, seat)


cdef void take_from_hand(State* state, int seat, int card, int new_place) noexcept nogil:
    """Turn a held card face up. ``new_place`` includes the seat, where it has one."""
    state.seats[seat].doubted_count -= is_doubted(state, card)
    release(state, seat, card, new_place)


cdef void discard_unknown(State* state, int seat, int pile) noexcept nogil:
    if pile == BIRD_PILE:
        forget_doubts(state, seat)
    state.seats[seat].held_count[pile] -= 1
    state.seats[seat].unknown_count[pile] -= 1
    state.unknown_discards[pile] += 1


cdef void tuck_from_hand(State* state, int seat, int card, bint is_drawn) noexcept nogil:
    """Rivals do not see which card goes, so they can no longer be sure of any."""
    hide_hand(state, seat, card, is_drawn, NOBODY)
    if card != UNKNOWN_CARD and is_doubted(state, card):
        release(state, seat, card, place_with(TUCKED_DOUBTED, seat))
    else:
        release(state, seat, card, place_with(TUCKED_HIDDEN, seat))


cdef void give_card(State* state, int seat, int card, int receiver, bint is_drawn) noexcept nogil:
    """The two seats see the card. At a larger table, the others lose track of the giver's cards."""
    if state.players == 2 and card != UNKNOWN_CARD:
        take_from_hand(state, seat, card, UNSEEN)
        add_to_hand(state, receiver, BIRD_PILE, card, HAND_SEEN)
        return
    if not is_drawn:
        forget_doubts(state, seat)
    hide_hand(state, seat, card, is_drawn, receiver)
    release(state, seat, card, UNSEEN)
    add_to_hand(state, receiver, BIRD_PILE, card, HAND_HIDDEN)
    set_link(state, card, seat + 1)


cdef void forget_doubts(State* state, int seat) noexcept nogil:
    """Rivals no longer place the doubted cards with this seat at all."""
    cdef int card, place
    for card in range(pile_end(state, BIRD_PILE) if state.seats[seat].doubted_count else 0):
        if owner_of(state, card) != seat or not is_doubted(state, card):
            continue
        if place_of(state, card) == HAND_OR_TUCKED:
            state.places[card] = UNSEEN
        else:
            place = TUCKED_HIDDEN if is_tucked(state, card) else HAND_HIDDEN
            state.places[card] = place_with(place, seat)
    state.seats[seat].doubted_count = 0


cdef int unnamed_tucked(const State* state, int seat) noexcept nogil:
    cdef int slot, card, count = 0, first = place_with(TUCKED_SEEN, seat)
    for slot in range(SLOTS):
        count += state.seats[seat].tucked[slot]
    for card in range(pile_end(state, BIRD_PILE) if count else 0):
        count -= <uint8_t>(state.places[card] - first) <= TUCKED_BLIND - TUCKED_SEEN
    return count


cdef int unknown_drawn(const State* state, int seat, int pile) noexcept nogil:
    cdef CardWalk held = walk_held(state, seat, pile)
    cdef int card, count = state.seats[seat].drawn_count[pile]
    while count and next_card(&held, &card):
        count -= is_drawn_card(state, card)
    return count


cdef void add_unseen_cards(const State* state, int pile, CardSet* cards) noexcept nogil:
    """Add the unseen cards that need not be in the deck."""
    cdef int card, deck_candidates = 0
    for card in range(pile_start(pile), pile_end(state, pile)):
        deck_candidates += may_be_in_deck(state, card)
    for card in range(pile_start(pile), pile_end(state, pile)):
        if state.places[card] == UNSEEN:
            if deck_candidates > state.deck_size[pile] or not may_be_in_deck(state, card):
                add_card(cards, card)


cdef void add_possible_cards(const State* state, int seat, int pile, CardSet* cards) noexcept nogil:
    """Add the cards that could be among a seat's unknown ones, with every other count still met."""
    cdef const Seat* holder = &state.seats[seat]
    cdef int card, free_room = holder.unknown_count[pile] - holder.unknown_given_up[pile]
    if pile == BIRD_PILE:
        free_room += unnamed_tucked(state, seat)
        for card in range(pile_end(state, pile) if holder.doubted_count else 0):
            if state.places[card] == place_with(HAND_OR_TUCKED, seat):
                add_card(cards, card)
                free_room -= 1
    if free_room > 0:
        add_unseen_cards(state, pile, cards)


cdef inline bint is_doubted(const State* state, int card) noexcept nogil:
    return place_of(state, card) in (HAND_DOUBTED, TUCKED_DOUBTED, HAND_OR_TUCKED)


cdef void hide_hand(State* state, int seat, int card, bint is_drawn, int receiver) noexcept nogil:
    """Only a receiver sees which card leaves. If this state does not, it loses all of them."""
    cdef CardSet held = state.seats[seat].held
    cdef CardWalk named = walk_pile(state, &held, BIRD_PILE)
    cdef int other
    while next_card(&named, &other):
        if is_drawn and not is_drawn_card(state, other):
            continue
        if has_tail(state) and state.tail.links[other] != receiver + 1:
            state.tail.links[other] = 0
        if place_of(state, other) == HAND_DRAWN_SEEN:
            state.places[other] = place_with(HAND_DRAWN, seat)
        elif place_of(state, other) == HAND_SEEN and receiver == NOBODY:
            state.places[other] = place_with(HAND_DOUBTED, seat)
            state.seats[seat].doubted_count += 1
        elif place_of(state, other) == HAND_SEEN:
            state.places[other] = place_with(HAND_HIDDEN, seat)
            set_link(state, other, receiver + 1)
        if card == UNKNOWN_CARD:
            set_link(state, other, 0)
            state.places[other] = (
                place_with(HAND_OR_TUCKED, seat) if is_doubted(state, other) else <int>UNSEEN
            )
            remove_card(&state.seats[seat].held, other)
            state.seats[seat].unknown_count[BIRD_PILE] += 1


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
        set_link(state, card, 0)
    if holder.doubted_count and holder.held_count[BIRD_PILE] == 0:
        end_doubts(state, seat)


cdef void end_doubts(State* state, int seat) noexcept nogil:
    """An empty hand shows everyone that its doubted cards were tucked, but not under which bird."""
    cdef int card
    if has_tail(state):
        forget_doubts(state, seat)  # a seen tucked card has a known slot
        return
    for card in range(pile_end(state, BIRD_PILE)):
        if owner_of(state, card) == seat and is_doubted(state, card):
            state.places[card] = place_with(TUCKED_SEEN, seat)
    state.seats[seat].doubted_count = 0
