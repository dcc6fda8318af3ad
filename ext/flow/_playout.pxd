from libc.stdint cimport int64_t

from stockfinch.ext.flow._chance cimport Luck
from stockfinch.ext.state._move cimport Move
from stockfinch.ext.state._random cimport Random
from stockfinch.ext.state._state cimport State

cdef Move random_move(const State* state, Random* random) noexcept nogil
cdef void play_out(State* state, Random* random) noexcept nogil
cdef void resolve_chance(State* state, Luck* luck) noexcept nogil
cdef int64_t perft(const State* state, const Luck* luck, int depth) noexcept nogil
