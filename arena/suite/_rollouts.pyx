"""The net's opinion of a move, and the margins that it leads to in sampled worlds."""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.stdint cimport uint64_t

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport Move, State, apply_move, copy_state, random_stream, top_task
from stockfinch.search.internal cimport (
    MARGIN, Evaluator, Net, Outcome, move_value, reset_evaluator, roll_out,
)


cdef class Rollouts:
    """From one view of the seat to move, for one thread."""

    cdef Net net
    cdef Board view
    cdef Evaluator* evaluator

    def __cinit__(self, Net net not None, Board view not None):
        self.net, self.view = net, view
        self.evaluator = <Evaluator*>PyMem_RawMalloc(sizeof(Evaluator))
        if self.evaluator == NULL:
            raise MemoryError
        reset_evaluator(self.evaluator, &net.weights)

    def __dealloc__(self):
        PyMem_RawFree(self.evaluator)

    def opinion(self, Move move):
        return move_value(self.evaluator, &self.view.state, move)

    def margins(self, Move move, uint64_t seed, int worlds, int horizon):
        """In the first worlds of a seed, which are the same for every move."""
        cdef int world, seat = top_task(&self.view.state).seat
        cdef Outcome outcome
        cdef State after
        copy_state(&after, &self.view.state)
        apply_move(&after, move)
        margins = []
        for world in range(worlds):
            with nogil:
                roll_out(
                    self.evaluator, &after, seat, random_stream(seed, world), horizon, &outcome
                )
            margins.append(outcome.measures[<int>MARGIN])
        return margins
