"""Shares a review's time out among its stages, and reports how far it has come."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from stockfinch.search._types import MAX_NODES, MAX_SECONDS, Limit
from stockfinch.search.review._events import Event

DEFAULT_SECONDS = 20
_STEPS = 1000


@dataclass(frozen=True)
class Stage:
    """One pass over some of a game's events."""

    start: float  # its part of the whole review, from 0 to 1
    end: float
    shares: Mapping[str, int]  # of its time, by kind of event; any other kind has one
    most_seconds: float  # for a share, so that a few moves do not take as long as a whole game
    effort: float  # what it makes of a limit that the caller gives


GLANCING = Stage(0.0, 0.05, {}, 0.0, 0.0)
SCREENING = Stage(0.05, 0.55, {"opening": 20, "action": 4}, 0.04, 1.0)
CONFIRMING = Stage(0.55, 1.0, {"opening": 4}, 0.5, 2.0)


class Pace:
    def __init__(
        self, limit: Limit, stop: threading.Event, on_progress: Callable[[int, int], None] | None
    ) -> None:
        self._limit, self._stop, self._on_progress = limit, stop, on_progress
        self._started, self._steps = time.perf_counter(), 0

    def through(self, events: Sequence[Event], stage: Stage) -> Iterator[tuple[Event, Limit]]:
        """Each event with what may be spent on it, until the review is stopped."""
        shares = [stage.shares.get(event.kind, 1) for event in events]
        total = left = sum(shares)
        for event, own in zip(events, shares, strict=True):
            if self._stop.is_set():
                return
            yield event, self._limit_for(own, left, stage)
            left -= own
            self._report(stage.end - (stage.end - stage.start) * left / total)
        self._report(stage.end)

    @property
    def is_finished(self) -> bool:
        return self._steps == _STEPS

    def _limit_for(self, shares: int, shares_left: int, stage: Stage) -> Limit:
        if not self._limit.is_default:
            return scaled(self._limit, stage.effort)
        seconds_left = self._started + DEFAULT_SECONDS * stage.end - time.perf_counter()
        return Limit(
            movetime=shares * max(0.0, min(seconds_left / shares_left, stage.most_seconds))
        )

    def _report(self, part_done: float) -> None:
        steps = int(part_done * _STEPS)
        if steps > self._steps and not self._stop.is_set():
            self._steps = steps
            if self._on_progress:
                self._on_progress(steps, _STEPS)


def scaled(limit: Limit, factor: float) -> Limit:
    return Limit(
        nodes=limit.nodes and min(max(1, int(limit.nodes * factor)), MAX_NODES),
        movetime=limit.movetime and min(limit.movetime * factor, MAX_SECONDS),
    )
