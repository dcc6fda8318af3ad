"""One measure after two turns, in the same worlds."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from stockfinch.coach.reasons._types import Contrast

_World = TypeVar("_World")
Pair = tuple[Sequence[_World], Sequence[_World]]  # after the best turn, and after the other

_ERRORS = 2  # in half of a 95% interval


def contrast(worlds: Pair[_World], measure: Callable[[_World], float]) -> Contrast:
    best, other = (list(map(measure, each)) for each in worlds)
    count = len(best)
    gain = (sum(best) - sum(other)) / count
    squares = sum((one - two - gain) ** 2 for one, two in zip(best, other, strict=True))
    error = _ERRORS * math.sqrt(squares / max(1, count - 1) / count)
    return Contrast(sum(best) / count, sum(other) / count, error)
