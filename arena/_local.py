"""Plays games on this machine, with joblib."""

import atexit
import contextlib
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection

from joblib import Parallel, delayed
from joblib.parallel import LokyBackend

from stockfinch.arena._referee import Played, play_game
from stockfinch.arena._schedule import Pairing
from stockfinch.arena._settings import Settings
from stockfinch.arena._stable import Stable

_CLOSING_SECONDS = 30
_MOST_JOBS_ON_WINDOWS = 60  # it waits on at most 63 handles, and joblib needs three

# What a worker process holds from one game to the next.
_worker: tuple[Settings, Stable]


def play_locally(
    settings: Settings, pairings: Iterable[Pairing], log: bool, jobs: int
) -> Generator[Played, None, None]:
    """Yield the games in order. Closing the generator stops every process that it started."""
    if jobs == 1:
        with Stable(settings, log) as stable:
            yield from (play_game(settings, pairing, stable) for pairing in pairings)
        return
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    parallel = Parallel(
        jobs, backend=_Workers(settings, log), return_as="generator", max_nbytes=None
    )
    with warnings.catch_warnings():
        # An SPRT that is decided has no use for the games still under way.
        warnings.filterwarnings("ignore", ".*adjusting the input task iterator")
        try:
            # Workers inherit the hold, and lift it once they are fit to hear Ctrl-C quietly.
            _hold_ctrl_c(True)
            try:
                games = parallel(delayed(_play_in_worker)(pairing) for pairing in pairings)
            finally:
                _hold_ctrl_c(False)
            yield from games
        except BrokenExecutor:
            raise ChildProcessError("a worker process died, perhaps for lack of memory") from None


class _Workers(LokyBackend):  # type: ignore[misc]
    """Worker processes that close their engines before they go, even if this process is killed.

    Each worker watches one pipe, which ends when this process closes it or dies. It then closes
    its engines and its end of a second pipe, which so ends when every worker is done. A third ends
    only with this process, and with it any worker that is left.
    """

    def __init__(self, settings: Settings, log: bool) -> None:
        watched, self._running = multiprocessing.Pipe(duplex=False)
        self._all_closed, self._closed = multiprocessing.Pipe(duplex=False)
        parent_alive, self._alive = multiprocessing.Pipe(duplex=False)
        pipes = watched, self._closed, parent_alive
        super().__init__(initializer=_start_worker, initargs=(settings, log, *pipes))

    def abort_everything(self, ensure_ready: bool = True) -> None:
        if not self._running.closed:
            self._running.close()
            self._closed.close()
            with contextlib.suppress(BrokenPipeError):  # how Windows tells of a pipe's end
                self._all_closed.poll(_CLOSING_SECONDS)
            super().abort_everything(ensure_ready=False)

    def terminate(self) -> None:
        self.abort_everything()
        super().terminate()


def _start_worker(
    settings: Settings, log: bool, watched: Connection, closed: Connection, parent_alive: Connection
) -> None:
    global _worker
    stable = Stable(settings, log)
    _worker = settings, stable
    for number in (signal.SIGINT, signal.SIGTERM):
        # Stopping is the main process's business. Engines would inherit SIG_IGN, but not this.
        signal.signal(number, lambda *_: None)
    _hold_ctrl_c(False)
    atexit.register(stable.close)  # joblib retires a worker that has long been idle

    def close_when_dismissed() -> None:
        with contextlib.suppress(EOFError):
            watched.recv_bytes()
        stable.close()
        closed.close()
        with contextlib.suppress(EOFError):
            parent_alive.recv_bytes()
        os._exit(1)

    threading.Thread(target=close_when_dismissed, daemon=True).start()


def _hold_ctrl_c(hold: bool) -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, hold)
    else:
        if hold:
            resource_tracker.ensure_running()  # starting it later would lift the hold
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, [signal.SIGINT])


def _play_in_worker(pairing: Pairing) -> Played:
    settings, stable = _worker
    return play_game(settings, pairing, stable)
