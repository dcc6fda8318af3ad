"""A training run in a folder: self-play, checkpoints, the learning curve and the net."""

import contextlib
import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

import numpy as np

from stockfinch.engine import InputError, Ruleset
from stockfinch.engine.internal import (
    BASE_GAME,
    OwnedFile,
    cause_of,
    check_vacant,
    own_folder,
    replace_file,
)
from stockfinch.search.internal import encode_net, load_net, notes_of
from stockfinch.training._checkpoint import CHECKPOINT_VERSION, decode_checkpoint, encode_checkpoint
from stockfinch.training._curve import draw_curve
from stockfinch.training._model import Model, fresh_state, take_weights
from stockfinch.training._schedule import Schedule, rulesets_to_play, schedule_at
from stockfinch.training._worker import Worker

NET_NAME, CHECKPOINT_NAME, CURVE_NAME = "stockfinch.net", "checkpoint.npz", "curve.png"

_CHECKPOINT_SECONDS = 60
_CURVE_POINTS = 100
_USER = "training run"


class Run:
    """Opens the run that a folder holds, or starts one, and owns it until closed."""

    def __init__(
        self, folder: Path, seed: int, ruleset: Ruleset = BASE_GAME, start: Path | None = None
    ) -> None:
        """A new run starts from the net in ``start``, or else from nothing."""
        self._folder, self._seed, self._ruleset = folder, seed, ruleset
        state = fresh_state(seed, ruleset.is_base) | {
            "version": np.array(CHECKPOINT_VERSION),
            "seed": np.array(seed),
            "games": np.array(0),
            "curve": np.zeros((0, 2)),
            "rules": np.array(json.dumps(ruleset.settings)),
            "from_net": np.array(start is not None),
        }
        with contextlib.ExitStack() as files:
            self._checkpoint = files.enter_context(own_folder(folder / CHECKPOINT_NAME, _USER))
            self._net = files.enter_context(OwnedFile(folder / NET_NAME))
            if self._checkpoint.path.exists():
                content = _adopted(self._checkpoint)
                state = decode_checkpoint(content, self._checkpoint.path, state, ruleset.is_base)
                self._adopt_net(int(state["games"]))
            else:
                check_vacant(folder, (NET_NAME, CURVE_NAME), _USER)
                if start:
                    take_weights(state, load_net(start), ruleset.is_base)
            self._model = Model(state)
            self._files = files.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._files.close()

    @property
    def games(self) -> int:
        return int(self._model.state["games"])

    @property
    def mean_score(self) -> float | None:
        """Of the latest two-player games, exploratory moves included."""
        curve = self._model.state["curve"]
        return float(curve[-1, 1]) if len(curve) else None

    def train(self, games: int, jobs: int, on_progress: Callable[[], None]) -> None:
        """Go on until ``games`` have been played in all. A kill loses a minute at most."""
        model = self._model
        workers = [model.worker() for _ in range(jobs)]
        saved, marked = time.monotonic(), self.games
        with ThreadPoolExecutor(jobs) as pool:
            while self.games < games:
                schedule = schedule_at(self.games, games, bool(model.state["from_net"]))
                batch = range(self.games, min(games, self.games + max(schedule.batch, 2 * jobs)))
                self._play(pool, workers, batch, schedule)
                model.step(pool, workers, schedule)
                model.state["games"][...] = batch.stop
                if self.games - marked >= min(games / _CURVE_POINTS, max(self.games / 4, 500)):
                    self._mark_curve(workers)
                    marked = self.games
                if time.monotonic() - saved > _CHECKPOINT_SECONDS:
                    self.save()
                    saved = time.monotonic()
                on_progress()
        self.save()

    def save(self) -> None:
        state = self._model.state
        self._checkpoint.write(encode_checkpoint(state))
        notes = {"games": self.games, "seed": self._seed, **self._ruleset.settings}
        self._net.write(encode_net(self._model.net, notes))
        replace_file(self._folder / CURVE_NAME, draw_curve(state["curve"]))

    def _adopt_net(self, games: int) -> None:
        """A kill can leave the net behind its checkpoint, but never ahead of it."""
        if not self._net.path.exists():
            return
        match notes_of(_adopted(self._net)):
            case {"seed": self._seed, "games": int(played)} if played <= games:
                return
        raise InputError(f"{self._net.path}: is not this checkpoint's net; move it away to go on")

    def _play(
        self, pool: ThreadPoolExecutor, workers: list[Worker], batch: range, schedule: Schedule
    ) -> None:
        games = iter(batch)  # shared, so that a thread with a long game takes fewer
        settings = self._seed, games, rulesets_to_play(self._ruleset), schedule.trace_decay
        for task in [pool.submit(worker.play, *settings) for worker in workers]:
            task.result()

    def _mark_curve(self, workers: list[Worker]) -> None:
        seats = sum(worker.duel_seats for worker in workers)
        if seats:
            point = self.games, sum(worker.duel_points for worker in workers) / seats
            self._model.state["curve"] = np.vstack([self._model.state["curve"], point])
        for worker in workers:
            worker.duel_points = worker.duel_seats = 0


def _adopted(file: OwnedFile) -> bytes:
    try:
        content = file.path.read_bytes()
    except OSError as error:
        raise InputError(f"{file.path}: cannot be read: {cause_of(error)}") from None
    file.adopt(content)
    return content
