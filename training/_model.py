"""The net in floating point, with its optimiser's state, and its fixed-point copy for play."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stockfinch.engine import InputError
from stockfinch.search.internal import SIZES, Net
from stockfinch.training._arrays import aligned, collect
from stockfinch.training._first_layer import CLOCK, FirstLayer, fresh_rows, rows_of
from stockfinch.training._heads import (
    HEADS,
    copy_heads_from_net,
    copy_heads_to_net,
    fresh_heads,
    step_head,
)
from stockfinch.training._schedule import Schedule
from stockfinch.training._slab import SHAPE
from stockfinch.training._worker import Worker

_TABLE_SIZES = 4
_STATISTICS_MEMORY = 0.999


class Model:
    """``state`` holds all that training needs in order to go on."""

    def __init__(self, state: Mapping[str, NDArray[Any]]) -> None:
        self.state = {name: aligned(array) for name, array in state.items()}
        categories = state["category_bias"].shape[1]
        self.net = Net(SHAPE | {"categories": categories, "denial": 1})
        self._first_layer = FirstLayer(self.net, self.state, categories == _categories(True))
        self._copy_to_net()

    def worker(self) -> Worker:
        return Worker(self.net, {name: self.state[name] for name in HEADS}, len(CLOCK))

    def step(self, pool: Executor, workers: Sequence[Worker], schedule: Schedule) -> None:
        """Apply the workers' gradients and clear them."""
        state = self.state
        state["steps"] += 1
        self._first_layer.step(pool, workers, schedule)
        for name in HEADS:
            step_head(
                state, name, collect([worker.gradients[name] for worker in workers]), schedule
            )
        state["errors"] *= _STATISTICS_MEMORY
        state["errors"] += collect([worker.outcome_errors for worker in workers])
        state["denials"] *= _STATISTICS_MEMORY
        state["denials"] += collect([worker.forecast_denials for worker in workers])
        self._copy_to_net()

    def _copy_to_net(self) -> None:
        copy_heads_to_net(self.state, self.net)
        squares, counts = self.state["errors"]
        np.asarray(self.net.arrays()["spread"])[:] = np.sqrt((squares + 100) / (counts + 1)).ravel()
        totals, counts = self.state["denials"]
        np.asarray(self.net.arrays()["usual_denial"])[:] = (totals / np.maximum(counts, 1)).ravel()


def fresh_state(seed: int, is_base: bool = True) -> dict[str, NDArray[Any]]:
    random = np.random.default_rng(seed)
    state: dict[str, NDArray[Any]] = fresh_heads(random, _categories(is_base))
    state |= fresh_rows(random, is_base)
    state["rows.square"] = np.zeros_like(state["rows"])
    state["steps"] = np.zeros((), np.int64)
    state["errors"] = np.zeros((2, _TABLE_SIZES, 2, SHAPE["turns"]))
    state["denials"] = np.zeros((2, _TABLE_SIZES, SHAPE["turns"]))
    return state


def take_weights(state: dict[str, NDArray[Any]], net: Net, is_base: bool) -> None:
    """Make a fresh state go on from a net."""
    if not SHAPE.items() <= net.shape.items():
        raise InputError(f"only a net of the shape {SHAPE} can be trained further")
    state["rows"] = rows_of(net, is_base)
    copy_heads_from_net(state, net)
    if net.shape["denial"]:
        state["denials"][0].flat = np.asarray(net.arrays()["usual_denial"])
        state["denials"][1] = 1


def _categories(is_base: bool) -> int:
    return SIZES["categories"][0 if is_base else -1]
