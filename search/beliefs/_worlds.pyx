"""A world that fits a view, in which rivals hold the cards that suit their play.

The unknown cards are first dealt at random. A short Markov chain then swaps each one in a hand with
cards that nobody holds, so that whatever the view knows stays true.
"""

from libc.math cimport expf

from stockfinch.ext.internal cimport (
    BIRD_PILE, BONUS_CARDS, BONUS_PILE, DISCARDED, FIRST_BONUS, HAND_HIDDEN, UNSEEN, CardSet,
    CardWalk, add_card, copy_state, determinize, has_card, in_setup, next_card, next_random,
    owner_of, pile_end, place_of, random_below, random_fraction, random_stream, remove_card,
    walk_held, walk_pile,
)
from stockfinch.search.beliefs._models cimport Taste, bird_score, bonus_score, taste_of


cdef enum:
    BONUS_SWEEPS = 3  # where several cards are hidden; for a single one, the first is exact
    PROPOSALS_A_BIRD = 10


cdef Random deal_world(State* state, const State* view, uint64_t world) noexcept nogil:
    """The view with its unknown cards named. Return the world's stream, as the deal left it."""
    cdef Random of_hand, random = random_stream(world | HAND_BITS, 0)
    cdef int seat
    copy_state(state, view)
    determinize(state, &random)
    if not in_setup(view):  # until then, a hand is as it was dealt
        fit_bonus_cards(state, view, &random)
        for seat in range(view.players):
            of_hand = random_stream(next_random(&random), world >> seat & 1)
            if view.seats[seat].unknown_count[BIRD_PILE]:
                fit_hand(state, view, seat, &of_hand)
    return random


cdef void fit_bonus_cards(State* state, const State* view, Random* random) noexcept nogil:
    """Gibbs sampling: each hidden card in turn is put back and drawn again, by the weights."""
    cdef float[MAX_SEATS][BONUS_CARDS] weights
    cdef int[<int>BONUS_CARDS] hidden
    cdef int seat, card, index, count = 0, _
    cdef CardWalk held
    for seat in range(view.players):
        if view.seats[seat].unknown_count[BONUS_PILE]:
            weigh_bonus_cards(view, seat, weights[seat])
            held = walk_held(state, seat, BONUS_PILE)
            while next_card(&held, &card):
                hidden[count] = card
                count += is_guessed(state, view, card)
    for _ in range(min(count, <int>BONUS_SWEEPS)):
        for index in range(count):
            card = hidden[index]
            hidden[index] = redrawn(state, view, card, weights[owner_of(state, card)], random)
            swap_cards(state, card, hidden[index])


cdef void weigh_bonus_cards(const State* view, int seat, float* weights) noexcept nogil:
    cdef int card
    for card in range(FIRST_BONUS, pile_end(view, BONUS_PILE)):
        if view.places[card] == UNSEEN:
            weights[card - FIRST_BONUS] = expf(bonus_score(view, seat, card))


cdef int redrawn(
    const State* state, const State* view, int held, const float* weights, Random* random
) noexcept nogil:
    cdef float[<int>BONUS_CARDS] sums
    cdef int index, card
    cdef float total = 0
    for card in range(FIRST_BONUS, pile_end(view, BONUS_PILE)):
        if card == held or can_swap(state, view, held, card):
            total += weights[card - FIRST_BONUS]
        sums[card - FIRST_BONUS] = total
    cdef double drawn = random_fraction(random) * total
    for index in range(pile_end(view, BONUS_PILE) - FIRST_BONUS):
        if sums[index] > drawn:
            return FIRST_BONUS + index
    return held


cdef void fit_hand(State* state, const State* view, int seat, Random* random) noexcept nogil:
    """Metropolis sampling, which spares a score for each of some hundred birds."""
    cdef Taste taste = taste_of(state, seat)
    cdef CardSet dealt = state.seats[seat].held
    cdef CardWalk hand = walk_pile(state, &dealt, BIRD_PILE)
    cdef int card, other, _
    cdef float score, other_score, luck
    while next_card(&hand, &card):
        if not is_guessed(state, view, card):
            continue
        score = bird_score(&taste, card)
        for _ in range(PROPOSALS_A_BIRD):
            other, luck = random_below(random, pile_end(view, BIRD_PILE)), random_fraction(random)
            if can_swap(state, view, card, other):
                other_score = bird_score(&taste, other)
                if other_score >= score or luck < expf(other_score - score):
                    swap_cards(state, card, other)
                    card, score = other, other_score


cdef inline bint is_guessed(const State* state, const State* view, int card) noexcept nogil:
    """Whether the deal alone put this card in a hand, where it is not fresh from the deck."""
    return view.places[card] == UNSEEN and place_of(state, card) == HAND_HIDDEN


cdef inline bint can_swap(
    const State* state, const State* view, int held, int other
) noexcept nogil:
    """A card that missed the last shuffle cannot go into the deck."""
    if state.places[other] == UNSEEN:
        return has_card(&view.shuffled, held)
    return state.places[other] == DISCARDED and view.places[other] == UNSEEN


cdef inline void swap_cards(State* state, int held, int other) noexcept nogil:
    cdef CardSet* hand = &state.seats[owner_of(state, held)].held
    remove_card(hand, held)
    add_card(hand, other)
    state.places[held], state.places[other] = state.places[other], state.places[held]
