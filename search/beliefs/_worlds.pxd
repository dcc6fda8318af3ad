from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport MAX_SEATS, Random, State


# A world is a number. Its low bits pick one of two hands for each seat, and change no other card.
cdef enum:
    HAND_BITS = (1 << MAX_SEATS) - 1


cdef Random deal_world(State* state, const State* view, uint64_t world) noexcept nogil
