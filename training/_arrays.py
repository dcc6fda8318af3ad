"""The arrays that the learner shares with its workers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_CACHE_LINE = 64


def aligned(array: NDArray[Any]) -> NDArray[Any]:
    """A copy that vector loads can read without straddling cache lines."""
    memory = np.empty(array.nbytes + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    copy = memory[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def collect(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """Return the sum of the arrays, and clear them."""
    total = arrays[0].copy()
    for array in arrays[1:]:
        total += array
    for array in arrays:
        array.fill(0)
    return total
