"""The net in floating point, with its optimiser's state, and its fixed-point copy for play."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stockfinch.engine import InputError
from stockfinch.search.internal import SIZES, UNITS, Net
from stockfinch.training._arrays import aligned, collect
from stockfinch.training._first_layer import CLOCK, FirstLayer, fresh_rows, rows_of
from stockfinch.training._schedule import Schedule
from stockfinch.training._slab import SHAPE
from stockfinch.training._worker import Worker

_FEATURES, _HIDDEN = SHAPE["width"] // 2, SHAPE["hidden"]
_STAGES, _TURNS, _TABLE_SIZES = SHAPE["stages"], SHAPE["turns"], 4
# The heads are all that follows the first layer. For each: its fixed-point unit, and its share of
# the rate. Weights with many inputs take smaller steps, and the last biases larger ones.
_HEADS = {
    "hidden": (UNITS["weight"], 0.4),
    "direct": (UNITS["weight"], 0.3),
    "categories": (UNITS["weight"], 0.3),
    "output": (UNITS["weight"], 0.5),
    "hidden_bias": (UNITS["feature"] * UNITS["weight"], 1.0),
    "output_bias": (UNITS["points"], 4.0),
    "category_bias": (UNITS["points"], 4.0),
}
_LARGEST_WEIGHT = 7.99
_SPREAD_MEMORY = 0.999


class Model:
    """``state`` holds all that training needs in order to go on."""

    def __init__(self, state: Mapping[str, NDArray[Any]]) -> None:
        self.state = {name: aligned(array) for name, array in state.items()}
        categories = state["category_bias"].shape[1]
        self.net = Net(SHAPE | {"categories": categories})
        self._fixed = {name: np.asarray(view) for name, view in self.net.arrays().items()}
        self._first_layer = FirstLayer(self.net, self.state, categories == _categories(True))
        self._copy_heads_to_net()

    def worker(self) -> Worker:
        return Worker(self.net, {name: self.state[name] for name in _HEADS}, len(CLOCK))

    def step(self, pool: Executor, workers: Sequence[Worker], schedule: Schedule) -> None:
        """Apply the workers' gradients and clear them.

        This is RMSProp. With momentum, forecasts that learn from each other swing to and fro.
        """
        state = self.state
        state["steps"] += 1
        self._first_layer.step(pool, workers, schedule)
        for name, (_, share) in _HEADS.items():
            gradient = collect([worker.gradients[name] for worker in workers])
            square = state[f"{name}.square"]
            square += schedule.forgetting * (gradient * gradient + 1e-8 - square)
            change = gradient / np.sqrt(square)
            if not name.endswith("bias"):
                change += schedule.weight_decay * state[name]
            state[name] -= schedule.rate * share * change
        state["errors"] *= _SPREAD_MEMORY
        state["errors"] += collect([worker.outcome_errors for worker in workers])
        self._copy_heads_to_net()

    def _copy_heads_to_net(self) -> None:
        for name, (scale, _) in _HEADS.items():
            values, fixed = self.state[name], self._fixed[name]
            if fixed.dtype == np.int16:
                np.clip(values, -_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=values)
            if name == "hidden":  # the kernels read the weights of neighbouring features together
                pairs = np.rint(values * scale).astype(np.int16).view(np.int32)
                fixed.view(np.int32)[:] = pairs.transpose(0, 2, 1).ravel()
            else:
                fixed[:] = (
                    values * scale if fixed.dtype.kind == "f" else np.rint(values * scale)
                ).ravel()
        squares, counts = self.state["errors"]
        self._fixed["spread"][:] = np.sqrt((squares + 100) / (counts + 1)).ravel()


def fresh_state(seed: int, is_base: bool = True) -> dict[str, NDArray[Any]]:
    random, categories = np.random.default_rng(seed), _categories(is_base)
    heads = {
        "hidden": random.normal(0, _FEATURES**-0.5, (_STAGES, _HIDDEN, _FEATURES)),
        "direct": np.tile(random.normal(0, 0.02, _FEATURES), (_TURNS, 1)),
        "categories": np.zeros((_STAGES, categories, _FEATURES)),
        "output": np.tile(random.normal(0, 0.1, _HIDDEN), (_TURNS, 1)),
        "hidden_bias": np.full((_STAGES, _HIDDEN), 0.1),
        "output_bias": np.arange(_TURNS) * 2.0 / UNITS["points"],
        "category_bias": np.zeros((_TURNS, categories)),
    }
    state: dict[str, NDArray[Any]] = fresh_rows(random, is_base)
    state |= {name: values.astype(np.float32) for name, values in heads.items()}
    for name in ("rows", *heads):
        state[f"{name}.square"] = np.zeros_like(state[name])
    state["steps"] = np.zeros((), np.int64)
    state["errors"] = np.zeros((2, _TABLE_SIZES, 2, _TURNS))
    return state


def take_weights(state: dict[str, NDArray[Any]], net: Net, is_base: bool) -> None:
    """Make a fresh state go on from a net."""
    if not SHAPE.items() <= net.shape.items():
        raise InputError(f"only a net of the shape {SHAPE} can be trained further")
    arrays = {name: np.asarray(view) for name, view in net.arrays().items()}
    pairs = arrays["hidden"].view(np.int32).reshape(_STAGES, -1, _HIDDEN).transpose(0, 2, 1)
    arrays["hidden"] = pairs.copy().view(np.int16)
    state["rows"] = rows_of(net, is_base)
    for name, (scale, _) in _HEADS.items():
        values = state[name]
        if name.startswith("categor"):  # the two nets may differ in nectar
            given = arrays[name].reshape(len(values), -1, *values.shape[2:])[:, : values.shape[1]]
            values[:, : given.shape[1]] = given / scale
        else:
            values[...] = arrays[name].reshape(values.shape) / scale


def _categories(is_base: bool) -> int:
    return SIZES["categories"][0 if is_base else -1]
