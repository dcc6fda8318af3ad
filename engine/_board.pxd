from stockfinch.ext._chance cimport Luck
from stockfinch.ext._state cimport State


cdef class Board:
    cdef State state
    cdef Luck luck
    cdef readonly bint seeded
