from stockfinch.ext._cards cimport Bird
from stockfinch.ext._move cimport MoveList
from stockfinch.ext._state cimport Seat

cdef void add_all_payments(const Seat* seat, const Bird* bird, MoveList* moves) noexcept nogil
cdef void add_cheapest_payments(const Seat* seat, const Bird* bird, MoveList* moves) noexcept nogil
