"""The first layer in training: shared rows, from which each input's row is mixed."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import splu

from stockfinch.search.internal import BLOCKS, INPUT_COUNT, UNITS, Net
from stockfinch.training._arrays import collect
from stockfinch.training._schedule import Schedule
from stockfinch.training._sharing import own_rows, sharing_matrix
from stockfinch.training._slab import SHAPE, SLAB_WIDTH, Slab
from stockfinch.training._worker import Worker

CLOCK = BLOCKS["clock"]

_WIDTH = SHAPE["width"]
# Only these start at random. Other inputs have no effect until they have been learnt.
_SEEDED_BLOCKS = ("clock", "phase", "row-length", "eggs", "room", "food", "hand-size")
_FRESH_SPREAD, _FRESH_GATE = 0.05, 0.3
_LEAST_MEAN = 0.03  # a shared row that is rarer than this is not centred
_MOST_STEPS_BETWEEN_CENTRINGS = 256


class FirstLayer:
    """Works on the arrays of ``state`` in place.

    Each shared row is centred: a clock input takes away its mean share at that point of the game.
    Otherwise a step would move all the rows that are usually on in the same way, and overshoot.
    """

    def __init__(self, net: Net, state: Mapping[str, NDArray[Any]], is_base: bool) -> None:
        self._state, self._inputs, self._sharing = state, own_rows(is_base), sharing_matrix(is_base)
        arrays = zip(state["rows"], state["rows.square"], strict=True)
        self._slabs = [Slab(net, number, *parts) for number, parts in enumerate(arrays)]
        self._mix_sharing()
        for slab in self._slabs:
            slab.copy_to_net(self._by_rows)

    def step(self, pool: Executor, workers: Sequence[Worker], schedule: Schedule) -> None:
        """Apply the workers' gradients and clear them."""
        number = int(self._state["steps"])
        step = {
            "rate": schedule.rate,
            "shrink": 1 - schedule.rate * schedule.weight_decay,
            "forgetting": schedule.forgetting,
            "damping": schedule.damping,
        }

        def step_slab(slab: Slab) -> None:
            for worker in workers:
                slab.take_gradient(worker.input_gradient, worker.touched_inputs)
            slab.step(self._by_columns, step)
            slab.copy_to_net(self._by_rows)

        counts = collect([worker.input_counts for worker in workers])
        self._state["counts"][...] += counts[:, self._inputs]
        if number.bit_count() == 1 or number % _MOST_STEPS_BETWEEN_CENTRINGS == 0:
            self._centre()
        list(pool.map(step_slab, self._slabs))
        for worker in workers:
            worker.touched_inputs.fill(0)

    def _centre(self) -> None:
        """Take up the latest means, and leave the net as it is."""
        counts = self._state["counts"]
        samples = counts[:, CLOCK].sum(axis=1, keepdims=True)
        counts[:, : CLOCK.stop] = 0
        means = counts / np.maximum(samples, 1) @ self._sharing[self._inputs]
        means[abs(means) < _LEAST_MEAN] = 0
        for rows in self._state["rows"]:
            rows[CLOCK] += (means - self._state["centres"]).astype(np.float32) @ rows
        self._state["centres"][...] = means
        self._mix_sharing()
        counts.fill(0)

    def _mix_sharing(self) -> None:
        clocks = sparse.eye(INPUT_COUNT, len(CLOCK), -CLOCK.start, np.float32)
        centred = self._sharing - clocks @ sparse.csr_array(self._state["centres"])
        self._by_rows = sparse.csr_array(centred)
        self._by_rows.indices = self._by_rows.indices.astype(np.int32)
        self._by_rows.indptr = self._by_rows.indptr.astype(np.int32)
        self._by_columns = self._by_rows.tocsc()


def fresh_rows(random: np.random.Generator, is_base: bool) -> dict[str, NDArray[Any]]:
    inputs = own_rows(is_base)
    rows = np.zeros((sharing_matrix(is_base).shape[1], _WIDTH), np.float32)
    for name in _SEEDED_BLOCKS:
        own = np.flatnonzero(np.isin(inputs, BLOCKS[name]))
        rows[own] = random.normal(0, _FRESH_SPREAD, (len(own), _WIDTH))
    rows[CLOCK, : _WIDTH // 2] += _FRESH_GATE  # one of these is always on, so the gates start open
    return {
        "rows": _in_slabs(rows),
        "centres": np.zeros((len(CLOCK), len(rows)), np.float32),
        "counts": np.zeros((len(CLOCK), len(inputs)), np.int32),  # since the last centring
    }


def rows_of(net: Net, is_base: bool) -> NDArray[np.float32]:
    """The smallest shared rows that add up to a net's.

    So an input that the net never learnt, such as a new bird, starts out like its kin.
    """
    weights = np.asarray(net.arrays()["rows"]).reshape(INPUT_COUNT, _WIDTH)
    learnt = np.intersect1d(np.flatnonzero(weights.any(axis=1)), own_rows(is_base)[1:])
    sharing = sharing_matrix(is_base)[learnt].astype(np.float64)
    gram = splu(sparse.csc_array(sharing @ sharing.T))
    return _in_slabs((sharing.T @ gram.solve(weights[learnt] / UNITS["sum"])).astype(np.float32))


def _in_slabs(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.stack(np.hsplit(rows, _WIDTH // SLAB_WIDTH))
