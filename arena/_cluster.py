"""Plays games on a Dask cluster.

A task is a batch of games that starts its own bots and closes them. Workers so hold nothing
between tasks, and Dask can hand a lost worker's batch to another.
"""

import importlib.metadata
import itertools
import logging
import sys
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from typing import Any, Self

from stockfinch.arena._referee import Played, play_game
from stockfinch.arena._schedule import Pairing
from stockfinch.arena._settings import Settings, printable
from stockfinch.arena._stable import Stable
from stockfinch.engine import InputError

_CONNECT_SECONDS = 10
_TASKS_PER_THREAD = 3
# Long enough that starting the bots costs little, and short enough to lose or wait for.
_BATCH_SECONDS = 5
_LARGEST_BATCH = 256


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs Dask: pip install 'stockfinch[dask]'") from None
        # Dask notes a send to a lost scheduler with a traceback. The run says so in its own words.
        logging.getLogger("distributed.batched").setLevel(logging.WARNING)
        self._address = printable(address)
        self._fit_workers: set[str] = set()
        try:
            self._client: Any = Client(  # type: ignore[no-untyped-call]
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise InputError(f"no Dask scheduler answers at {self._address}: {error}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        # Closing cuts short any attempt to reconnect, which Dask logs with a traceback.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        self._client.close()

    def check(self, settings: Settings) -> None:
        """Raise ``InputError`` unless every machine fits, and every worker can start every bot."""
        try:
            version = self._client.run_on_scheduler(importlib.metadata.version, "stockfinch")
        except importlib.metadata.PackageNotFoundError as error:
            version = error
        _check_version(f"the scheduler at {self._address}", version)
        if not self._client.nthreads():
            print(f"Waiting for a worker to join {self._address}.", file=sys.stderr)
            self._client.wait_for_workers(1)
        workers = self._checked_workers()
        trials = {
            worker: self._client.submit(
                _try_bots, settings, workers=[worker], allow_other_workers=True, pure=False
            )
            for worker in workers
        }
        for worker, trial in trials.items():
            try:
                trial.result()
            except (InputError, OSError) as error:
                raise InputError(f"on worker {worker}: {error}") from None

    def play(
        self, settings: Settings, pairings: Iterable[Pairing], log: bool
    ) -> Generator[Played, None, None]:
        """Yield the games in order. Raises ``ChildProcessError`` or ``ConnectionError``."""
        try:
            yield from self._play(settings, iter(pairings), log)
        except InputError as error:
            raise ChildProcessError(str(error)) from None
        except ChildProcessError:
            raise
        except Exception as error:
            # Dask raises one of many errors for this, by what it was doing at the time.
            if self._client.status != "running" or isinstance(error, OSError | CancelledError):
                raise ConnectionError(f"the scheduler at {self._address} was lost") from None
            raise

    def _play(self, settings: Settings, waiting: Iterator[Pairing], log: bool) -> Iterator[Played]:
        size, workers = 1, self._checked_workers()
        tasks: deque[Any] = deque()
        while True:
            room = _TASKS_PER_THREAD * max(1, sum(workers.values()))
            while len(tasks) < room and (batch := list(itertools.islice(waiting, size))):
                tasks.append(self._client.submit(_play_batch, settings, batch, log, pure=False))
            if not tasks:
                return
            task = tasks.popleft()
            failure = task.exception()
            workers = self._checked_workers()  # one that has just joined may have played these
            if task.status == "error":
                raise ChildProcessError(_told(failure))
            games, seconds = task.result()
            fitting = int(_BATCH_SECONDS * len(games) / seconds)
            size = max(1, min(fitting, 2 * len(games), _LARGEST_BATCH))
            yield from games

    def _checked_workers(self) -> dict[str, int]:
        """The threads of each worker. Raises ``InputError`` if one has another Stockfinch."""
        workers: dict[str, int] = self._client.nthreads()
        if new := list(workers.keys() - self._fit_workers):
            ask = importlib.metadata.version, "stockfinch"
            for worker, version in self._client.run(*ask, workers=new, on_error="return").items():
                # Any other error is from a worker that is leaving.
                if isinstance(version, str | importlib.metadata.PackageNotFoundError):
                    _check_version(f"worker {worker}", version)
                    self._fit_workers.add(worker)
        return workers


def _check_version(machine: str, version: str | Exception) -> None:
    ours = importlib.metadata.version("stockfinch")
    if version != ours:
        theirs = f"Stockfinch {version}" if isinstance(version, str) else "no Stockfinch"
        raise InputError(f"{machine} has {theirs}, and this is {ours}")


def _told(failure: BaseException) -> str:
    from distributed import KilledWorker

    if isinstance(failure, KilledWorker):
        return "several workers died on the same games"
    kind = "" if isinstance(failure, InputError) else f"{type(failure).__name__}: "
    return f"a worker failed: {kind}{failure}"


def _try_bots(settings: Settings) -> None:
    with Stable(settings) as stable:
        stable.start(range(len(settings.bots)))


def _play_batch(settings: Settings, batch: list[Pairing], log: bool) -> tuple[list[Played], float]:
    started = time.perf_counter()
    with Stable(settings, log) as stable:
        # A worker that joined late and lacks an engine must stop the run, and not lose its games.
        stable.start({entrant for pairing in batch for entrant in pairing.entrants})
        games = [play_game(settings, pairing, stable) for pairing in batch]
    return games, time.perf_counter() - started
