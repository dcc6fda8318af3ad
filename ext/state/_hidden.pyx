"""From a whole state to one seat's view of it, and from a view to a world that fits it."""

from stockfinch.ext.state._bits cimport CardWalk, has_card, next_card, remove_card
from stockfinch.ext.state._limits cimport (
    BIRD_PILE, FIRST_BONUS, MAX_DEFERRED, MAX_SEATS, PILES, SLOTS, Card, pile_of, pile_start,
)
from stockfinch.ext.state._mat cimport is_tucked
from stockfinch.ext.state._places cimport (
    may_be_in_deck, name_held_card, set_link, unknown_drawn, unnamed_tucked, walk_held,
)
from stockfinch.ext.state._random cimport random_below
from stockfinch.ext.state._state cimport (
    ASIDE_HIDDEN, DISCARDED, HAND_DOUBTED, HAND_DRAWN, HAND_GIVEN_UP, HAND_HIDDEN, HAND_OR_TUCKED,
    TUCKED_BLIND, TUCKED_DOUBTED, TUCKED_HIDDEN, UNSEEN, Seat, has_tail, in_setup, is_over,
    owner_of, pile_end, place_of, place_with, turns_are_over,
)
from stockfinch.ext.state._task cimport Task


# The unseen cards that are not in the deck, in random order.
cdef struct Spares:
    int count
    Card cards[FIRST_BONUS]


cdef void restrict_to_view(State* state, int viewer) noexcept nogil:
    """Forget all that the viewer may not know. A viewer that is no seat is a spectator."""
    cdef bint openings_are_secret = in_setup(state) and not all_have_chosen(state)
    cdef int seat, pile, card, place, seats_shown = seats_showing_bonus(state)
    cdef Seat* holder
    for seat in range(state.players if openings_are_secret else 0):
        holder = &state.seats[seat]
        if seat != viewer:
            holder.chose_in_secret |= has_chosen(state, seat)
            holder.foods_given_up = holder.unknown_given_up[0] = holder.unknown_given_up[1] = 0

    for pile in range(PILES):
        for card in range(pile_start(pile), pile_end(state, pile)):
            place, seat = place_of(state, card), owner_of(state, card)
            if place == TUCKED_BLIND:
                conceal(state, card, UNSEEN)
            elif seat == viewer or (pile == BONUS_PILE and seat < seats_shown):
                continue
            elif place in (HAND_DOUBTED, TUCKED_DOUBTED):
                conceal(state, card, place_with(HAND_OR_TUCKED, seat))
            elif place == HAND_HIDDEN and is_known_to(state, card, viewer):
                continue
            elif place in (HAND_HIDDEN, HAND_DRAWN, TUCKED_HIDDEN, ASIDE_HIDDEN):
                conceal(state, card, UNSEEN)
            elif place == HAND_GIVEN_UP and openings_are_secret:
                conceal(state, card, UNSEEN)


cdef void determinize(State* state, Random* random) noexcept nogil:
    """Name every unknown card at random, in agreement with all that the state knows.

    The state may then need settling: a card that was to be turned up is known already.
    """
    cdef int[MAX_SEATS] tucked
    cdef Spares spares
    cdef int seat, pile, _
    for seat in range(state.players):
        tucked[seat] = unnamed_tucked(state, seat)
        if state.seats[seat].doubted_count:
            tucked[seat] -= place_doubted_cards(state, seat, tucked[seat], random)

    for pile in range(PILES):
        draw_spares(state, pile, &spares, random)
        for seat in range(state.players):
            name_hand(state, seat, pile, &spares)
            for _ in range(tucked[seat] if pile == BIRD_PILE else 0):
                state.places[take_spare(&spares)] = place_with(TUCKED_BLIND, seat)
        while state.unknown_discards[pile]:
            state.unknown_discards[pile] -= 1
            state.places[take_spare(&spares)] = DISCARDED
        if pile == BIRD_PILE and has_tail(state):
            name_cards_aside(state, &spares)
            link_tucked_cards(state)


cdef int cards_given_up(const State* state, int seat, int pile) noexcept nogil:
    cdef CardWalk held = walk_held(state, seat, pile)
    cdef int card, count = state.seats[seat].unknown_given_up[pile]
    while next_card(&held, &card):
        count += place_of(state, card) == HAND_GIVEN_UP
    return count


cdef inline int seats_showing_bonus(const State* state) noexcept nogil:
    """Bonus cards are turned up for the final score, one seat after another."""
    if not turns_are_over(state):
        return 0
    return state.players if is_over(state) else state.tasks[0].seat + 1


cdef inline bint is_known_to(const State* state, int card, int seat) noexcept nogil:
    return has_tail(state) and card < FIRST_BONUS and 0 < state.tail.links[card] == seat + 1


cdef inline void conceal(State* state, int card, int new_place) noexcept nogil:
    cdef Seat* owner = &state.seats[owner_of(state, card)]
    if has_card(&owner.held, card):
        remove_card(&owner.held, card)
        owner.unknown_count[pile_of(card)] += 1
    elif place_of(state, card) == ASIDE_HIDDEN:
        state.tail.deferred[state.tail.links[card] - 1].done += 1
    state.places[card] = new_place
    set_link(state, card, 0)


cdef inline int take_spare(Spares* spares) noexcept nogil:
    spares.count -= 1
    return spares.cards[spares.count]


cdef void name_hand(State* state, int seat, int pile, Spares* spares) noexcept nogil:
    cdef Seat* holder = &state.seats[seat]
    cdef int drawn = unknown_drawn(state, seat, pile)
    while holder.unknown_given_up[pile]:
        holder.unknown_given_up[pile] -= 1
        name_held_card(state, seat, take_spare(spares), HAND_GIVEN_UP)
    while holder.unknown_count[pile]:
        name_held_card(state, seat, take_spare(spares), HAND_DRAWN if drawn > 0 else HAND_HIDDEN)
        drawn -= 1


cdef void name_cards_aside(State* state, Spares* spares) noexcept nogil:
    cdef Task* task
    cdef int index, card
    for index in range(MAX_DEFERRED):
        task = &state.tail.deferred[index]
        while task.done:
            task.done -= 1
            card = take_spare(spares)
            state.places[card] = place_with(ASIDE_HIDDEN, task.seat)
            state.tail.links[card] = index + 1


cdef void link_tucked_cards(State* state) noexcept nogil:
    """Put each tucked card that has just been named under a bird that lacks one."""
    cdef int[MAX_SEATS][SLOTS] unnamed
    cdef Card[FIRST_BONUS] loose
    cdef int seat, slot, card, count = 0
    for seat in range(state.players):
        for slot in range(SLOTS):
            unnamed[seat][slot] = state.seats[seat].tucked[slot]
    for card in range(pile_end(state, BIRD_PILE)):
        if is_tucked(state, card) and state.tail.links[card]:
            unnamed[owner_of(state, card)][state.tail.links[card] - 1] -= 1
        elif is_tucked(state, card):
            loose[count] = card
            count += 1
    for card in loose[:count]:
        seat, slot = owner_of(state, card), 0
        while not unnamed[seat][slot]:
            slot += 1
        unnamed[seat][slot] -= 1
        state.tail.links[card] = slot + 1


cdef int place_doubted_cards(State* state, int seat, int tuck_room, Random* random) noexcept nogil:
    """Put each doubted card in the hand or under a bird. Return how many went under."""
    cdef Card[FIRST_BONUS] doubted
    cdef int card, count = 0, tucked = 0
    cdef int hand_room = state.seats[seat].unknown_count[BIRD_PILE]
    hand_room -= unknown_drawn(state, seat, BIRD_PILE)
    for card in range(pile_end(state, BIRD_PILE)):
        if state.places[card] == place_with(HAND_OR_TUCKED, seat):
            doubted[count] = card
            count += 1
    shuffle_front(doubted, count, count, random)
    for card in doubted[:count]:
        # A card picked from the tray was wanted, so it is more often kept than tucked.
        if hand_room and (tucked == tuck_room or random_below(random, 3)):
            name_held_card(state, seat, card, HAND_DOUBTED)
            hand_room -= 1
        else:
            state.places[card] = place_with(TUCKED_DOUBTED, seat)
            tucked += 1
    return tucked


cdef void draw_spares(const State* state, int pile, Spares* spares, Random* random) noexcept nogil:
    cdef int card, count = 0
    for card in range(pile_start(pile), pile_end(state, pile)):
        spares.cards[count] = card
        count += may_be_in_deck(state, card)
    shuffle_front(spares.cards, count - state.deck_size[pile], count, random)
    count -= state.deck_size[pile]
    for card in range(pile_start(pile), pile_end(state, pile)):
        if state.places[card] == UNSEEN and not has_card(&state.shuffled, card):
            spares.cards[count] = card
            count += 1
    shuffle_front(spares.cards, count, count, random)
    spares.count = count


cdef void shuffle_front(Card* cards, int front, int count, Random* random) noexcept nogil:
    cdef int index, other
    for index in range(front):
        other = index + random_below(random, count - index)
        cards[index], cards[other] = cards[other], cards[index]
