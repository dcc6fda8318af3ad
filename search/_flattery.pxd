from libc.stdint cimport uint64_t

from stockfinch.ext._state cimport State
from stockfinch.search._evaluator cimport Evaluator


cdef float flattery(
    Evaluator* evaluator, const State* view, int seat, uint64_t seed, int worlds
) noexcept nogil
