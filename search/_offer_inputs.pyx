"""The inputs for what is on offer to a seat: the tray and the feeder."""

from stockfinch.ext._bits cimport Tally, is_one_kind, tally_of, tally_total
from stockfinch.ext._cards cimport BIRDS, Bird
from stockfinch.ext._state cimport FOODS, INVERTEBRATE, SEED, SPLIT_FACE, TRAY_SLOTS
from stockfinch.search cimport _inputs as net
from stockfinch.search._inputs cimport NO_INPUT, set_input
from stockfinch.search._means cimport MOST_WORTH, Hungry, fit_of, need_of, shape_of


cdef void set_tray(
    Inputs* inputs, const State* state, int timing, bint is_own, const Means* means
) noexcept nogil:
    # The tray says little of the score of a rival that chooses later.
    cdef int shown = state.tray_size if is_own or timing != CHOOSES_LATER else 0
    cdef bint is_now = timing == CHOOSES_NOW
    cdef int index, need, card, shape, fit
    cdef const Bird* bird
    for index in range(TRAY_SLOTS):
        card = shape = fit = NO_INPUT
        if index < shown:
            card = net.IN_TRAY_BIRD + state.tray[index] * 3 + timing
            bird = &BIRDS[state.tray[index]]
            if is_now or (is_own and timing == CHOOSES_NEXT):
                need = need_of(bird, means)
                shape, fit = shape_of(bird, need, means), fit_of(bird, need, means)
                shape += net.IN_TRAY_SHAPE if is_now else net.IN_NEXT_TRAY_SHAPE
                fit += net.IN_TRAY_FIT if is_now else net.IN_NEXT_TRAY_FIT
        set_input(inputs, net.AT_TRAY + 3 * index, card)
        set_input(inputs, net.AT_TRAY + 3 * index + 1, shape)
        set_input(inputs, net.AT_TRAY + 3 * index + 2, fit)


cdef void set_feeder(
    Inputs* inputs, const State* state, int timing, int picks, const Means* means
) noexcept nogil:
    """``picks`` is the number of dice that the seat would take."""
    cdef unsigned split = 1 << INVERTEBRATE | 1 << SEED
    cdef int dice = tally_of(state.feeder, SPLIT_FACE)
    cdef unsigned foods = split if dice else 0
    cdef int food, index, wanted = dice if means.foods_wanted & split else 0
    for food in range(FOODS):
        dice = tally_of(state.feeder, food)
        foods |= (dice != 0) << food
        wanted += dice * (means.foods_wanted >> food & 1)
    index = ((timing * 4 + min(wanted, 3)) * 2 + is_one_kind(state.feeder)) * 6
    set_input(inputs, net.AT_FEEDER, net.IN_FEEDER_FOODS + timing * 32 + foods)
    set_input(inputs, net.AT_FEEDER + 1, net.IN_FEEDER_WANTED + index + tally_total(state.feeder))
    index = NO_INPUT
    if timing != CHOOSES_LATER:
        index = timing * (MOST_WORTH + 1) + best_fed(state.feeder, foods, picks, means)
        index = net.IN_FEEDER_PLAY + index * 2 + means.can_play
    set_input(inputs, net.AT_FEEDER + 2, index)


cdef inline int best_fed(
    Tally feeder, unsigned foods, int picks, const Means* means
) noexcept nogil:
    """The worth of the best bird in hand that so many of these dice would pay for."""
    cdef const Hungry* bird
    cdef int index, best = 0
    for index in range(means.hungry_count):
        bird = &means.hungry[index]
        if bird.dice <= picks and (bird.any_one_of & foods or not bird.any_one_of):
            best = max(best, bird.worth if offers(feeder, bird.lacks) else 0)
    return best


cdef inline bint offers(Tally feeder, Tally foods) noexcept nogil:
    cdef int food, short, split_dice = tally_of(feeder, SPLIT_FACE)
    for food in range(FOODS):
        short = max(0, tally_of(foods, food) - tally_of(feeder, food))
        if short > (split_dice if food in (INVERTEBRATE, SEED) else 0):
            return False
        split_dice -= short
    return True
