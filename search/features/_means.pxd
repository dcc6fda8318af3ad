# What a seat has to play birds with, and how a bird measures up to that.

from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport FOODS, NECTAR, ROUNDS, Bird, CardSet, Cost, Tally
from stockfinch.search.features._inputs cimport MOST_BONUS_CARDS, NEEDS


cdef enum:
    MOST_HAND_CARDS = 20  # no real hand has more, so the net has not learnt them
    MOST_WORTH = 13
    ROWS_FULL = 5


# Values of a bird's need; 3 and 4 are two and three foods short.
cdef enum:
    PAYABLE
    PAYABLE_BY_TRADE
    ONE_SHORT


# A bird in hand that is short of food.
cdef struct Hungry:
    Tally lacks  # by food, wild symbols aside
    int any_one_of
    int dice  # that it takes in all
    int worth


cdef struct Means:
    int round
    int food[FOODS]
    int food_total
    int food_kinds  # in this game
    unsigned foods_held
    unsigned foods_wanted  # by the birds in hand
    # These two go by a bird's habitats.
    int slot_status[8]  # its egg price, 3 or 4 if short of eggs, or ROWS_FULL
    int longest_row[8]  # of those with a slot, or -1
    int bonus_card_count
    int bonus_cards[MOST_BONUS_CARDS]
    int bonus_counts[MOST_BONUS_CARDS]
    int bonus_gains[MOST_BONUS_CARDS]  # for one more matching bird
    int bonus_points
    uint64_t bonus_mask
    bint counts_eggs  # some bonus card does
    bint counts_more  # some bonus card counts what lies under birds or is cached on them
    unsigned goal_traits[ROUNDS]  # that suit each goal still to come
    unsigned later_goals  # the traits of all after this round's
    CardSet listed  # the hand cards that have inputs on
    bint can_play
    int hungry_count
    Hungry hungry[MOST_HAND_CARDS]


cdef inline int worth_of(const Bird* bird, const Means* means) noexcept nogil:
    """One more than the points that playing it would score, so that 0 can stand for no bird."""
    return min(1 + bird.points + bonus_gain(bird, means), <int>MOST_WORTH)


cdef inline int need_of(const Bird* bird, const Means* means) noexcept nogil:
    cdef const Cost* cost = &bird.cost
    cdef int food, matched = 0, missing
    if cost.any_one_of:
        if (cost.any_one_of | 1 << NECTAR) & means.foods_held:
            return PAYABLE
        return PAYABLE_BY_TRADE if means.food_total >= 2 else ONE_SHORT
    for food in range(NECTAR):
        matched += min(cost.foods[food], means.food[food])
    matched += min(cost.size - cost.wild - matched, means.food[NECTAR])
    missing = cost.size - cost.wild - matched
    if cost.size + missing <= means.food_total:
        return PAYABLE_BY_TRADE if missing else PAYABLE
    return 1 + min(3, missing + max(0, cost.wild - (means.food_total - matched)))


cdef inline int bonus_gain(const Bird* bird, const Means* means) noexcept nogil:
    cdef int index, gain = 0
    for index in range(means.bonus_card_count if bird.bonus_cards & means.bonus_mask else 0):
        gain += means.bonus_gains[index] * (bird.bonus_cards >> means.bonus_cards[index] & 1)
    return gain


cdef inline int shape_of(const Bird* bird, int need, const Means* means) noexcept nogil:
    return (min(bird.points, 9) * NEEDS + need) * 6 + means.slot_status[bird.habitats]


cdef inline int fit_of(const Bird* bird, int need, const Means* means) noexcept nogil:
    """How well a bird suits the seat's bonus cards and the goals to come."""
    cdef unsigned later = bird.traits & means.later_goals
    cdef int fit = 1 + min(bonus_gain(bird, means), 5) if bird.bonus_cards & means.bonus_mask else 0
    fit = fit * 2 + (bird.traits & means.goal_traits[means.round] != 0)
    fit = fit * 3 + (later != 0) + (later & (later - 1) != 0)
    return fit * 2 + (need <= PAYABLE_BY_TRADE)
