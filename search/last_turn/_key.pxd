from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport State

cdef bint birds_matter(const State* state, int seat) noexcept nogil
cdef uint64_t ending_key(const State* state, int seat) noexcept nogil
