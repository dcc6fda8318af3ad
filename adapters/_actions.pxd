from stockfinch.ext._move cimport Move


cdef int action_of(Move move) noexcept nogil
