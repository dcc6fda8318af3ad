from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport FIRST_BONUS, Seat, State
from stockfinch.search.beliefs._evidence cimport BIRD_SIGNS, PHASES


cdef struct HandModel:
    float shared[PHASES][BIRD_SIGNS]
    float by_card[FIRST_BONUS][PHASES]


# The model of hands, as it applies to one seat with given bonus cards.
cdef struct Taste:
    const HandModel* model
    const Seat* seat
    uint64_t bonus_cards
    float phases[PHASES]
    float weights[BIRD_SIGNS]


cdef float bonus_score(const State* view, int seat, int card) noexcept nogil
cdef Taste taste_of(const State* state, int seat) noexcept nogil
cdef float bird_score(const Taste* taste, int card) noexcept nogil
