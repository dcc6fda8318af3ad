from stockfinch.ext._move cimport MoveList
from stockfinch.ext._state cimport State

cdef void legal_moves(const State* state, MoveList* moves) noexcept nogil
cdef void sensible_moves(const State* state, MoveList* moves) noexcept nogil
