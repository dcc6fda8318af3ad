from libc.stdint cimport int16_t, uint64_t

from stockfinch.ext.internal cimport Move, State


cdef class Numbering:
    # A hash table from moves to actions, with open addressing. A free bucket has the action -1.
    cdef uint64_t[::1] keys
    cdef int16_t[::1] actions
    cdef int bits
    cdef bint by_place

    cdef int action_of(self, const State* state, Move move) except -1 nogil
    cdef size_t bucket_of(self, Move key) noexcept nogil
