from stockfinch.ext._move cimport Move, MoveList
from stockfinch.ext._state cimport State

cdef void advance_setup(State* state) noexcept nogil
cdef void add_opening_moves(const State* state, int seat, MoveList* moves) noexcept nogil
cdef void apply_opening_move(State* state, int seat, Move move) noexcept nogil
cdef bint has_chosen(const State* state, int seat) noexcept nogil
cdef bint all_have_chosen(const State* state) noexcept nogil
