"""A checkpoint is a NumPy archive of all that a run needs in order to go on."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stockfinch.engine import InputError
from stockfinch.training._sharing import blocks_of_rows

CHECKPOINT_VERSION = 3

# What version 3 added.
_NEW_BLOCKS = ("extra-play", "goal-laying")
_NEW_ARRAYS = ("denial", "denial.square", "denials", ".moment", ".basis")
_ARRAYS_BY_ROW = ("rows", "rows.square", "centres", "counts")  # along their second axis

Arrays = dict[str, NDArray[Any]]


def encode_checkpoint(state: Mapping[str, NDArray[Any]]) -> bytes:
    archive = io.BytesIO()
    np.savez(archive, allow_pickle=False, **state)
    return archive.getvalue()


def decode_checkpoint(content: bytes, file: Path, fresh: Arrays, is_base: bool) -> Arrays:
    """``fresh`` is the state with which a new run of the same settings would start."""
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as archive:
            if int(archive["version"]) > CHECKPOINT_VERSION:
                raise InputError(f"{file}: is from a newer Stockfinch")
            stored = {"rules": np.array("{}"), "from_net": np.array(False)} | dict(archive)
        if str(stored["rules"]) != str(fresh["rules"]):
            raise InputError(
                f"{file}: this run has other rules; give the same expansions as before"
            )
        if stored["version"] < CHECKPOINT_VERSION:
            stored |= _upgrades(stored, fresh, is_base)
        state = {name: stored[name] for name in fresh}
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        raise InputError(f"{file}: is damaged, or is not a training checkpoint") from None
    for name, array in state.items():
        shape = array.shape[:1] + fresh[name].shape[1:] if name == "curve" else fresh[name].shape
        if array.shape != shape or array.dtype != fresh[name].dtype:
            raise InputError(f"{file}: its {name} does not fit this Stockfinch's net")
    if state["seed"] != fresh["seed"]:
        raise InputError(f"{file}: this run has the seed {state['seed']}, not {fresh['seed']}")
    return state


def _upgrades(stored: Arrays, fresh: Arrays, is_base: bool) -> Arrays:
    """New weights are zero, so the run goes on from the net that it had."""
    upgrades = {name: fresh[name] for name in fresh if name.endswith((*_NEW_ARRAYS, "version"))}
    is_old = ~np.isin(blocks_of_rows(is_base), _NEW_BLOCKS)
    for name in _ARRAYS_BY_ROW:
        upgrades[name] = np.zeros_like(fresh[name])
        upgrades[name][:, is_old[: fresh[name].shape[1]]] = stored[name]
    return upgrades
