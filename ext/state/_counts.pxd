from stockfinch.ext.state._program cimport Count
from stockfinch.ext.state._state cimport Seat, State

cdef int count_on_mat(const Seat* seat, const Count* count, int host) noexcept nogil
cdef int count_for(const State* state, int number, const Count* count, int host) noexcept nogil
