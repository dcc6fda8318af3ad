# The constant tables: cards, programs, goals and rulesets. The engine fills them in.

from libc.stdint cimport uint16_t, uint32_t, uint64_t, uint8_t

from stockfinch.ext.state._bits cimport CardSet, Tally, pop_bit, tally_total
from stockfinch.ext.state._limits cimport (
    BONUS_CARDS, CARD_IDS, DIE_FACES, FACES, FOODS, HABITATS, MAX_GOALS, PILES, ROW_SLOTS, SLOTS,
    Card,
)
from stockfinch.ext.state._program cimport ALL_STEPS, Count, Selector, Step


cdef enum:
    MAX_LISTENERS = 16
    MAX_RULESETS = 64
    BASE_RULESET = 0
    ANY_WINGSPAN = 0  # of a flightless bird


# What pink powers wait for. The first three are in habitat order.
cdef enum Trigger:
    ON_PLAY_FOREST
    ON_PLAY_GRASSLAND
    ON_PLAY_WETLAND
    ON_LAY_EGGS
    ON_HUNT
    ON_RODENT
    ON_GAIN_FOOD
    ON_TUCK
    ON_NECTAR


cdef enum:
    TRIGGERS = 9


cdef struct Cost:
    uint8_t foods[FOODS]
    uint8_t wild
    uint8_t size  # symbols to be paid
    uint8_t any_one_of  # for a cost of one food out of several, those foods


cdef struct Bird:
    uint64_t bonus_cards  # those that are printed for it, by number within their pile
    uint32_t traits
    uint16_t wingspan
    uint8_t points
    uint8_t egg_limit
    uint8_t habitats
    Cost cost


cdef struct BonusCard:
    Count count
    uint8_t points[SLOTS + 1]  # by count


cdef struct Listeners:
    int count
    Card birds[MAX_LISTENERS]


# One row of a mat. The arrays go by the number of slots covered.
cdef struct MatRow:
    uint8_t yields[ROW_SLOTS + 1]
    uint8_t conversions[ROW_SLOTS + 1]
    uint8_t resets[ROW_SLOTS + 1]
    uint16_t yield_step, conversion_step, reset_step


cdef struct Ruleset:
    CardSet cards
    uint64_t goals  # neighbours 2n and 2n + 1 are the two sides of one tile
    uint16_t pile_end[PILES]  # cards are dealt from below these
    uint16_t discard_step  # for the discards owed when a turn ends
    uint8_t foods
    uint8_t faces[DIE_FACES]
    uint8_t egg_prices[ROW_SLOTS + 1]
    uint8_t keeps_tray_gaps  # some power goes by a card's place in the tray
    MatRow rows[HABITATS]
    Listeners listeners[TRIGGERS]
    BonusCard bonus_cards[BONUS_CARDS]


cdef Bird BIRDS[CARD_IDS]
cdef Step STEPS[ALL_STEPS]
cdef Count GOALS[MAX_GOALS]
cdef uint8_t FACE_FOODS[FACES]
cdef Tally FACES_SHOWING[1 << FOODS]  # by a set of foods: a mask of the faces with any of them
cdef Ruleset RULESETS[MAX_RULESETS]


cdef inline bint fits(const Selector* selector, int card) noexcept nogil:
    """Whether a printed bird is of the kind that a selector asks for."""
    cdef int span = BIRDS[card].wingspan
    if selector.traits and not BIRDS[card].traits & selector.traits:
        return False
    return span == ANY_WINGSPAN or (
        span >= selector.least_span and (span <= selector.most_span or not selector.most_span)
    )


cdef inline bint goes_by_print(const Selector* selector) noexcept nogil:
    return selector.traits or selector.least_span or selector.most_span


cdef inline unsigned foods_on(Tally dice) noexcept nogil:
    cdef unsigned foods = 0
    cdef int food
    for food in range(FOODS):
        foods |= (dice & FACES_SHOWING[1 << food] != 0) << food
    return foods


cdef inline int dice_showing(Tally dice, unsigned foods) noexcept nogil:
    return tally_total(dice & FACES_SHOWING[foods])


cdef inline int symbols_of(const Cost* cost, unsigned foods) noexcept nogil:
    """The printed symbols of these foods; of all foods, wild ones too. One of several counts 1."""
    cdef int symbols = cost.any_one_of & foods != 0
    if foods == (1 << FOODS) - 1:
        return cost.size
    while foods:
        symbols += cost.foods[pop_bit(&foods)]
    return symbols
