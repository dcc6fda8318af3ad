"""The net in floating point, with its optimiser's state, and its fixed-point copy for play."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stockfinch.engine._score import CATEGORIES
from stockfinch.search._blocks import INPUT_COUNT
from stockfinch.search._net import SHAPE, UNITS, Net
from stockfinch.training._arrays import aligned
from stockfinch.training._worker import Worker

_WIDTH, _HIDDEN, _STAGES, _TURNS = (SHAPE[key] for key in ("width", "hidden", "stages", "turns"))
SUM_ONE, WEIGHT_ONE, POINTS_PER_UNIT = UNITS["sum"], UNITS["weight"], UNITS["points"]
_SCALES = {
    "hidden": WEIGHT_ONE,
    "direct": WEIGHT_ONE,
    "categories": WEIGHT_ONE,
    "output": WEIGHT_ONE,
    "hidden_bias": SUM_ONE * WEIGHT_ONE,
    "output_bias": POINTS_PER_UNIT,
    "category_bias": POINTS_PER_UNIT,
}
_LARGEST_WEIGHT = 7.99
_MOMENTUM, _SQUARE_MEMORY = 0.9, 0.998
_SPREAD_MEMORY = 0.995
# Weights with 256 inputs take smaller steps, and biases larger ones.
_RATE_FACTORS = {
    "hidden": 0.15,
    "direct": 0.2,
    "categories": 0.3,
    "output": 0.5,
    "output_bias": 4.0,
    "category_bias": 4.0,
}
_ROW_SPREAD = 0.02  # of fresh weights
# A unit is dormant when its signal is under this share of the mean in its layer.
_DORMANT_SHARE = 0.03


class Model:
    """``state`` holds all that training needs in order to go on."""

    def __init__(self, state: Mapping[str, NDArray[Any]]) -> None:
        self.state = {name: aligned(array) for name, array in state.items()}
        self.parameters = {name: self.state[name] for name in ("rows", *_SCALES)}
        self.net = Net()
        self._fixed = {name: np.asarray(view) for name, view in self.net.arrays().items()}
        self._copy_rows_to_net()
        self._copy_to_net()

    def step(self, workers: Sequence[Worker], rate: float, decay: float) -> None:
        """Apply the workers' gradients and clear them: RMSProp for the sparse rows, else Adam."""
        state, (first, *others) = self.state, workers
        for other in others:
            first.absorb_rows(other)
        first.step_rows(state["rows"], state["rows.square"], state["rows.steps"], rate, decay)
        state["steps"] += 1
        correction = (1 - _SQUARE_MEMORY ** int(state["steps"])) ** 0.5
        for name in _SCALES:
            gradient = _collect([worker.gradients[name] for worker in workers])
            mean, square = state[f"{name}.mean"], state[f"{name}.square"]
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _SQUARE_MEMORY) * (gradient * gradient - square)
            size = rate * correction * _RATE_FACTORS.get(name, 1.0)
            state[name] -= size * mean / np.sqrt(square + 1e-8)
            if name in ("direct", "output"):
                state[f"{name}.signal"] += np.abs(gradient)
        state["errors"] *= _SPREAD_MEMORY
        state["errors"] += _collect([worker.outcome_errors for worker in workers])
        self._copy_to_net()

    def revive(self, random: np.random.Generator) -> None:
        """Start afresh each unit that has hardly fired since the last call (Sokar et al., 2023)."""
        state = self.state
        first, second = state["direct.signal"].sum(axis=0), state["output.signal"]
        dormant = first < _DORMANT_SHARE * first.mean()
        state["rows"][1:, dormant] = random.normal(0, _ROW_SPREAD, (INPUT_COUNT - 1, dormant.sum()))
        # Its old gradients were next to nothing, and would make its first steps huge.
        for name in ("rows", "hidden", "direct", "categories"):
            squares = state[f"{name}.square"]
            squares[..., dormant] = squares.mean(axis=-1, keepdims=True)
        for name in ("hidden", "direct", "categories"):
            state[name][..., dormant] = 0

        dormant = second < _DORMANT_SHARE * second.mean(axis=1, keepdims=True)
        state["hidden"][dormant] = random.normal(0, _WIDTH**-0.5, (dormant.sum(), _WIDTH))
        state["hidden_bias"][dormant], state["output"][dormant] = 0.1, 0
        for name in ("hidden", "hidden_bias", "output"):
            squares = state[f"{name}.square"]
            squares[dormant] = np.broadcast_to(squares.mean(1, keepdims=True), squares.shape)[
                dormant
            ]
        state["direct.signal"][...] = state["output.signal"][...] = 0
        self._copy_rows_to_net()
        self._copy_to_net()

    def _copy_rows_to_net(self) -> None:
        # Rounded just as sf_step_row does it, so that a resumed run goes on with the same net.
        shifted = (self.state["rows"] * SUM_ONE + 32768.5).astype(np.int32)
        self._fixed["rows"][:] = (shifted - 32768).ravel()

    def _copy_to_net(self) -> None:
        for name, scale in _SCALES.items():
            values, fixed = self.state[name], self._fixed[name]
            if fixed.dtype == np.int16:
                np.clip(values, -_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=values)
            if name == "hidden":  # the kernels read the weights of two neighbouring sums together
                pairs = np.rint(values * scale).astype(np.int16).view(np.int32)
                fixed.view(np.int32)[:] = pairs.transpose(0, 2, 1).ravel()
            else:
                fixed[:] = (
                    values * scale if fixed.dtype.kind == "f" else np.rint(values * scale)
                ).ravel()
        squares, counts = self.state["errors"]
        self._fixed["spread"][:] = np.sqrt((squares + 100) / (counts + 1)).ravel()


def fresh_state(seed: int) -> dict[str, NDArray[Any]]:
    random = np.random.default_rng(seed)
    state: dict[str, NDArray[Any]] = {
        "rows": random.normal(0, _ROW_SPREAD, (INPUT_COUNT, _WIDTH)),
        "hidden": random.normal(0, _WIDTH**-0.5, (_STAGES, _HIDDEN, _WIDTH)),
        "direct": np.zeros((_TURNS, _WIDTH)),
        "categories": np.zeros((_STAGES, len(CATEGORIES), _WIDTH)),
        "output": random.normal(0, 0.1, (_STAGES, _HIDDEN)),
        "hidden_bias": np.full((_STAGES, _HIDDEN), 0.1),
        "output_bias": np.arange(_TURNS) * 2.0 / POINTS_PER_UNIT,
        "category_bias": np.zeros((_TURNS, len(CATEGORIES))),
    }
    state["rows"][0] = 0  # the row of "no input"
    for name in list(state):
        state[name] = state[name].astype(np.float32)
        state[f"{name}.square"] = np.zeros_like(state[name])
        if name != "rows":
            state[f"{name}.mean"] = np.zeros_like(state[name])
    for name in ("direct", "output"):
        state[f"{name}.signal"] = np.zeros_like(state[name])
    state["rows.steps"] = np.zeros(INPUT_COUNT, np.int32)
    state["steps"] = np.zeros((), np.int64)
    state["errors"] = np.zeros((2, 2, _TURNS))
    return state


def _collect(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    total = arrays[0].copy()
    for array in arrays[1:]:
        total += array
    for array in arrays:
        array.fill(0)
    return total
