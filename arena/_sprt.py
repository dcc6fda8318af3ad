"""A sequential test of whether the first bot is stronger, with one sample for each deal.

This is the generalized SPRT of chess engine testing. It compares the likeliest distribution of
deal outcomes whose mean fits H0 with the likeliest whose mean fits H1.
"""

import math
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from statistics import fmean

from scipy.optimize import brentq

from stockfinch.arena._lines import Result
from stockfinch.arena._settings import Settings
from stockfinch.arena._tally import placings

# Either hypothesis must be free to put weight on outcomes that have not come up yet.
_UNSEEN_WEIGHT = 1e-3
# As if one deal had been 20 points off. A few equal margins would otherwise pass for no variance.
_UNSEEN_SQUARES = 400.0


class SequentialTest(ABC):
    measure: str  # what its hypotheses are about: "elo" or "margin"

    def __init__(self, h0: float, h1: float, alpha: float, beta: float) -> None:
        self.h0, self.h1 = h0, h1
        self.lower = math.log(beta / (1 - alpha))
        self.upper = math.log((1 - beta) / alpha)
        self.llr = 0.0
        self.deals = 0

    @property
    def accepted(self) -> str | None:
        return "H1" if self.llr >= self.upper else "H0" if self.llr <= self.lower else None

    def add(self, outcome: float) -> None:
        """Count a deal, unless the test is decided."""
        if not self.accepted:
            self.deals += 1
            self.llr = self._llr_with(outcome)

    @abstractmethod
    def outcome_of(self, result: Result) -> float | None:
        """What a game says of the first bot, if anything. A deal's outcome is its games' mean."""

    @abstractmethod
    def _llr_with(self, outcome: float) -> float: ...


class Sprt(SequentialTest):
    """In Elo. An outcome is the share of duels that the first bot won."""

    measure = "elo"

    def __init__(self, elo0: float, elo1: float, alpha: float, beta: float) -> None:
        super().__init__(elo0, elo1, alpha, beta)
        self._means = [1 / (1 + 10 ** (-elo / 400)) for elo in (elo0, elo1)]
        self._outcomes: Counter[float] = Counter()

    def outcome_of(self, result: Result) -> float:
        places = placings(result)
        own = places.pop(result.entrants.index(0))
        return fmean((own > rival) + (own == rival) / 2 for rival in places)

    def _llr_with(self, outcome: float) -> float:
        self._outcomes[outcome] += 1
        weights = [*self._outcomes.items(), (0.0, _UNSEEN_WEIGHT), (1.0, _UNSEEN_WEIGHT)]
        null, alternative = (_log_likelihood(weights, mean) for mean in self._means)
        return alternative - null


class MarginSprt(SequentialTest):
    """In points, among normal distributions of any variance.

    An outcome is the first bot's lead over its average rival. Over the best rival, equal bots
    would trail from three seats up.
    """

    measure = "margin"

    def __init__(self, margin0: float, margin1: float, alpha: float, beta: float) -> None:
        super().__init__(margin0, margin1, alpha, beta)
        self._squares0 = self._squares1 = _UNSEEN_SQUARES

    def outcome_of(self, result: Result) -> float | None:
        if result.fault:
            return None
        scores = [sum(points) for points in result.points]
        own = scores.pop(result.entrants.index(0))
        return own - fmean(scores)

    def _llr_with(self, outcome: float) -> float:
        self._squares0 += (outcome - self.h0) ** 2
        self._squares1 += (outcome - self.h1) ** 2
        return self.deals / 2 * math.log(self._squares0 / self._squares1)


class MatchSprt:
    """Takes games in any order, and counts whole deals in theirs, so every reading agrees."""

    def __init__(self, settings: Settings) -> None:
        kind, bounds = (
            (Sprt, settings.sprt) if settings.sprt else (MarginSprt, settings.sprt_margin)
        )
        assert bounds
        self.test: SequentialTest = kind(*bounds, settings.alpha, settings.beta)
        self._seats = settings.seats
        self._next_deal = 0
        self._waiting: defaultdict[int, list[float | None]] = defaultdict(list)

    def add_game(self, result: Result) -> None:
        self._waiting[(result.game - 1) // self._seats].append(self.test.outcome_of(result))
        while not self.test.accepted and len(self._waiting[self._next_deal]) == self._seats:
            outcomes = [each for each in self._waiting.pop(self._next_deal) if each is not None]
            self._next_deal += 1
            if len(outcomes) == self._seats:  # part of a deal would bring the deal's luck along
                self.test.add(fmean(outcomes))


def _log_likelihood(weights: list[tuple[float, float]], mean: float) -> float:
    """Of the likeliest distribution with this mean, less that of the observed frequencies.

    It divides each frequency by ``1 + tilt * (outcome - mean)``, for the one tilt that works.
    """
    gaps = [(outcome - mean, weight) for outcome, weight in weights]

    def mean_gap(tilt: float) -> float:
        return sum(weight * gap / (1 + tilt * gap) for gap, weight in gaps)

    inside = 1 - 1e-13
    tilt = brentq(mean_gap, -inside / (1 - mean), inside / mean, xtol=1e-15, maxiter=500)
    return -sum(weight * math.log1p(tilt * gap) for gap, weight in gaps)
