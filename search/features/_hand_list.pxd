# The birds in hand that have inputs. Each keeps its slots for as long as it stays, so that a change
# to the hand changes few slots.

from libc.stdint cimport uint16_t
from libc.string cimport memset

from stockfinch.ext.internal cimport (
    BIRD_PILE, CardSet, CardWalk, State, has_card, lowest_bit, next_card, pop_bit, remove_card,
    walk_pile,
)
from stockfinch.search.features._inputs cimport AT_HAND, INPUTS_A_CARD, MOST_HAND_CARDS, Inputs


cdef struct HandList:
    unsigned used  # a bit for each entry of cards
    uint16_t cards[MOST_HAND_CARDS]


cdef inline int slot_of_entry(int entry) noexcept nogil:
    return AT_HAND + INPUTS_A_CARD * entry


cdef inline void list_birds(
    HandList* hand, Inputs* inputs, const State* state, int seat, const CardSet* known
) noexcept nogil:
    """List the birds among these cards, and clear the inputs of those that have gone."""
    cdef CardSet unlisted = known[0]
    cdef CardWalk cards
    cdef unsigned entries = hand.used
    cdef int entry, card
    if state.seats[seat].held_count[BIRD_PILE] > MOST_HAND_CARDS:
        drop_surplus(&unlisted, state)
    while entries:
        entry = pop_bit(&entries)
        if not has_card(&unlisted, hand.cards[entry]):
            hand.used ^= 1 << entry
            memset(&inputs.slots[slot_of_entry(entry)], 0, INPUTS_A_CARD * sizeof(uint16_t))
        remove_card(&unlisted, hand.cards[entry])
    cards = walk_pile(state, &unlisted, BIRD_PILE)
    while next_card(&cards, &card):
        entry = lowest_bit(~hand.used)
        hand.used |= 1 << entry
        hand.cards[entry] = card


cdef inline void drop_surplus(CardSet* birds, const State* state) noexcept nogil:
    cdef CardWalk cards = walk_pile(state, birds, BIRD_PILE)
    cdef int card, count = 0
    while next_card(&cards, &card):
        count += 1
        if count > MOST_HAND_CARDS:
            remove_card(birds, card)
