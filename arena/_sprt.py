"""A sequential test of whether the first bot is stronger, with one sample for each deal.

This is the generalized SPRT of chess engine testing. It compares the likeliest distribution of
deal outcomes whose mean fits H0 with the likeliest whose mean fits H1.
"""

import math
from collections import Counter, defaultdict

from scipy.optimize import brentq

from stockfinch.arena._lines import Result
from stockfinch.arena._settings import Settings
from stockfinch.arena._tally import placings

# Either hypothesis must be free to put weight on outcomes that have not come up yet.
_UNSEEN_WEIGHT = 1e-3


class Sprt:
    """An outcome is the share of a deal's duels that the first bot won."""

    def __init__(self, elo0: float, elo1: float, alpha: float, beta: float) -> None:
        self.elo0, self.elo1 = elo0, elo1
        self._means = [1 / (1 + 10 ** (-elo / 400)) for elo in (elo0, elo1)]
        self._outcomes: Counter[float] = Counter()
        self.lower = math.log(beta / (1 - alpha))
        self.upper = math.log((1 - beta) / alpha)
        self.llr = 0.0
        self.deals = 0

    @property
    def accepted(self) -> str | None:
        return "H1" if self.llr >= self.upper else "H0" if self.llr <= self.lower else None

    def add(self, outcome: float) -> None:
        """Count a deal, unless the test is decided."""
        if self.accepted:
            return
        self.deals += 1
        self._outcomes[outcome] += 1
        weights = [*self._outcomes.items(), (0.0, _UNSEEN_WEIGHT), (1.0, _UNSEEN_WEIGHT)]
        null, alternative = (_log_likelihood(weights, mean) for mean in self._means)
        self.llr = alternative - null


class MatchSprt(Sprt):
    """Takes games in any order, and counts whole deals in theirs, so every reading agrees."""

    def __init__(self, settings: Settings) -> None:
        assert settings.sprt
        super().__init__(*settings.sprt, settings.alpha, settings.beta)
        self._seats = settings.seats
        self._waiting: defaultdict[int, list[float]] = defaultdict(list)

    def add_game(self, result: Result) -> None:
        places = placings(result)
        own = places.pop(result.entrants.index(0))
        duels_won = sum((own > rival) + (own == rival) / 2 for rival in places)
        self._waiting[(result.game - 1) // self._seats].append(duels_won)
        while not self.accepted and len(self._waiting[self.deals]) == self._seats:
            self.add(sum(self._waiting.pop(self.deals)) / (self._seats * len(places)))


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
