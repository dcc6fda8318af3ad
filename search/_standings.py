"""What is believed of each candidate, from the net's first opinion and the simulations so far."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

from stockfinch.search._candidates import Candidate
from stockfinch.search._mean_trials import AnyTrials
from stockfinch.search._plan import MEASURE_OF_MARGIN, MEASURE_OF_WIN
from stockfinch.search._tuning import Tuning

# A few worlds can all miss the rare event that tells two plans apart. This guess makes up for it.
_USUAL_DEVIATION, _USUAL_DEVIATION_WORLDS = 3.0, 4
_NORMAL = NormalDist()


@dataclass(frozen=True, eq=False)
class Runner:
    candidate: Candidate
    trials: AnyTrials

    def blend(self, prior_worlds: float) -> list[float]:
        """The means of its simulations, among which the net's opinion counts as so many."""
        worlds = prior_worlds + self.trials.count
        return [
            (prior_worlds * opinion + total) / worlds
            for opinion, total in zip(self.candidate.opinion, self.trials.sums, strict=True)
        ]


class Standings:
    """``runners`` are those still in, best first. They have all run the same worlds.

    Each is measured by its gap to one of them, the marker, since the net's errors about two plans
    cancel as far as the plans are alike.
    """

    def __init__(self, runners: Sequence[Runner], turns_left: int, tuning: Tuning) -> None:
        self.runners = list(runners)
        self._marker = runners[0]
        self._turns_left, self._tuning = turns_left, tuning
        self._weights = tuning.weights(runners[0].candidate.plan.spread, turns_left)
        self._utilities: dict[Runner, float] = {}  # as last ranked

    @property
    def worlds(self) -> int:
        return self.runners[0].trials.count

    @property
    def simulated_share(self) -> float:
        """How much of the measures comes from simulations, and not from the net's first opinion."""
        return self.worlds / max(1.0, self.worlds + self._tuning.prior_worlds(self._turns_left))

    def rank(self) -> None:
        self._utilities = {runner: self._utility(runner) for runner in self.runners}
        # A tie must not keep the last order, which depends on the lengths of the stretches.
        self.runners.sort(key=lambda runner: (-self._utilities[runner], runner.candidate.plan.key))

    def keep(self, runners: Sequence[Runner]) -> None:
        """Go on with these alone, and with the first of them as the marker."""
        self.runners = list(runners)
        if self._marker is not runners[0]:
            self._marker = runners[0]
            self.rank()

    def measures(self, runner: Runner) -> list[float]:
        if self.worlds == 0:
            return runner.candidate.opinion
        marker, prior = self._marker, self._prior_worlds(runner, self._marker)
        levels = marker.blend(self._tuning.prior_worlds(self._turns_left))
        measures = [
            level + own - markers
            for level, own, markers in zip(
                levels, runner.blend(prior), marker.blend(prior), strict=True
            )
        ]
        measures[MEASURE_OF_WIN] = max(0.0, min(measures[MEASURE_OF_WIN], 1.0))
        return measures

    def margin_error(self, runner: Runner) -> float:
        """The standard error of a runner's gap to the leader."""
        if runner is self.runners[0]:
            return 0.0
        return self._deviation(runner, (0.0, 1.0)) / math.sqrt(max(1.0, self._evidence(runner)))

    def promise(self, runner: Runner, more_worlds: float) -> float:
        """The expected gain, over choosing the leader now, from more worlds with this runner in."""
        if runner is self.runners[0] or more_worlds == 0:
            return 0.0
        evidence = self._evidence(runner)
        to_learn = 1 / evidence - 1 / (evidence + more_worlds)
        swing = self._deviation(runner, self._weights) * math.sqrt(to_learn) + 1e-9
        swings_behind = (self._utilities[self.runners[0]] - self._utilities[runner]) / swing
        return swing * (_NORMAL.pdf(swings_behind) - swings_behind * _NORMAL.cdf(-swings_behind))

    def _utility(self, runner: Runner) -> float:
        measures = self.measures(runner)
        for_win, for_margin = self._weights
        return for_win * measures[MEASURE_OF_WIN] + for_margin * measures[MEASURE_OF_MARGIN]

    def _prior_worlds(self, runner: Runner, other: Runner) -> float:
        distance = runner.candidate.plan.distance_to(other.candidate.plan)
        return self._tuning.prior_worlds(self._turns_left, distance)

    def _evidence(self, runner: Runner) -> float:
        """On the gap to the leader, in worlds."""
        return self.worlds + self._prior_worlds(runner, self.runners[0])

    def _deviation(self, runner: Runner, weights: tuple[float, float]) -> float:
        """Of the gap to the leader, from one world to the next."""
        leaders: Any = self.runners[0].trials  # of the same kind as the runner's
        seen = runner.trials.deviation_from(leaders, *weights) ** 2 * self.worlds
        guessed = _USUAL_DEVIATION**2 * _USUAL_DEVIATION_WORLDS
        return math.sqrt((seen + guessed) / (self.worlds + _USUAL_DEVIATION_WORLDS))
