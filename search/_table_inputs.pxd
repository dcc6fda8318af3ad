from stockfinch.ext._state cimport State
from stockfinch.search._inputs cimport Inputs
from stockfinch.search._summary cimport MatSummary

cdef void set_clock(Inputs* inputs, const State* state, int seat, bint is_own) noexcept nogil
cdef void set_birds(Inputs* inputs, const State* state, int seat) noexcept nogil
cdef void set_eggs(
    Inputs* inputs, const State* state, int seat, const MatSummary* mat
) noexcept nogil


cdef struct Pending:
    unsigned long long kinds  # the kinds of task that have an input on
    int dice  # still to be taken
    int sure_points  # eggs and tucks that nothing can now prevent


cdef void set_tasks(
    Inputs* inputs, const State* state, int seat, int room, Pending* pending
) noexcept nogil
