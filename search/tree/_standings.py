"""What is believed of each candidate, from the net's first opinion and the simulations so far."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

from stockfinch.search.tree._candidates import Candidate
from stockfinch.search.tree._mean_trials import AnyTrials
from stockfinch.search.tree._plan import MEASURE_OF_MARGIN, MEASURE_OF_WIN
from stockfinch.search.tree._tuning import Tuning

# A few worlds can all miss the rare event that tells two plans apart. This guess makes up for it.
_USUAL_DEVIATION, _USUAL_DEVIATION_WORLDS = 3.0, 4
_NORMAL = NormalDist()


@dataclass(frozen=True, eq=False)
class Arm:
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
    """``arms`` are those still in, best first. They have all run the same worlds.

    Each is measured by its gap to one of them, the marker, since the net's errors about two plans
    cancel as far as the plans are alike.
    """

    def __init__(self, arms: Sequence[Arm], turns_left: int, tuning: Tuning) -> None:
        self.arms = list(arms)
        self._marker = arms[0]
        self._turns_left, self._tuning = turns_left, tuning
        self._weights = tuning.weights(arms[0].candidate.plan.spread, turns_left)
        self._utilities: dict[Arm, float] = {}  # as last ranked

    @property
    def worlds(self) -> int:
        return self.arms[0].trials.count

    def rank(self) -> None:
        self._utilities = {arm: self._utility(arm) for arm in self.arms}
        # A tie must not keep the last order, which depends on the lengths of the stretches.
        self.arms.sort(key=lambda arm: (-self._utilities[arm], arm.candidate.plan.key))

    def keep(self, arms: Sequence[Arm]) -> None:
        """Go on with these alone, and with the first of them as the marker."""
        self.arms = list(arms)
        if self._marker is not arms[0]:
            self._marker = arms[0]
            self.rank()

    def measures(self, arm: Arm) -> list[float]:
        if self.worlds == 0:
            return arm.candidate.opinion
        marker, prior = self._marker, self._prior_worlds(arm, self._marker)
        levels = marker.blend(self._tuning.prior_worlds(self._turns_left))
        measures = [
            level + own - markers
            for level, own, markers in zip(
                levels, arm.blend(prior), marker.blend(prior), strict=True
            )
        ]
        measures[MEASURE_OF_WIN] = max(0.0, min(measures[MEASURE_OF_WIN], 1.0))
        return measures

    def margin_error(self, arm: Arm) -> float:
        """The standard error of an arm's gap to the leader."""
        if arm is self.arms[0]:
            return 0.0
        return self._deviation(arm, (0.0, 1.0)) / math.sqrt(max(1.0, self._evidence(arm)))

    def expected_improvement(self, arm: Arm, more_worlds: float) -> float:
        """The expected gain, over choosing the leader now, from more worlds with this arm in."""
        if arm is self.arms[0] or more_worlds == 0:
            return 0.0
        evidence = self._evidence(arm)
        to_learn = 1 / evidence - 1 / (evidence + more_worlds)
        swing = self._deviation(arm, self._weights) * math.sqrt(to_learn) + 1e-9
        swings_behind = (self._utilities[self.arms[0]] - self._utilities[arm]) / swing
        return swing * (_NORMAL.pdf(swings_behind) - swings_behind * _NORMAL.cdf(-swings_behind))

    def _utility(self, arm: Arm) -> float:
        measures = self.measures(arm)
        for_win, for_margin = self._weights
        return for_win * measures[MEASURE_OF_WIN] + for_margin * measures[MEASURE_OF_MARGIN]

    def _prior_worlds(self, arm: Arm, other: Arm) -> float:
        distance = arm.candidate.plan.distance_to(other.candidate.plan)
        return self._tuning.prior_worlds(self._turns_left, distance)

    def _evidence(self, arm: Arm) -> float:
        """On the gap to the leader, in worlds."""
        return self.worlds + self._prior_worlds(arm, self.arms[0])

    def _deviation(self, arm: Arm, weights: tuple[float, float]) -> float:
        """Of the gap to the leader, from one world to the next."""
        leaders: Any = self.arms[0].trials  # of the same kind as the arm's
        seen = arm.trials.deviation_from(leaders, *weights) ** 2 * self.worlds
        guessed = _USUAL_DEVIATION**2 * _USUAL_DEVIATION_WORLDS
        return math.sqrt((seen + guessed) / (self.worlds + _USUAL_DEVIATION_WORLDS))
