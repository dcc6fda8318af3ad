"""Grades one decision against the best that the seat could have found."""

import dataclasses
import itertools
import math
import statistics
import threading
from collections.abc import Sequence

from stockfinch.engine import Game
from stockfinch.search._review_events import Event, ends_opening
from stockfinch.search._review_types import FAULTS, GradedDecision
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Limit, Line

# A difference under this many standard errors may be the search's own luck.
_NOISE_ERRORS = 2.5
# Two openings part ways over several tokens, so no one search holds both. Each is searched this
# many times, on seeds that they share, and the error comes from the spread.
_OPENING_TRIALS = 12


class Grader:
    """Each search is on a seed of its own, that follows from the decision's place."""

    def __init__(self, searcher: Searcher, stop: threading.Event) -> None:
        self._searcher = searcher
        self._stop = stop

    def grade(self, event: Event, limit: Limit) -> GradedDecision:
        view = event.before.view(event.seat)
        seeds = itertools.count(event.index * 100)
        self._searcher.new_game(next(seeds))
        if event.kind == "opening":
            best = self._best_opening(view, limit)
            trials = [next(seeds) for _ in range(_OPENING_TRIALS)]
            return _graded(
                event, *self._compare_openings(view, event.moves, best.pv, limit, trials)
            )
        move = event.moves[0]
        best = self._search(view, limit, {move, *view.sensible_moves()}, 1)[0]
        if best.move == move:
            return _graded(event, best, best, 0.0)
        # The winner of a noisy search is overrated, so the two meet again on fresh luck.
        self._searcher.new_game(next(seeds))
        lines = self._search(view, limit, {move, best.move}, 2)
        played = next(line for line in lines if line.move == move)
        return _graded(event, played, lines[0], math.hypot(*(line.error for line in lines)))

    def _search(self, view: Game, limit: Limit, moves: set[str], count: int) -> Sequence[Line]:
        return self._searcher.search(
            view, limit, moves=sorted(moves), multipv=count, stop=self._stop
        ).lines

    def _best_opening(self, view: Game, limit: Limit) -> Line:
        view = view.copy()
        while True:
            line = self._searcher.search(view, limit, stop=self._stop).lines[0]
            for token in line.pv:
                view.push(token)
                if ends_opening(token):
                    return dataclasses.replace(line, move=view.moves[0], pv=tuple(view.moves))
            limit = _part_of(limit, 2)

    def _compare_openings(
        self, view: Game, played: Sequence[str], best: Sequence[str], limit: Limit, seeds: list[int]
    ) -> tuple[Line, Line, float]:
        limit = _part_of(limit, len(seeds))
        own = [self._value_opening(view, played, limit, seed) for seed in seeds]
        own_line = _mean_line(own, played)
        if set(played) == set(best):
            return own_line, own_line, 0.0
        rival = [self._value_opening(view, best, limit, seed) for seed in seeds]
        gaps = [theirs.margin - ours.margin for ours, theirs in zip(own, rival, strict=True)]
        better = _mean_line(rival, best) if sum(gaps) > 0 else own_line
        return own_line, better, statistics.stdev(gaps) / math.sqrt(len(gaps))

    def _value_opening(self, view: Game, opening: Sequence[str], limit: Limit, seed: int) -> Line:
        view = view.copy()
        for token in opening[:-1]:
            view.push(token)
        self._searcher.new_game(seed)
        # With one move to choose from, a search would have no reason to think.
        lines = self._search(view, limit, set(view.legal_moves()), 2)
        return next(line for line in lines if line.move == opening[-1])


def grade_of(gap: float, error: float) -> str:
    """The grade of a move that a search found ``gap`` points behind another."""
    if not gap > _NOISE_ERRORS * error:
        return "good"
    return next((name for name, least in reversed(FAULTS.items()) if gap >= least), "good")


def _graded(event: Event, played: Line, best: Line, error: float) -> GradedDecision:
    gap = best.margin - played.margin
    grade = "best" if best is played else grade_of(gap, error)
    loss = gap if grade in FAULTS else 0.0
    return GradedDecision(*event.place, event.seat, event.moves, grade, loss, error, played, best)


def _part_of(limit: Limit, parts: int) -> Limit:
    return Limit(
        nodes=limit.nodes and max(1, limit.nodes // parts),
        movetime=limit.movetime and limit.movetime / parts,
    )


def _mean_line(lines: Sequence[Line], opening: Sequence[str]) -> Line:
    return Line(
        win=statistics.fmean(line.win for line in lines),
        margin=statistics.fmean(line.margin for line in lines),
        score=statistics.fmean(line.score for line in lines),
        categories={
            name: statistics.fmean(line.categories[name] for line in lines)
            for name in lines[0].categories
        },
        move=opening[0],
        pv=tuple(opening),
        visits=sum(line.visits for line in lines),
        error=0.0,
    )
