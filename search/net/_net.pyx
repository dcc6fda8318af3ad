"""A net's weights in memory, as the kernels read them."""

from libc.stdint cimport uintptr_t

from stockfinch.ext.internal cimport CATEGORIES, FOR_NECTAR
from stockfinch.search.features._starts cimport INPUTS

import contextlib
import mmap


cdef enum:
    HUGE_PAGE = 1 << 21


cdef Kernel[3] USABLE
KERNELS = tuple([USABLE[index].name.decode() for index in range(usable_kernels(USABLE))])
# The sizes that a net's shape may have.
SIZES = {
    "width": range(WIDTH_STEP, MAX_WIDTH + 1, WIDTH_STEP),
    "hidden": range(HIDDEN_STEP, MAX_HIDDEN + 1, HIDDEN_STEP),
    "stages": range(STAGES, STAGES + 1),
    "turns": range(TURNS, TURNS + 1),
    "categories": range(FOR_NECTAR, CATEGORIES + 1),
    "denial": range(2),
}
UNITS = {"sum": SUM_ONE, "feature": FEATURE_ONE, "weight": WEIGHT_ONE, "points": POINTS_PER_UNIT}


cdef class Net:
    """All zeros until its arrays are filled."""

    def __cinit__(self, dict shape not None):
        cdef Weights* net = &self.weights
        if not all([shape[name] in sizes for name, sizes in SIZES.items()]):
            raise ValueError(f"no kernel runs the shape {shape}")
        self.shape = dict(shape)
        net.width, net.units = shape["width"], shape["hidden"]
        net.features, net.category_count = net.width // 2, shape["categories"]
        net.has_denial = shape["denial"]
        self._arrays = _allocate({
            "rows": ("h", INPUTS * net.width),
            "hidden": ("h", STAGES * net.features * net.units),
            "direct": ("h", TURNS * net.features),
            "categories": ("h", STAGES * net.category_count * net.features),
            "output": ("h", TURNS * net.units),
            "hidden_bias": ("i", STAGES * net.units),
            "output_bias": ("f", TURNS),
            "category_bias": ("f", TURNS * net.category_count),
            "spread": ("f", TABLE_SIZES * 2 * TURNS),
            "denial": ("h", net.has_denial * STAGES * net.features),
            "usual_denial": ("f", net.has_denial * TABLE_SIZES * TURNS),
        })
        net.rows, net.hidden = <int16_t*>self.address("rows"), <int16_t*>self.address("hidden")
        net.direct, net.output = <int16_t*>self.address("direct"), <int16_t*>self.address("output")
        net.categories = <int16_t*>self.address("categories")
        if net.has_denial:
            net.denial = <int16_t*>self.address("denial")
            net.usual_denial = <float*>self.address("usual_denial")
        net.hidden_bias = <int32_t*>self.address("hidden_bias")
        net.output_bias = <float*>self.address("output_bias")
        net.category_bias = <float*>self.address("category_bias")
        net.spread = <float*>self.address("spread")
        self.use_kernel(KERNELS[len(KERNELS) - 1])

    def use_kernel(self, name):
        self.weights.kernel = USABLE[<int>KERNELS.index(name)]

    def arrays(self):
        """Writable views of the weights, by name."""
        return dict(self._arrays)

    cdef void* address(self, str name):
        cdef unsigned char[::1] array = self._arrays[name].cast("B")
        return &array[0]


cdef dict _allocate(dict sizes):
    """Arrays of the given types and lengths, one after another from the start of a huge page."""
    lengths = {name: (2 if code == "h" else 4) * count for name, (code, count) in sizes.items()}
    memory = memoryview(_zeros(sum(lengths.values()) + 2 * HUGE_PAGE))
    cdef unsigned char[::1] first = memory
    start, arrays = HUGE_PAGE - <uintptr_t>&first[0] % HUGE_PAGE, {}
    for name, length in lengths.items():
        arrays[name] = memory[start : start + length].cast(sizes[name][0])
        start += length
    return arrays


cdef _zeros(size_t size):
    """On huge pages where the system has them: rows are read from all over the net."""
    if not hasattr(mmap, "MADV_HUGEPAGE"):
        return mmap.mmap(-1, size)
    memory = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    with contextlib.suppress(OSError):
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memory
