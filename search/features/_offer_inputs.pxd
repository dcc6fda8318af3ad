# The inputs for what is on offer to a seat: the tray and the feeder.

from libc.stdint cimport uint64_t

from stockfinch.search.features cimport _starts as block
from stockfinch.ext.internal cimport (
    BIRDS, INVERTEBRATE, NECTAR, NO_CARD, SEED, TRAY_SLOTS, Bird, State, Tally, bytewise_excess,
    dice_showing, foods_on, has_nectar, is_one_kind, sum_of_bytes, tally_of, tally_total,
)
from stockfinch.search.features._inputs cimport AT_FEEDER, AT_TRAY, NO_INPUT, Inputs, set_input
from stockfinch.search.features._resources cimport (
    MOST_WORTH, FoodCounts, Resources, Shortfall, bonus_gain, fit_of, need_of, shape_of,
)


# How soon a seat can take from the tray, or from the feeder.
cdef enum:
    CHOOSES_NOW
    CHOOSES_NEXT
    CHOOSES_LATER


cdef enum:
    SPLIT_FACE = 5  # invertebrate or seed; the faces after it show nectar


cdef inline void set_tray(
    Inputs* inputs, const State* state, int timing, bint is_own, const Resources* resources
) noexcept nogil:
    # The tray says little of the score of a rival that chooses later.
    cdef bint is_shown = is_own or timing != CHOOSES_LATER
    cdef bint is_now = timing == CHOOSES_NOW
    cdef int index, need, card, shape, fit
    cdef const Bird* bird
    for index in range(TRAY_SLOTS):
        card = shape = fit = NO_INPUT
        if is_shown and state.tray[index] != NO_CARD:
            card = block.TRAY_BIRD + state.tray[index] * 3 + timing
            bird = &BIRDS[state.tray[index]]
            if is_now or (is_own and timing == CHOOSES_NEXT):
                need = need_of(bird, resources)
                shape = shape_of(bird, need, resources)
                fit = fit_of(bird, need, bonus_gain(bird, resources), resources)
                shape += block.TRAY_SHAPE if is_now else block.NEXT_TRAY_SHAPE
                fit += block.TRAY_FIT if is_now else block.NEXT_TRAY_FIT
        set_input(inputs, AT_TRAY + 3 * index, card)
        set_input(inputs, AT_TRAY + 3 * index + 1, shape)
        set_input(inputs, AT_TRAY + 3 * index + 2, fit)


cdef inline void set_feeder(
    Inputs* inputs, const State* state, int timing, int picks, const Resources* resources
) noexcept nogil:
    """``picks`` is the number of dice that the seat would take."""
    cdef unsigned foods = foods_on(state.feeder), nectar = 1 << NECTAR
    cdef unsigned useful = resources.foods_wanted | nectar if resources.foods_wanted else 0
    cdef int index, wanted = dice_showing(state.feeder, useful)
    if has_nectar(state):
        index = timing * 4 + min(dice_showing(state.feeder, nectar), 3)
        set_input(inputs, AT_FEEDER + 3, block.FEEDER_NECTAR + index)
    index = ((timing * 4 + min(wanted, 3)) * 2 + is_one_kind(state.feeder)) * 6
    set_input(inputs, AT_FEEDER, block.FEEDER_FOODS + timing * 32 + (foods & ~nectar))
    set_input(inputs, AT_FEEDER + 1, block.FEEDER_WANTED + index + tally_total(state.feeder))
    index = NO_INPUT
    if timing != CHOOSES_LATER:
        index = timing * (MOST_WORTH + 1) + best_fed(state.feeder, foods, picks, resources)
        index = block.FEEDER_PLAY + index * 2 + resources.can_play
    set_input(inputs, AT_FEEDER + 2, index)


cdef inline int best_fed(
    Tally feeder, unsigned foods, int picks, const Resources* resources
) noexcept nogil:
    """The worth of the best bird in hand that so many of these dice would pay for."""
    cdef const Shortfall* bird
    cdef FoodCounts plain_dice, split_foods
    cdef uint64_t short
    cdef int index, unmet, is_fed, best = 0
    cdef int split_dice = tally_of(feeder, SPLIT_FACE)
    cdef int nectar_dice = tally_total(feeder >> 4 * (SPLIT_FACE + 1))
    plain_dice.all = split_foods.all = 0
    split_foods.of[INVERTEBRATE] = split_foods.of[SEED] = 0xFF
    for index in range(NECTAR):
        plain_dice.of[index] = tally_of(feeder, index)
    for index in range(resources.shortfall_count):
        bird = &resources.shortfalls[index]
        short = bytewise_excess(bird.lacks.all, plain_dice.all)
        unmet = sum_of_bytes(short) - min(sum_of_bytes(short & split_foods.all), split_dice)
        is_fed = (unmet <= nectar_dice) & (bird.dice <= picks)
        is_fed &= ((bird.any_one_of | 1 << NECTAR) & foods != 0) | (bird.any_one_of == 0)
        best = max(best, bird.worth * is_fed)
    return best
