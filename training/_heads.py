"""All that follows the first layer: its weights in floating point, and how they are stepped."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stockfinch.search.internal import UNITS, Net
from stockfinch.training._schedule import Schedule
from stockfinch.training._slab import SHAPE

_FEATURES, _HIDDEN = SHAPE["width"] // 2, SHAPE["hidden"]
_STAGES, _TURNS = SHAPE["stages"], SHAPE["turns"]
_LARGEST_WEIGHT = 7.99
_MOMENT_MEMORY = 0.97
_MOST_STEPS_BETWEEN_ROTATIONS = 32

State = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Head:
    unit: float  # in fixed point
    share: float  # of the rate
    reads_features: bool = False


# Weights with many inputs take smaller steps, and the last biases larger ones.
HEADS = {
    "hidden": Head(UNITS["weight"], 0.4, reads_features=True),
    "direct": Head(UNITS["weight"], 0.3, reads_features=True),
    "categories": Head(UNITS["weight"], 0.3, reads_features=True),
    "denial": Head(UNITS["weight"], 1.8, reads_features=True),
    "output": Head(UNITS["weight"], 0.5),
    "hidden_bias": Head(UNITS["feature"] * UNITS["weight"], 1.0),
    "output_bias": Head(UNITS["points"], 4.0),
    "category_bias": Head(UNITS["points"], 4.0),
}


def fresh_heads(random: np.random.Generator, categories: int) -> dict[str, NDArray[np.float32]]:
    heads = {
        "hidden": random.normal(0, _FEATURES**-0.5, (_STAGES, _HIDDEN, _FEATURES)),
        "direct": np.tile(random.normal(0, 0.02, _FEATURES), (_TURNS, 1)),
        "categories": np.zeros((_STAGES, categories, _FEATURES)),
        "denial": np.zeros((_STAGES, _FEATURES)),
        "output": np.tile(random.normal(0, 0.1, _HIDDEN), (_TURNS, 1)),
        "hidden_bias": np.full((_STAGES, _HIDDEN), 0.1),
        "output_bias": np.arange(_TURNS) * 2.0 / UNITS["points"],
        "category_bias": np.zeros((_TURNS, categories)),
    }
    for name, head in HEADS.items():
        heads[f"{name}.square"] = np.zeros_like(heads[name])
        if head.reads_features:
            heads[f"{name}.moment"] = np.zeros((_FEATURES, _FEATURES))
            heads[f"{name}.basis"] = np.eye(_FEATURES)
    return {name: values.astype(np.float32) for name, values in heads.items()}


def step_head(state: State, name: str, gradient: NDArray[Any], schedule: Schedule) -> None:
    """This is RMSProp. With momentum, forecasts that learn from each other swing to and fro."""
    head, square = HEADS[name], state[f"{name}.square"]
    if head.reads_features:
        gradient = _rotated(state, name, gradient)
    square += schedule.forgetting * (gradient * gradient + 1e-8 - square)
    change = gradient / np.sqrt(square)
    if head.reads_features:
        change = change @ state[f"{name}.basis"].T
    if not name.endswith("bias"):
        change += schedule.weight_decay * state[name]
    state[name][...] -= schedule.rate * head.share * change


def _rotated(state: State, name: str, gradient: NDArray[Any]) -> NDArray[Any]:
    """Onto the principal axes of the head's gradients, as in SOAP (Vyas et al., 2024).

    The features rise and fall together, so steps along their own axes would all go one way.
    """
    moment, basis, square = (state[f"{name}.{part}"] for part in ("moment", "basis", "square"))
    rows, step = gradient.reshape(-1, _FEATURES), int(state["steps"])
    moment[...] = _MOMENT_MEMORY * moment + rows.T @ rows
    if step.bit_count() == 1 or step % _MOST_STEPS_BETWEEN_ROTATIONS == 0:
        axes = np.linalg.eigh(moment).eigenvectors
        square[...] = square @ np.square(basis.T @ axes)
        basis[...] = axes
    rotated: NDArray[Any] = gradient @ basis
    return rotated


def copy_heads_to_net(state: State, net: Net) -> None:
    for name, head in HEADS.items():
        values, fixed = state[name], np.asarray(net.arrays()[name])
        if fixed.dtype == np.int16:
            np.clip(values, -_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=values)
        scaled = values * head.unit if fixed.dtype.kind == "f" else np.rint(values * head.unit)
        if name == "hidden":  # the kernels read the weights of neighbouring features together
            pairs = scaled.astype(np.int16).view(np.int32)
            fixed.view(np.int32)[:] = pairs.transpose(0, 2, 1).ravel()
        else:
            fixed[:] = scaled.ravel()


def copy_heads_from_net(state: State, net: Net) -> None:
    """What the net lacks, such as nectar or denial, is left as it is."""
    arrays = {name: np.asarray(view) for name, view in net.arrays().items()}
    pairs = arrays["hidden"].view(np.int32).reshape(_STAGES, -1, _HIDDEN).transpose(0, 2, 1)
    arrays["hidden"] = pairs.copy().view(np.int16)
    for name, head in HEADS.items():
        values = state[name]
        if name.startswith("categor"):
            given = arrays[name].reshape(len(values), -1, *values.shape[2:])[:, : values.shape[1]]
            values[:, : given.shape[1]] = given / head.unit
        elif arrays[name].size:
            values[...] = arrays[name].reshape(values.shape) / head.unit
