# The inputs for what is on offer to a seat: the tray and the feeder.

from stockfinch.search.features cimport _starts as block
from stockfinch.ext.internal cimport (
    BIRDS, FOODS, INVERTEBRATE, NECTAR, NO_CARD, SEED, TRAY_SLOTS, Bird, State, Tally, dice_showing,
    foods_on, has_nectar, is_one_kind, tally_of, tally_total,
)
from stockfinch.search.features._inputs cimport AT_FEEDER, AT_TRAY, NO_INPUT, Inputs, set_input
from stockfinch.search.features._means cimport MOST_WORTH, Hungry, Means, fit_of, need_of, shape_of


# How soon a seat can take from the tray, or from the feeder.
cdef enum:
    CHOOSES_NOW
    CHOOSES_NEXT
    CHOOSES_LATER


cdef enum:
    SPLIT_FACE = 5  # invertebrate or seed; the faces after it show nectar


cdef inline void set_tray(
    Inputs* inputs, const State* state, int timing, bint is_own, const Means* means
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
                need = need_of(bird, means)
                shape, fit = shape_of(bird, need, means), fit_of(bird, need, means)
                shape += block.TRAY_SHAPE if is_now else block.NEXT_TRAY_SHAPE
                fit += block.TRAY_FIT if is_now else block.NEXT_TRAY_FIT
        set_input(inputs, AT_TRAY + 3 * index, card)
        set_input(inputs, AT_TRAY + 3 * index + 1, shape)
        set_input(inputs, AT_TRAY + 3 * index + 2, fit)


cdef inline void set_feeder(
    Inputs* inputs, const State* state, int timing, int picks, const Means* means
) noexcept nogil:
    """``picks`` is the number of dice that the seat would take."""
    cdef unsigned foods = foods_on(state.feeder), nectar = 1 << NECTAR
    cdef unsigned useful = means.foods_wanted | nectar if means.foods_wanted else 0
    cdef int index, wanted = dice_showing(state.feeder, useful)
    if has_nectar(state):
        index = timing * 4 + min(dice_showing(state.feeder, nectar), 3)
        set_input(inputs, AT_FEEDER + 3, block.FEEDER_NECTAR + index)
    index = ((timing * 4 + min(wanted, 3)) * 2 + is_one_kind(state.feeder)) * 6
    set_input(inputs, AT_FEEDER, block.FEEDER_FOODS + timing * 32 + (foods & ~nectar))
    set_input(inputs, AT_FEEDER + 1, block.FEEDER_WANTED + index + tally_total(state.feeder))
    index = NO_INPUT
    if timing != CHOOSES_LATER:
        index = timing * (MOST_WORTH + 1) + best_fed(state.feeder, foods, picks, means)
        index = block.FEEDER_PLAY + index * 2 + means.can_play
    set_input(inputs, AT_FEEDER + 2, index)


cdef inline int best_fed(
    Tally feeder, unsigned foods, int picks, const Means* means
) noexcept nogil:
    """The worth of the best bird in hand that so many of these dice would pay for."""
    cdef const Hungry* bird
    cdef int index, best = 0
    for index in range(means.hungry_count):
        bird = &means.hungry[index]
        if bird.dice <= picks and ((bird.any_one_of | 1 << NECTAR) & foods or not bird.any_one_of):
            best = max(best, bird.worth if offers(feeder, bird.lacks) else 0)
    return best


cdef inline bint offers(Tally feeder, Tally foods) noexcept nogil:
    """Whether the dice can give these foods, with nectar for any."""
    cdef int food, short, split, split_dice = tally_of(feeder, SPLIT_FACE)
    cdef int nectar = tally_total(feeder >> 4 * (SPLIT_FACE + 1))
    for food in range(FOODS):
        short = max(0, tally_of(foods, food) - (tally_of(feeder, food) if food < NECTAR else 0))
        split = min(short, split_dice) if food in (INVERTEBRATE, SEED) else 0
        split_dice -= split
        nectar -= short - split
    return nectar >= 0
