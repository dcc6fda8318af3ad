from stockfinch.ext._state cimport State
from stockfinch.search._inputs cimport Inputs
from stockfinch.search._means cimport Means


# How soon a seat can take from the tray, or from the feeder.
cdef enum:
    CHOOSES_NOW
    CHOOSES_NEXT
    CHOOSES_LATER


cdef void set_tray(
    Inputs* inputs, const State* state, int timing, bint is_own, const Means* means
) noexcept nogil
cdef void set_feeder(
    Inputs* inputs, const State* state, int timing, int picks, const Means* means
) noexcept nogil
