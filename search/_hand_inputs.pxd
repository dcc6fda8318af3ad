from libc.stdint cimport uint64_t

from stockfinch.ext._bits cimport CardSet
from stockfinch.ext._state cimport FOODS, State
from stockfinch.search._inputs cimport MOST_BONUS_CARDS, Inputs


# What a seat has to play birds with, and to play them for.
cdef struct Means:
    int food[FOODS]
    int food_total
    unsigned foods_held
    unsigned foods_wanted  # by the birds in hand
    int slot_status[8]  # by a bird's habitats: its egg price, 3 or 4 if short of eggs, 5 if full
    int bonus_card_count
    int bonus_cards[MOST_BONUS_CARDS]
    int bonus_counts[MOST_BONUS_CARDS]
    int bonus_gains[MOST_BONUS_CARDS]  # for one more matching bird
    int bonus_points
    uint64_t bonus_mask
    unsigned current_goal, later_goals  # habitats, and nests above them
    CardSet listed  # the hand cards that have inputs on


cdef enum:
    CHOOSES_NOW
    CHOOSES_NEXT
    CHOOSES_LATER
    NO_TRAY  # a rival that chooses later: the tray says little of its score


cdef void set_hand(
    Inputs* inputs, const State* state, int seat, bint is_own, Means* means
) noexcept nogil
cdef void set_tray(
    Inputs* inputs, const State* state, int timing, const Means* means
) noexcept nogil
cdef void set_feeder(
    Inputs* inputs, const State* state, int timing, const Means* means
) noexcept nogil
