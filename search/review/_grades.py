"""Grades one decision against the best that the seat could have found.

A search errs in two ways. Its worlds are only a sample, so the winner of a search is overrated. And
it stops at a horizon, where the net may misjudge; more time moves the horizon, and can move a gap
by far more than its standard error. So a move is blamed only if it falls behind in two more
searches, a short one and a long one, each on worlds of its own.
"""

import dataclasses
import math
import statistics
import threading
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stockfinch.engine import Game
from stockfinch.search._opening_value import value_opening
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Limit, Line
from stockfinch.search.review._events import Event
from stockfinch.search.review._pace import scaled
from stockfinch.search.review._types import FAULTS, GradedDecision

# A difference under this many standard errors may be the search's own luck.
_NOISE_ERRORS = 2.5
# Two openings part ways over several tokens, so no one search holds both. Each is searched this
# many times, on seeds that they share, and the error comes from the spread.
_OPENING_TRIALS = 8
# In points, from world to world. Trials too short to differ would otherwise claim to be exact.
_LEAST_DEVIATION = 2.0
_SEARCHES = _FIRST, _SHORT, _LONG = range(3)


class Comparison(NamedTuple):
    """The move played and the better of it and its rival, valued on the same worlds."""

    played: Line
    best: Line
    error: float

    @property
    def gap(self) -> float:
        return self.best.margin - self.played.margin

    @property
    def is_suspect(self) -> bool:
        return self.gap >= min(FAULTS.values())


class Grader:
    """Each search has a seed of its own, which follows from the decision's place."""

    def __init__(self, searcher: Searcher, stop: threading.Event) -> None:
        self._searcher, self._stop = searcher, stop

    def screen(self, event: Event, limit: Limit) -> Comparison:
        """Find the best move; if another was played, compare the two briefly."""
        view = event.before.view(event.seat)
        (best,) = self._search(view, None, 1, limit, _seeds(event, _FIRST)[0])
        if set(best.pv[: len(event.moves)]) == set(event.moves):
            if event.kind == "opening":
                best = dataclasses.replace(best, move=event.moves[0], pv=event.moves)
            return Comparison(best, best, 0.0)
        return self._compare(event, best, scaled(limit, 0.5), _seeds(event, _SHORT))

    def confirm(self, event: Event, suspect: Comparison, limit: Limit) -> GradedDecision:
        """Compare the two at length. A fault costs the mean of both comparisons' gaps."""
        second = self._compare(event, suspect.best, limit, _seeds(event, _LONG))
        if grade_of(second.gap, second.error) not in FAULTS:
            return cleared(event, second)
        both = Comparison(
            _mean_line([second.played, suspect.played]),
            _mean_line([second.best, suspect.best]),
            math.hypot(second.error, suspect.error) / 2,
        )
        return _graded(event, both, grade_of(both.gap, 0.0), both.gap)

    def _compare(self, event: Event, rival: Line, limit: Limit, seeds: range) -> Comparison:
        view = event.before.view(event.seat)
        if event.kind == "opening":
            return self._compare_openings(view, event.moves, rival.pv, limit, seeds)
        lines = self._search(view, [event.moves[0], rival.move], 2, limit, seeds[0])
        played = next(line for line in lines if line.move == event.moves[0])
        return Comparison(played, lines[0], math.hypot(*(line.error for line in lines)))

    def _compare_openings(
        self, view: Game, played: Sequence[str], rival: Sequence[str], limit: Limit, seeds: range
    ) -> Comparison:
        limit = scaled(limit, 1 / (2 * len(seeds)))
        searcher, stop = self._searcher, self._stop
        ours = [value_opening(searcher, view, played, limit, seed, stop) for seed in seeds]
        theirs = [value_opening(searcher, view, rival, limit, seed, stop) for seed in seeds]
        gaps = [other.margin - own.margin for own, other in zip(ours, theirs, strict=True)]
        line = _mean_line(ours)
        spread = statistics.stdev(gaps) / math.sqrt(len(gaps))
        error = max(spread, _LEAST_DEVIATION / math.sqrt(line.visits))
        return Comparison(line, _mean_line(theirs) if sum(gaps) > 0 else line, error)

    def _search(
        self, view: Game, moves: Iterable[str] | None, count: int, limit: Limit, seed: int
    ) -> Sequence[Line]:
        self._searcher.new_game(seed)
        return self._searcher.search(view, limit, moves=moves, multipv=count, stop=self._stop).lines


def grade_of(gap: float, error: float) -> str:
    """The grade of a move that a search found ``gap`` points behind another."""
    if not gap > _NOISE_ERRORS * error:
        return "good"
    return next((name for name, least in reversed(FAULTS.items()) if gap >= least), "good")


def cleared(event: Event, comparison: Comparison) -> GradedDecision:
    """A decision that draws no blame. A move that ties with the best is the best too."""
    return _graded(event, comparison, "good" if comparison.gap else "best", 0.0)


def _seeds(event: Event, search: int) -> range:
    first = (event.index * len(_SEARCHES) + search) * _OPENING_TRIALS
    return range(first, first + _OPENING_TRIALS)


def _graded(event: Event, comparison: Comparison, grade: str, loss: float) -> GradedDecision:
    played, best, error = comparison
    return GradedDecision(*event.place, event.seat, event.moves, grade, loss, error, played, best)


def _mean_line(lines: Sequence[Line]) -> Line:
    """The first line's moves, with the mean of all the lines' values."""
    return dataclasses.replace(
        lines[0],
        win=statistics.fmean(line.win for line in lines),
        margin=statistics.fmean(line.margin for line in lines),
        score=statistics.fmean(line.score for line in lines),
        categories={
            name: statistics.fmean(line.categories[name] for line in lines)
            for name in lines[0].categories
        },
        visits=sum(line.visits for line in lines),
    )
