from stockfinch.ext.internal cimport Log, Luck, Move, State, Task


cdef class Board:
    cdef State state
    cdef Luck luck
    cdef readonly bint seeded

    cdef void try_move(self, Move move, Log* log) noexcept


cdef task_layout(const Task* task)
