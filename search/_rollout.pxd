from libc.stdint cimport uint64_t

from stockfinch.ext._move cimport Move
from stockfinch.ext._scoring cimport CATEGORIES
from stockfinch.ext._state cimport State
from stockfinch.search._evaluator cimport Evaluator


cdef enum:
    WIN
    MARGIN
    SCORE
    FIRST_CATEGORY
    MEASURES = FIRST_CATEGORY + CATEGORIES


# How a game ends, or is expected to, for one seat.
cdef struct Outcome:
    float measures[MEASURES]


# How far a simulation goes, and how it is valued.
cdef struct Course:
    int horizon  # the seat's turn, counted from now, at whose start it stops
    float luck_share  # of the luck on the way, the part that is taken out of the margin


cdef void judge(Evaluator* evaluator, const State* state, int seat, Outcome* outcome) noexcept nogil
cdef int finish_turn(
    Evaluator* evaluator, const State* view, int seat, uint64_t world, Move* moves, int most
) noexcept nogil
cdef void roll_out(
    Evaluator* evaluator, const State* view, int seat, uint64_t world, Course course,
    Outcome* outcome
) noexcept nogil
