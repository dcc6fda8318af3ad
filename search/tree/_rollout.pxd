from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport CATEGORIES, Move, State
from stockfinch.search.net._evaluator cimport Evaluator


cdef enum:
    WIN
    MARGIN
    SCORE
    FIRST_CATEGORY
    MEASURES = FIRST_CATEGORY + CATEGORIES


# How a game ends, or is expected to, for one seat.
cdef struct Outcome:
    float measures[MEASURES]


cdef void judge(Evaluator* evaluator, const State* state, int seat, Outcome* outcome) noexcept nogil
cdef int finish_turn(
    Evaluator* evaluator, const State* view, int seat, uint64_t world, Move* moves, int most
) noexcept nogil
cdef void roll_out(
    Evaluator* evaluator, const State* view, int seat, uint64_t world, int horizon,
    Outcome* outcome
) noexcept nogil
