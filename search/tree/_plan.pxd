from libc.stdint cimport int16_t, int64_t, uint64_t

from stockfinch.ext.internal cimport Move, State
from stockfinch.search.net._net cimport MAX_FEATURES
from stockfinch.search.tree._rollout cimport MEASURES, Outcome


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
    cdef int16_t features[MAX_FEATURES]  # the net's, of the end
    cdef readonly int seat
    cdef readonly float to_come, spread


cdef class Trials:
    cdef State start
    cdef State view  # that the worlds are chosen on
    cdef int seat, horizon, capacity
    cdef uint64_t seed
    cdef Outcome* outcomes
    cdef double totals[MEASURES]
    cdef readonly int64_t count  # worlds in the totals
    cdef readonly int64_t known  # worlds simulated, by this search or an earlier one
