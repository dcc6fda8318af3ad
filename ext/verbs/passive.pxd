# A power that is never run, as the bird's trait does its work: a way to be played, or to count.

from stockfinch.ext.verbs._context cimport Context


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return False
