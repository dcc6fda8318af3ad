from libc.stdint cimport int16_t, int64_t, uint64_t

from stockfinch.ext._move cimport Move
from stockfinch.ext._state cimport State, state_size
from stockfinch.search._net cimport FEATURES
from stockfinch.search._rollout cimport MEASURES, Outcome


cdef enum:
    MAX_PLAN_MOVES = 48


# A run of one seat's moves, and where it leads.
cdef struct Path:
    State end
    uint64_t key  # of the end
    float value  # the net's margin
    int length
    Move moves[MAX_PLAN_MOVES]


cdef class Plan:
    cdef Path path
    cdef Outcome opinion
    cdef int16_t features[FEATURES]  # the net's, of the end
    cdef readonly int seat
    cdef readonly float to_come, spread


cdef class Trials:
    cdef State start
    cdef int seat, horizon, capacity
    cdef uint64_t seed
    cdef Outcome* outcomes
    cdef double totals[MEASURES]
    cdef readonly int64_t count  # worlds in the totals
    cdef readonly int64_t known  # worlds simulated, by this search or an earlier one


cdef inline uint64_t state_key(const State* state) noexcept nogil:
    cdef const uint64_t* words = <const uint64_t*>state
    cdef uint64_t key = 0
    cdef size_t index
    for index in range(state_size(state) // sizeof(uint64_t)):
        key = (key ^ words[index]) * 0x9E3779B97F4A7C15ULL
        key ^= key >> 29
    return key
