# A task is one piece of work still to do. The state keeps a stack of them.

from libc.stdint cimport uint16_t, uint8_t

from stockfinch.ext.state._limits cimport Card
from stockfinch.ext.state._program cimport (
    ANY_GOAL, DISCARDED_BIRD, FEEDER_DICE, HIDDEN_BIRD, HIDDEN_BONUS, NO_CHANCE, REVEALED_BIRD,
    REVEALED_BONUS, SHOWN_BIRD,
)


cdef enum TaskKind:
    DO_SETUP
    DO_END_TURN
    DO_END_ROUND  # count: the phase; mask: the seat's birds that have run
    DO_ROW  # subject: habitat; count: slots not yet reached
    DO_PINK  # subject: trigger; mask: listeners already asked; other: 1 + a seat not to ask
    DO_POWER  # a white power, which waits for its bird to be paid for
    DO_OPENING
    DO_ACTION
    DO_DISCOUNT  # count: the eggs that the slot costs; foods: the one that may be waived instead
    DO_PAY_EGGS
    DO_PAY_FOOD  # foods: one that is waived once; done: cards paid in place of food
    DO_PAY_CACHE  # which birds the seeds of a payment come off
    DO_STASH  # whether to cache the food just taken from the feeder; subject: that food
    DO_GOAL
    DO_ROLL_FEEDER
    DO_REVEAL  # bonus cards, for the final score
    DO_SHOW_BONUS  # all of one seat's, for a power
    DO_DISCARD_TUCKED  # all that lies under the bird
    DO_DEAL_BONUS  # for this and the next two, a bird means that the cards count as drawn
    DO_DEAL_HAND
    DO_DEAL_DISCARD
    DO_DEAL_TRAY
    DO_DEAL_TUCK
    DO_DEAL_OFFER
    DO_STEP  # of a program


cdef enum Phase:
    TEAL_PHASE = 1
    YELLOW_PHASE


cdef struct Task:
    Card bird  # whose power or price this is; NO_CARD for the mat's own
    uint16_t step  # for any kind but DO_STEP, the kind again
    uint16_t mask  # this, done and subject are scratch: each kind or verb says what it keeps there
    uint8_t kind
    uint8_t chance  # what it waits for, unless that is a decision
    uint8_t seat
    uint8_t count  # how many more times
    uint8_t done
    uint8_t subject
    # The registers.
    uint8_t foods  # last paid, gained or rolled
    uint8_t other  # the chosen seat
    uint8_t laps  # of a loop, still to run
    uint8_t padding[3]  # to 16 bytes, which index and clear in one instruction


cdef inline int chance_of(int kind) noexcept nogil:
    if kind == DO_GOAL:
        return ANY_GOAL
    if kind == DO_ROLL_FEEDER:
        return FEEDER_DICE
    if kind in (DO_REVEAL, DO_SHOW_BONUS):
        return REVEALED_BONUS
    if kind == DO_DISCARD_TUCKED:
        return REVEALED_BIRD
    if kind == DO_DEAL_DISCARD:
        return DISCARDED_BIRD
    if kind == DO_DEAL_BONUS:
        return HIDDEN_BONUS
    if kind in (DO_DEAL_HAND, DO_DEAL_TUCK):
        return HIDDEN_BIRD
    return SHOWN_BIRD if kind in (DO_DEAL_TRAY, DO_DEAL_OFFER) else NO_CHANCE
