from stockfinch.ext._random cimport Random
from stockfinch.ext._state cimport State

cdef void restrict_to_view(State* state, int viewer) noexcept nogil
cdef void determinize(State* state, Random* random) noexcept nogil
