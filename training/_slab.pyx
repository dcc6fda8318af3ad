"""Steps the first layer. Its columns do not depend on each other, so threads share them out."""

from libc.stdint cimport int32_t, uint8_t
from libc.string cimport memset

from stockfinch.search.internal cimport INPUTS, NO_INPUT, STAGES, SUM_ONE, TURNS, Net
from stockfinch.training._vectors cimport (
    HIDDEN, SLAB, WIDTH, Update, add_scaled, mix, take_step, to_fixed,
)

import numpy as np

from stockfinch.training._arrays import aligned

SLAB_WIDTH = SLAB
SHAPE = {"width": WIDTH, "hidden": HIDDEN, "stages": STAGES, "turns": TURNS}


cdef class Slab:
    """A few columns of the shared rows, with the mean squares of their gradients."""

    cdef Net net
    cdef int column
    cdef float[:, ::1] weights, squares, gradient

    def __cinit__(self, Net net not None, int number, weights, squares):
        self.net, self.column = net, number * SLAB
        self.weights, self.squares = weights, squares
        self.gradient = aligned(np.zeros((INPUTS, SLAB), np.float32))

    def take_gradient(self, float[:, ::1] rows, const uint8_t[::1] is_touched):
        """Move this slab's part of a worker's gradient, which has a row for each input."""
        cdef int row
        with nogil:
            for row in range(NO_INPUT + 1, INPUTS):
                if is_touched[row]:
                    add_scaled(&self.gradient[row, 0], &rows[row, self.column], 1, SLAB)
                    memset(&rows[row, self.column], 0, SLAB * sizeof(float))

    def step(self, sharing_by_columns, Update step):
        cdef const int32_t[::1] starts = sharing_by_columns.indptr
        cdef const int32_t[::1] inputs = sharing_by_columns.indices
        cdef const float[::1] factors = sharing_by_columns.data
        cdef float[<int>SLAB] gradient
        cdef int row, start, count
        with nogil:
            for row in range(self.weights.shape[0]):
                start, count = starts[row], starts[row + 1] - starts[row]
                if count:
                    mix(gradient, &self.gradient[0, 0], &inputs[start], &factors[start], count)
                    take_step(&self.weights[row, 0], &self.squares[row, 0], gradient, step)
            memset(&self.gradient[0, 0], 0, INPUTS * SLAB * sizeof(float))

    def copy_to_net(self, sharing_by_rows):
        cdef const int32_t[::1] starts = sharing_by_rows.indptr
        cdef const int32_t[::1] shared = sharing_by_rows.indices
        cdef const float[::1] factors = sharing_by_rows.data
        cdef float[<int>SLAB] mixed
        cdef int row, start, count
        with nogil:
            for row in range(INPUTS):
                start, count = starts[row], starts[row + 1] - starts[row]
                if count:
                    mix(mixed, &self.weights[0, 0], &shared[start], &factors[start], count)
                    to_fixed(&self.net.weights.rows[row * WIDTH + self.column], mixed, SUM_ONE)
