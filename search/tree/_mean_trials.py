"""The simulations of an opening whose table is unknown: each world has a table of its own."""

import statistics
from collections import deque
from collections.abc import Sequence

from stockfinch.search._setups import Tables, table_seed
from stockfinch.search.tree._plan import MEASURE_OF_MARGIN, MEASURE_OF_WIN, Plan, Trials
from stockfinch.search.tree._worker import Worker

_VARIANCE_SAMPLE = 100  # worlds


class MeanTrials:
    """Stands in for ``Trials``. World N has the same table and the same luck for every opening."""

    reach = 256  # worlds that may be simulated ahead of those counted

    def __init__(self, plan: Plan, tables: Tables, seed: int, horizon: int) -> None:
        self._moves, self._tables, self._seed, self._horizon = plan.moves, tables, seed, horizon
        self._uncounted: dict[int, Sequence[float]] = {}
        self._latest: deque[Sequence[float]] = deque(maxlen=_VARIANCE_SAMPLE)
        self.count = self.known = 0
        self.sums = [0.0] * len(plan.measures)

    def simulate(self, worker: Worker, first_world: int, end_world: int) -> None:
        for world in range(first_world, end_world):
            worker.reset()  # each table is another game
            plan = worker.opening_plan(self._tables.table(world), self._moves)
            trial = Trials(plan, table_seed(self._seed, world), self._horizon, 2)
            worker.simulate(trial, 0, 1)
            trial.count_up_to(1)
            self._uncounted[world] = trial.sums

    def count_up_to(self, end: int) -> None:
        for world in range(self.count, end):
            self._latest.append(outcome := self._uncounted.pop(world))
            self.sums = [total + each for total, each in zip(self.sums, outcome, strict=True)]
        self.count = self.known = end

    def deviation_from(self, other: "MeanTrials", win_weight: float, margin_weight: float) -> float:
        gaps = [
            win_weight * (ours[MEASURE_OF_WIN] - theirs[MEASURE_OF_WIN])
            + margin_weight * (ours[MEASURE_OF_MARGIN] - theirs[MEASURE_OF_MARGIN])
            for ours, theirs in zip(self._latest, other._latest, strict=True)
        ]
        return statistics.stdev(gaps) if len(gaps) > 1 else 0.0


AnyTrials = Trials | MeanTrials
