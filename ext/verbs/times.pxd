# A loop. Its first step sets the laps; the one after its body goes round again while any are left.

from stockfinch.ext.verbs._context cimport Context, finish


cdef enum Option:
    AGAIN = 1


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return not c.step.options & AGAIN or c.task.laps


cdef inline bint run(Context* c) noexcept nogil:
    c.task.laps = (c.task.laps if c.step.options & AGAIN else c.task.count) - 1
    finish(c, True, 0)
    return True
