from stockfinch.ext._move cimport Move
from stockfinch.ext._state cimport State

cdef void apply_move(State* state, Move move) noexcept nogil
