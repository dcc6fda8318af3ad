from stockfinch.ext._state cimport State
from stockfinch.search._inputs cimport Inputs
from stockfinch.search._summary cimport Summary

cdef void set_goals(
    Inputs* inputs, const State* state, int seat, const Summary* summary
) noexcept nogil
