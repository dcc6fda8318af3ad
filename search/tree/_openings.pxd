from stockfinch.ext.internal cimport Move, State
from stockfinch.search.net._evaluator cimport Evaluator


cdef enum:
    OPENING_MOVES = 6
    MAX_OPENINGS = 504  # five of ten things, and one of two bonus cards


# The moves that complete a seat's opening choice.
cdef struct Opening:
    float value
    int length
    Move moves[OPENING_MOVES]


cdef int list_openings(Evaluator* evaluator, const State* state, Opening* openings) noexcept nogil
cdef Opening greedy_opening(Evaluator* evaluator, const State* state) noexcept nogil
cdef void after_opening(State* result, const State* state, const Opening* opening) noexcept nogil
