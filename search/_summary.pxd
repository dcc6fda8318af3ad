# Totals over each mat, recomputed only when its birds or eggs change.

from libc.stdint cimport uint8_t, uint32_t

from stockfinch.ext._scoring cimport EGG_SETS, FIRST_NEST_GOAL
from stockfinch.ext._state cimport MAX_SEATS, ROUNDS, SLOTS, Card, State


# Families of goals.
cdef enum:
    OF_BIRDS
    OF_EGGS
    OF_BIRDS_WITH_EGGS
    OF_EGG_SETS


cdef struct MatSummary:
    Card birds[SLOTS]
    uint8_t eggs[SLOTS]
    uint32_t version  # changes with the birds or the eggs
    uint32_t birds_version
    int bird_points
    int room  # for eggs
    int own_nest_room  # on birds that lay on themselves; -1 if there are none
    int named_nest_room  # in the nests that this mat's powers lay on; -1 if none do
    unsigned own_nest_slots
    unsigned named_nests
    int goal_counts[ROUNDS]
    int goal_reaches[ROUNDS]  # the counts, were every nest full


cdef struct Summary:
    uint8_t goals[ROUNDS]
    uint32_t version  # changes with any mat's birds or eggs
    uint32_t birds_version  # changes with any mat's birds
    MatSummary mats[MAX_SEATS]


cdef void summarize(Summary* summary, const State* state) noexcept nogil


cdef inline int turns_left(const State* state, int seat) noexcept nogil:
    """Turns that the seat has yet to begin."""
    cdef int later_rounds = ROUNDS - 1 - state.round
    return state.seats[seat].cubes + later_rounds * (later_rounds + 9) // 2


cdef inline int goal_family(int goal) noexcept nogil:
    if goal >= EGG_SETS:
        return OF_EGG_SETS if goal == EGG_SETS else OF_BIRDS
    return OF_EGGS if goal & 1 else OF_BIRDS if goal < FIRST_NEST_GOAL else OF_BIRDS_WITH_EGGS
