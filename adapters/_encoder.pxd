from libc.stdint cimport uint8_t

from stockfinch.adapters._layout cimport Layout
from stockfinch.ext.internal cimport State


cdef class Encoder:
    cdef Layout layout


cdef void encode(const Layout* layout, const State* state, int viewer, uint8_t* out) noexcept nogil
