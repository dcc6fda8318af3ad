# What a seat has to play birds with, and how a bird measures up to that.

from libc.stdint cimport uint64_t, uint8_t
from libc.string cimport memcpy

from stockfinch.ext.internal cimport NECTAR, ROUNDS, Bird, Cost, bytewise_excess, sum_of_bytes
from stockfinch.search.features._inputs cimport MOST_BONUS_CARDS, MOST_HAND_CARDS, NEEDS


cdef enum:
    MOST_WORTH = 13
    ROWS_FULL = 5
    MANY = 127


# Values of a bird's need; 3 and 4 are two and three foods short.
cdef enum:
    PAYABLE
    PAYABLE_BY_TRADE
    ONE_SHORT


# A byte for each food, laid out like Cost.foods, so that one instruction handles them all.
cdef union FoodCounts:
    uint8_t of[8]
    uint64_t all


# A bird in hand that is short of food.
cdef struct Shortfall:
    FoodCounts lacks  # wild symbols aside
    int any_one_of
    int dice  # that it takes in all
    int worth


cdef struct Resources:
    int round
    FoodCounts food  # the bytes after the foods are MANY, which no cost exceeds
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
    bint can_play
    int shortfall_count
    Shortfall shortfalls[MOST_HAND_CARDS]


cdef inline int worth_of(const Bird* bird, int gain) noexcept nogil:
    """One more than the points that playing it would score, so that 0 can stand for no bird."""
    return min(1 + bird.points + gain, <int>MOST_WORTH)


cdef inline uint64_t symbols_by_food(const Cost* cost) noexcept nogil:
    cdef uint64_t symbols = 0
    memcpy(&symbols, cost, sizeof(symbols))
    return symbols


cdef inline uint64_t foods_lacking(const Cost* cost, const Resources* resources) noexcept nogil:
    return bytewise_excess(symbols_by_food(cost), resources.food.all)


cdef inline int need_of(const Bird* bird, const Resources* resources) noexcept nogil:
    """With no branch: this is asked of every bird in hand, and the answers follow no pattern."""
    cdef const Cost* cost = &bird.cost
    cdef int spare_nectar = max(0, resources.food.of[NECTAR] - cost.foods[NECTAR])
    cdef int missing = max(0, sum_of_bytes(foods_lacking(cost, resources)) - spare_nectar)
    cdef int short, has_one = (cost.any_one_of | 1 << NECTAR) & resources.foods_held != 0
    missing += (cost.any_one_of != 0) > has_one
    short = 1 + min(3, max(missing, cost.size - resources.food_total))
    return missing != 0 if cost.size + missing <= resources.food_total else short


cdef inline int bonus_gain(const Bird* bird, const Resources* resources) noexcept nogil:
    cdef uint64_t matches = bird.bonus_cards & resources.bonus_mask
    cdef int index, gain = 0
    for index in range(resources.bonus_card_count):
        gain += resources.bonus_gains[index] * (matches >> resources.bonus_cards[index] & 1)
    return gain


cdef inline int shape_of(const Bird* bird, int need, const Resources* resources) noexcept nogil:
    return (min(bird.points, 9) * NEEDS + need) * 6 + resources.slot_status[bird.habitats]


cdef inline int fit_of(
    const Bird* bird, int need, int gain, const Resources* resources
) noexcept nogil:
    """How well a bird suits the seat's bonus cards and the goals to come."""
    cdef unsigned later = bird.traits & resources.later_goals
    cdef int fit = (1 + min(gain, 5)) * (bird.bonus_cards & resources.bonus_mask != 0)
    fit = fit * 2 + (bird.traits & resources.goal_traits[resources.round] != 0)
    fit = fit * 3 + (later != 0) + (later & (later - 1) != 0)
    return fit * 2 + (need <= PAYABLE_BY_TRADE)
