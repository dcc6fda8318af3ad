"""A net's weights in memory, as the kernels read them."""

from cpython.buffer cimport PyBUF_WRITE
from cpython.memoryview cimport PyMemoryView_FromMemory
from libc.stdint cimport uintptr_t

import contextlib
import mmap


cdef enum:
    HUGE_PAGE = 1 << 21


cdef Kernel[3] USABLE
KERNELS = tuple([USABLE[index].name.decode() for index in range(usable_kernels(USABLE))])
SHAPE = {"width": WIDTH, "hidden": HIDDEN, "stages": STAGES, "turns": TURNS}
UNITS = {"sum": SUM_ONE, "feature": FEATURE_ONE, "weight": WEIGHT_ONE, "points": POINTS_PER_UNIT}


cdef class Net:
    """All zeros until its arrays are filled."""

    def __cinit__(self):
        self.memory = _zeros(sizeof(Weights) + 2 * HUGE_PAGE)
        cdef unsigned char[::1] start = self.memory
        self.weights = <Weights*>((<uintptr_t>&start[0] // HUGE_PAGE + 1) * HUGE_PAGE)
        self.use_kernel(KERNELS[len(KERNELS) - 1])

    def use_kernel(self, name):
        self.weights.kernel = USABLE[<int>KERNELS.index(name)]

    def arrays(self):
        """Writable views of the weights, by name. They must not outlive the net."""
        cdef Weights* net = self.weights
        return {
            "rows": _view(net.rows, sizeof(net.rows), "h"),
            "hidden": _view(net.hidden, sizeof(net.hidden), "h"),
            "direct": _view(net.direct, sizeof(net.direct), "h"),
            "categories": _view(net.categories, sizeof(net.categories), "h"),
            "output": _view(net.output, sizeof(net.output), "h"),
            "hidden_bias": _view(net.hidden_bias, sizeof(net.hidden_bias), "i"),
            "output_bias": _view(net.output_bias, sizeof(net.output_bias), "f"),
            "category_bias": _view(net.category_bias, sizeof(net.category_bias), "f"),
            "spread": _view(net.spread, sizeof(net.spread), "f"),
        }


cdef _zeros(size_t size):
    """On huge pages where the system has them: rows are read from all over the net."""
    if not hasattr(mmap, "MADV_HUGEPAGE"):
        return mmap.mmap(-1, size)
    memory = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    with contextlib.suppress(OSError):
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


cdef _view(void* start, size_t size, code):
    return PyMemoryView_FromMemory(<char*>start, size, PyBUF_WRITE).cast(code)
