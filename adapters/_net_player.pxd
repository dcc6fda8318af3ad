from stockfinch.ext.internal cimport Move, Random, State
from stockfinch.search.internal cimport Evaluator, Net


cdef class NetPlayer:
    cdef Net net
    cdef Evaluator* evaluator
    cdef float impatience
    cdef const float[::1] noise  # by the name of the task

    cdef void join(self) noexcept nogil
    cdef void play(self, State* state, Random* whims) noexcept nogil
    cdef void evaluate(self, const State* state, float* values) noexcept nogil
    cdef Move choose(self, const State* view, Random* whims) noexcept nogil
    cdef void play_opening(self, State* state, const State* view, Random* whims) noexcept nogil
    cdef float appeal(
        self, const State* result, int seat, float noise, Random* whims
    ) noexcept nogil
