"""The work done in the turn under way, kept for its later decisions."""

import contextlib
import dataclasses
import mmap
from collections.abc import Hashable, Sequence

from stockfinch.engine.internal import Board
from stockfinch.search._types import Line
from stockfinch.search.tree._plan import OUTCOME_BYTES, Plan, Trials
from stockfinch.search.tree._worker import key_after

_MOST_PLANS = 128
_SURE_MEGABYTES = 16


class TurnMemory:
    def __init__(self, megabytes: int) -> None:
        self.bytes = _affordable(megabytes) << 20
        self._outcomes = self.bytes // OUTCOME_BYTES
        self._turn: Hashable = None
        self._trials: dict[int, Trials] = {}
        self._sequels: dict[int, Line] = {}  # by position
        self._sequels_effort = 0.0

    def clear(self) -> None:
        self._turn = None
        self._trials.clear()
        self._sequels.clear()

    def keep_choice(self, view: Board, moves: Sequence[int], line: Line, effort: float) -> None:
        """Note the rest of a chosen plan's line, for each position that its ``moves`` pass."""
        self._sequels_effort = effort
        self._sequels = {
            key_after(view, moves[:made]): dataclasses.replace(
                line, move=line.pv[made], pv=line.pv[made:]
            )
            for made in range(1, len(moves))
        }

    def sequel(self, view: Board, effort: float) -> Line | None:
        """How the chosen plan goes on from here, if it was chosen with at least this effort."""
        return self._sequels.get(key_after(view, ())) if effort <= self._sequels_effort else None

    def trials_of(
        self, view: Board, plans: Sequence[Plan], turn: Hashable, seed: int, horizon: int
    ) -> list[Trials]:
        """Trials can be compared only within one turn, and at one horizon."""
        if (turn, horizon) != self._turn or len(plans) > _MOST_PLANS:
            self._trials.clear()
            self._turn = turn, horizon
        if len(plans) > _MOST_PLANS:
            capacity = self._outcomes // len(plans)
            return [Trials(plan, seed, horizon, capacity, view) for plan in plans]
        for plan in plans:
            trials = self._trials.pop(plan.key, None)
            trials = trials or Trials(plan, seed, horizon, self._outcomes // _MOST_PLANS, view)
            trials.restart()
            self._trials[plan.key] = trials
        for key in list(self._trials)[:-_MOST_PLANS]:
            del self._trials[key]
        return [self._trials[plan.key] for plan in plans]


def _affordable(megabytes: int) -> int:
    """As much as is asked for, or less if that is over half of what the system would grant."""
    while megabytes > _SURE_MEGABYTES:
        # Reserved in the pieces that a search would take, and never touched.
        with contextlib.suppress(OSError, OverflowError), contextlib.ExitStack() as pieces:
            for _ in range(2 * _MOST_PLANS):
                pieces.enter_context(mmap.mmap(-1, (megabytes << 20) // _MOST_PLANS))
            break
        megabytes //= 2
    return megabytes
