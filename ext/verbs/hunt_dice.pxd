# Rolls the dice outside the feeder. If one shows the prey, one of that food is cached on the host.

from stockfinch.ext.state._bits cimport lowest_bit, tally_total
from stockfinch.ext.state._events cimport CAUGHT_FOOD, MISSED, ROLLED
from stockfinch.ext.state._limits cimport DICE, NO_CARD, NO_SLOT
from stockfinch.ext.state._move cimport Move, move_tally
from stockfinch.ext.state._tables cimport dice_showing
from stockfinch.ext.verbs._context cimport Context, finish, host_slot, report
from stockfinch.ext.verbs._effects cimport cache_food


cdef enum Option:
    ALL = 1  # one for each die that shows it
    UNCACHED_PREY = 2  # the next step is the reward


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return tally_total(c.state.feeder) < DICE and host_slot(c) != NO_SLOT


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int _, hits = dice_showing(move_tally(move), c.step.foods)
    if c.step.options & UNCACHED_PREY:
        report(c, ROLLED, NO_CARD, move_tally(move))
    elif not hits:
        report(c, MISSED, NO_CARD, 0)
    else:
        for _ in range(hits if c.step.options & ALL else 1):
            cache_food(c, CAUGHT_FOOD, host_slot(c), lowest_bit(c.step.foods))
    finish(c, hits != 0, hits)
