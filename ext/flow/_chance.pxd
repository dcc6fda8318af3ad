from libc.stdint cimport uint32_t, uint64_t

from stockfinch.ext.state._move cimport Move, MoveList
from stockfinch.ext.state._random cimport Random
from stockfinch.ext.state._state cimport State


cdef enum:
    DECK_STREAM
    FEEDER_STREAM
    HUNT_STREAM
    BONUS_STREAM
    STREAMS


# A referee's secret. Each kind of chance has its own stream, so that two games from one seed meet
# the same deck and the same feeder, however differently they are played.
cdef struct Luck:
    uint64_t seed
    uint32_t used[STREAMS]


cdef int stream_of(const State* state) noexcept nogil
cdef void add_outcomes(const State* state, MoveList* moves) noexcept nogil
cdef Move random_outcome(const State* state, Random* random) noexcept nogil
cdef Move next_outcome(const State* state, Luck* luck) noexcept nogil
