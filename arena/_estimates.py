"""Means with 95% intervals. The games of one deal share their luck, so the deal is the sample."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    """The bounds are None where there are too few deals for an interval."""

    value: float
    low: float | None
    high: float | None


def critical_value(deals: int) -> float:
    """How many standard errors an interval reaches each way, by Student's t."""
    return float(stdtrit(deals - 1, (1 + CONFIDENCE) / 2))


def by_deal(deals: Integers, values: Floats) -> tuple[Floats, Floats]:
    """The sum and the number of the values in each deal that has any."""
    _, index = np.unique(deals, return_inverse=True)
    return np.bincount(index, values).astype(float), np.bincount(index).astype(float)


def mean(sums: Floats, counts: Floats) -> Estimate | None:
    """The mean of all values, from their sum and number in each deal."""
    if len(sums) == 0:
        return None
    value = float(sums.sum() / counts.sum())
    return Estimate(value, *_bounds(sums, counts)) if len(sums) > 1 else Estimate(value, None, None)


def share(sums: Floats, counts: Floats) -> Estimate | None:
    """The same for values from 0 to 1.

    The interval counts one more deal all won and one all lost, in the manner of Agresti and
    Caffo. Without them, a clean sweep or a run of ties would claim to be certain.
    """
    if len(sums) == 0:
        return None
    value, size = float(sums.sum() / counts.sum()), counts.mean()
    low, high = _bounds(np.append(sums, [0, size]), np.append(counts, [size, size]))
    return Estimate(value, max(0.0, min(value, low)), min(1.0, max(value, high)))


def _bounds(sums: Floats, counts: Floats) -> tuple[float, float]:
    deals, value = len(sums), float(sums.sum() / counts.sum())
    variance = np.square(sums - value * counts).sum() * deals / (deals - 1)
    reach = critical_value(deals) * math.sqrt(variance) / float(counts.sum())
    return value - reach, value + reach
