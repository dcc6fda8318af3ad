"""Candidates race through the same sampled worlds, and those that fall behind drop out."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stockfinch.search._budget import Budget
from stockfinch.search._candidates import Candidate
from stockfinch.search._crew import Crew
from stockfinch.search._plan import MEASURE_OF_MARGIN, MEASURE_OF_WIN, Trials
from stockfinch.search._tuning import Tuning

_FIRST_LAP = 4  # worlds
_LAP_GROWTH = 0.3
_STRETCH_SECONDS = 0.04  # between two chances to report
# A gain this small, in points, is not worth looking for.
_INDIFFERENCE = 0.03
# A few worlds can all miss the rare event that tells two plans apart. This guess makes up for it.
_USUAL_DEVIATION, _USUAL_DEVIATION_WORLDS = 2.0, 4


@dataclass(frozen=True)
class Runner:
    candidate: Candidate
    trials: Trials


class Race:
    """``runners`` are those still in, best first. They have all run the same worlds.

    Runners drop out only at the ends of laps, whose lengths follow from the nodes alone. So a
    search that is limited by nodes gives one answer, however fast or many its threads.
    """

    def __init__(
        self, runners: Sequence[Runner], lines: int, weights: tuple[float, float], tuning: Tuning
    ) -> None:
        self.runners = list(runners)
        self._starters, self._lines = len(runners), lines
        self._weights, self._tuning = weights, tuning

    @property
    def worlds(self) -> int:
        return self.runners[0].trials.count

    def run(self, crew: Crew, budget: Budget, on_stretch: Callable[[], None]) -> None:
        nodes_before = crew.nodes
        while not (budget.is_frugal and self._is_settled()):
            affordable = (budget.nodes - (crew.nodes - nodes_before)) / len(self.runners)
            lap = int(min(max(_FIRST_LAP, self.worlds * _LAP_GROWTH), affordable))
            if lap == 0 or not self._run_lap(self.worlds + lap, crew, budget, on_stretch):
                return
            self._thin_out(budget.share_spent(crew.nodes - nodes_before), budget.is_frugal)

    def measures(self, runner: Runner) -> list[float]:
        prior = self._tuning.prior_nodes if self.worlds else 1.0
        return [
            (prior * opinion + total) / (prior + self.worlds)
            for opinion, total in zip(
                runner.candidate.plan.measures, runner.trials.sums, strict=True
            )
        ]

    def error(self, runner: Runner, weights: tuple[float, float]) -> float:
        """The standard error of a runner's gap to the leader."""
        if runner is self.runners[0]:
            return 0.0
        seen = runner.trials.deviation_from(self.runners[0].trials, *weights) ** 2 * self.worlds
        guessed = _USUAL_DEVIATION**2 * _USUAL_DEVIATION_WORLDS
        return math.sqrt(seen + guessed) / (self.worlds + _USUAL_DEVIATION_WORLDS)

    def _run_lap(
        self, end: int, crew: Crew, budget: Budget, on_stretch: Callable[[], None]
    ) -> bool:
        field = [runner.trials for runner in self.runners]
        while self.worlds < end:
            # A stretch that the clock cuts short is lost, so the last ones are short.
            seconds = min(_STRETCH_SECONDS, budget.seconds_left * 0.7)
            worlds = max(1, min(int(seconds / (crew.seconds_a_node * len(field))), field[0].reach))
            goal = min(end, max(self.worlds + worlds, min(trials.known for trials in field)))
            if budget.must_stop() or not crew.advance(field, goal, budget.must_stop):
                return False
            self.runners = sorted(self.runners, key=self._rank)
            on_stretch()
        return True

    def _rank(self, runner: Runner) -> tuple[float, int]:
        # A tie must not keep the last order, which depends on the lengths of the stretches.
        return -self._utility(runner), runner.candidate.plan.key

    def _utility(self, runner: Runner) -> float:
        measures = self.measures(runner)
        for_win, for_margin = self._weights
        return for_win * measures[MEASURE_OF_WIN] + for_margin * measures[MEASURE_OF_MARGIN]

    def _is_settled(self) -> bool:
        """Whether the leader's first move is one that every runner could begin with."""
        first = next(iter(self.runners[0].candidate.routes))
        return all(first in runner.candidate.routes for runner in self.runners)

    def _thin_out(self, share_spent: float, is_frugal: bool) -> None:
        """Sequential halving, made continuous; and out with those that are clearly behind."""
        places = max(2, math.ceil(self._starters ** (1 - share_spent)))
        best = self._utility(self.runners[0])
        kept: list[Runner] = []
        covered: set[int] = set()
        for runner in self.runners:
            routes = runner.candidate.routes
            # With time that cannot be saved, the leader may as well keep a challenger.
            is_needed = len(covered) < max(self._lines, 1 if is_frugal else 2)
            if (is_needed and not covered.issuperset(routes)) or (
                len(kept) < places and self._has_hope(runner, best)
            ):
                kept.append(runner)
                covered.update(routes)
        self.runners = kept

    def _has_hope(self, runner: Runner, best: float) -> bool:
        gap = best - self._utility(runner) + _INDIFFERENCE
        return gap < self._tuning.drop_errors * self.error(runner, self._weights)
