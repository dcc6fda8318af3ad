"""The threads of a search, which share out simulations in short jobs."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from stockfinch.search.net._net import Net
from stockfinch.search.tree._mean_trials import AnyTrials, MeanTrials
from stockfinch.search.tree._worker import Worker

# A search can be stopped between jobs.
_JOB_SECONDS = 0.001
_FIRST_GUESS_SECONDS = 0.0003

_Job = tuple[AnyTrials, int, int]


class ThreadPool:
    """The calling thread works too, as ``leader``."""

    def __init__(self, net: Net, threads: int) -> None:
        self.leader, *self._helpers = (Worker(net) for _ in range(threads))
        self.threads = threads
        self._executor = ThreadPoolExecutor(threads - 1, "search") if self._helpers else None
        self.reset()

    def reset(self, net: Net | None = None) -> None:
        for worker in (self.leader, *self._helpers):
            worker.reset(net)
        self.nodes = 0
        self._busy_seconds = 0.0

    @property
    def seconds_a_node(self) -> float:
        """For the whole pool, as measured since the reset."""
        return (self._busy_seconds + _FIRST_GUESS_SECONDS / self.threads) / (self.nodes + 1)

    def advance(self, field: Sequence[AnyTrials], end: int, must_stop: Callable[[], bool]) -> bool:
        """Bring all the trials up to ``end`` worlds; or none of them, if stopped meanwhile."""
        started = time.perf_counter()
        size = max(1, int(_JOB_SECONDS / (self.seconds_a_node * self.threads)))
        jobs = [
            (trials, first, min(first + size, end))
            for trials in field
            for first in range(trials.known, end, size)
        ]
        queue = iter(jobs)
        helpers = self._helpers[: max(0, len(jobs) - 1)]
        shifts = [
            self._executor.submit(_work, h, queue, must_stop) for h in helpers if self._executor
        ]
        try:
            done = _work(self.leader, queue, must_stop)
        finally:
            # After Ctrl-C too: no helper may go on writing into the trials.
            for _ in queue:
                pass
            helped = sum(shift.result() for shift in shifts)
        self.nodes += done + helped
        if jobs:
            self._busy_seconds += time.perf_counter() - started
        if done + helped < sum(last - first for _, first, last in jobs):
            return False
        for trials in field:
            trials.count_up_to(end)
        return True


def _work(worker: Worker, queue: Iterator[_Job], must_stop: Callable[[], bool]) -> int:
    done = 0
    for trials, first, end in queue:
        if must_stop():
            break
        if isinstance(trials, MeanTrials):
            trials.simulate(worker, first, end)
        else:
            worker.simulate(trials, first, end)
        done += end - first
    return done
