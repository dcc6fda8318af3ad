# One of several branches. It offers the first moves of them all, so the interpreter carries it out.

from stockfinch.ext.verbs._context cimport Context


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return True
