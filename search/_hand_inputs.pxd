from stockfinch.ext._state cimport State
from stockfinch.search._inputs cimport Inputs
from stockfinch.search._means cimport Means

cdef void set_hand(
    Inputs* inputs, const State* state, int seat, bint is_own, Means* means
) noexcept nogil
