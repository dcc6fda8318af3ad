"""From a whole state to one seat's view of it, and from a view to a world that fits it."""

from stockfinch.ext._bits cimport has_card, remove_card
from stockfinch.ext._opening cimport all_have_chosen, has_chosen
from stockfinch.ext._places cimport count_in, may_be_in_deck, name_held_card, unnamed_tucked
from stockfinch.ext._random cimport random_below
from stockfinch.ext._state cimport (
    BIRD_PILE,
    BONUS_DRAW,
    BONUS_PILE,
    CARDS,
    DISCARDED,
    DO_DEAL_BONUS,
    DO_KEEP_BONUS,
    FIRST_BONUS,
    HAND_DOUBTED,
    HAND_DRAWN,
    HAND_GIVEN_UP,
    HAND_HIDDEN,
    HAND_OR_TUCKED,
    MAX_SEATS,
    OPENING_SECRET,
    PILES,
    TUCKED_BLIND,
    TUCKED_DOUBTED,
    TUCKED_HIDDEN,
    UNSEEN,
    Card,
    Seat,
    in_setup,
    is_over,
    owner_of,
    pile_end,
    pile_of,
    pile_start,
    place_of,
    place_with,
    pop_task,
    turns_are_over,
)


cdef void restrict_to_view(State* state, int viewer) noexcept nogil:
    """Forget all that the viewer may not know. A viewer that is no seat is a spectator."""
    cdef bint openings_are_secret = in_setup(state) and not all_have_chosen(state)
    cdef int seat, card, pile, place, seats_shown = seats_showing_bonus(state)
    if openings_are_secret:
        for seat in range(state.players):
            if seat != viewer and has_chosen(state, seat):
                state.seats[seat].opening = OPENING_SECRET
            elif seat != viewer:
                state.seats[seat].opening &= OPENING_SECRET
            for pile in range(PILES if seat != viewer else 0):
                state.unknown_given_up[seat][pile] = 0

    for card in range(CARDS):
        place, seat = place_of(state, card), owner_of(state, card)
        if place == TUCKED_BLIND:
            state.places[card] = UNSEEN
        elif seat == viewer or (card >= FIRST_BONUS and seat < seats_shown):
            continue
        elif place in (HAND_DOUBTED, TUCKED_DOUBTED):
            conceal(state, card, place_with(HAND_OR_TUCKED, seat))
        elif place in (HAND_HIDDEN, HAND_DRAWN, TUCKED_HIDDEN):
            conceal(state, card, UNSEEN)
        elif place == HAND_GIVEN_UP and openings_are_secret:
            conceal(state, card, UNSEEN)


cdef void determinize(State* state, Random* random) noexcept nogil:
    """Name every unknown card at random, in agreement with all that the state knows."""
    cdef int[<int>MAX_SEATS] tucked
    cdef Card[<int>CARDS] spare
    cdef int seat, pile, count, drawn, _
    for seat in range(state.players):
        tucked[seat] = unnamed_tucked(state, seat)
        if state.seats[seat].doubted_count:
            tucked[seat] -= place_doubted_cards(state, seat, tucked[seat], random)

    for pile in range(PILES):
        count = draw_spare_cards(state, pile, spare, random)
        for seat in range(state.players):
            drawn = unknown_drawn_bonus(state, seat) if pile == BONUS_PILE else 0
            while state.unknown_given_up[seat][pile]:
                count -= 1
                state.unknown_given_up[seat][pile] -= 1
                name_held_card(state, seat, spare[count], HAND_GIVEN_UP)
            while state.seats[seat].unknown_count[pile]:
                count -= 1
                name_held_card(state, seat, spare[count], HAND_DRAWN if drawn > 0 else HAND_HIDDEN)
                drawn -= 1
            for _ in range(tucked[seat] if pile == BIRD_PILE else 0):
                count -= 1
                state.places[spare[count]] = place_with(TUCKED_BLIND, seat)
        while state.unknown_discards[pile]:
            count -= 1
            state.unknown_discards[pile] -= 1
            state.places[spare[count]] = DISCARDED
    if turns_are_over(state) and not is_over(state):
        pop_task(state)  # no bonus card is left to reveal


cdef inline int seats_showing_bonus(const State* state) noexcept nogil:
    """Bonus cards are turned up for the final score, one seat after another."""
    if not turns_are_over(state):
        return 0
    return state.players if is_over(state) else state.tasks[0].seat + 1


cdef inline void conceal(State* state, int card, int new_place) noexcept nogil:
    cdef Seat* owner = &state.seats[owner_of(state, card)]
    if has_card(&owner.held, card):
        remove_card(&owner.held, card)
        owner.unknown_count[pile_of(card)] += 1
    state.places[card] = new_place


cdef int place_doubted_cards(State* state, int seat, int tuck_room, Random* random) noexcept nogil:
    """Put each doubted card in the hand or under a bird. Return how many went under."""
    cdef Card[<int>FIRST_BONUS] doubted
    cdef int card, index, count = 0, tucked = 0
    for card in range(FIRST_BONUS):
        if state.places[card] == place_with(HAND_OR_TUCKED, seat):
            doubted[count] = card
            count += 1
    shuffle_front(doubted, count, count, random)
    for index in range(count):
        # A card picked from the tray was wanted, so it is more often kept than tucked.
        if state.seats[seat].unknown_count[<int>BIRD_PILE] and (
            tucked == tuck_room or random_below(random, 3)
        ):
            name_held_card(state, seat, doubted[index], HAND_DOUBTED)
        else:
            state.places[doubted[index]] = place_with(TUCKED_DOUBTED, seat)
            tucked += 1
    return tucked


cdef int draw_spare_cards(const State* state, int pile, Card* spare, Random* random) noexcept nogil:
    """Choose, in random order, the unseen cards that are not in the deck. Return their number."""
    cdef int card, count = 0
    for card in range(pile_start(pile), pile_end(pile)):
        spare[count] = card
        count += may_be_in_deck(state, card)
    shuffle_front(spare, count - state.deck_size[pile], count, random)
    count -= state.deck_size[pile]
    for card in range(pile_start(pile), pile_end(pile)):
        if state.places[card] == UNSEEN and not may_be_in_deck(state, card):
            spare[count] = card
            count += 1
    shuffle_front(spare, count, count, random)
    return count


cdef void shuffle_front(Card* cards, int front, int count, Random* random) noexcept nogil:
    cdef int index, other
    for index in range(front):
        other = index + random_below(random, count - index)
        cards[index], cards[other] = cards[other], cards[index]


cdef int unknown_drawn_bonus(const State* state, int seat) noexcept nogil:
    """How many of a seat's unknown bonus cards are ones that it is still choosing between."""
    cdef int index, drawn = 0
    for index in range(state.task_count):
        if state.tasks[index].seat == seat and state.tasks[index].kind == DO_KEEP_BONUS:
            drawn = BONUS_DRAW - count_in(state, BONUS_PILE, place_with(HAND_DRAWN, seat))
        elif state.tasks[index].seat == seat and state.tasks[index].kind == DO_DEAL_BONUS:
            drawn -= state.tasks[index].count
    return drawn
