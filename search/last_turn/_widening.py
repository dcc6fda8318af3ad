"""Shares a budget among the ways to start a last turn, and solves each ever more exactly."""

import contextlib
import dataclasses
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stockfinch.engine.internal import Board
from stockfinch.search.last_turn._solver import (
    ENTRY_BYTES,
    MARGIN_WEIGHT,
    MAX_WORLDS,
    OutOfStepsError,
    Solver,
    UnsolvableError,
)
from stockfinch.search.net._net import Net
from stockfinch.search.tree._budget import Budget
from stockfinch.search.tree._plan import MEASURE_OF_MARGIN, MEASURE_OF_WIN

_STEPS_A_NODE = 500  # that take about as long as a usual simulation
# Of each pass: the most outcomes of a chance, and whether eggs that do much the same are merged.
_PASSES = ((4, True), (16, True), (64, True), (1024, True), (1024, False))
_FIRST_ROUND_STEPS = 2000  # for each start; it doubles from round to round
_TRIAL_SHARE = 0.5  # of the budget, within which every start must have had its first pass
_MOST_TRIAL_STEPS = 10**6
_FEWEST_WORLDS, _WORLDS_A_NODE = 16, 2
_FORESIGHT_PATHS = 8
_FIRST_PASS_ERROR = 1.0  # in points

_Moves = tuple[int, ...]


@dataclass(frozen=True)
class Solution:
    moves: _Moves  # from the position searched, up to the first news
    pv: _Moves  # and on through any news that changes nothing
    measures: list[float]
    error: float  # of its margin, where some chance was only sampled
    passes: int  # that it has had, or has no need of

    @property
    def utility(self) -> float:
        return self.measures[MEASURE_OF_WIN] + MARGIN_WEIGHT * self.measures[MEASURE_OF_MARGIN]


class Widening:
    """Work is counted in steps, so under a node limit it always comes to the same answer."""

    def __init__(
        self, net: Net, view: Board, seed: int, budget: Budget, effort: float, hash_bytes: int
    ) -> None:
        self._budget, self._most_steps = budget, budget.nodes * _STEPS_A_NODE
        self.worlds = int(min(max(_FEWEST_WORLDS, effort * _WORLDS_A_NODE), MAX_WORLDS))
        capacity = int(min(hash_bytes // ENTRY_BYTES, max(1, effort) * _STEPS_A_NODE, 2**24))
        self._solver = Solver(net, view, seed, self.worlds, capacity, budget.must_stop)
        self.solutions: dict[_Moves, Solution] = {}  # by their start

    @property
    def nodes(self) -> int:
        return int(min(self._solver.steps, self._most_steps) // _STEPS_A_NODE)

    def run(self, starts: Sequence[_Moves], on_round: Callable[[], None]) -> bool:
        """Return whether every start has a solution. If not, much of the budget is left."""
        share = _FIRST_ROUND_STEPS
        with contextlib.suppress(UnsolvableError):
            while unfinished := [start for start in starts if self._passes(start) < len(_PASSES)]:
                for start in unfinished:
                    on_trial = not all(map(self._passes, starts))
                    steps_left = self._steps_left(on_trial)
                    if steps_left <= 0:
                        return not on_trial
                    self._solver.last_step = self._solver.steps + int(min(share, steps_left))
                    self._advance(start, stops_early=on_trial)
                if all(map(self._passes, starts)):
                    on_round()
                share *= 2
            return True
        return False

    def _steps_left(self, on_trial: bool) -> float:
        budget, steps = self._budget, self._solver.steps
        if budget.must_stop() or (on_trial and budget.share_spent(0) > _TRIAL_SHARE):
            return 0
        if on_trial:
            return min(self._most_steps * _TRIAL_SHARE, _MOST_TRIAL_STEPS) - steps
        return self._most_steps - steps

    def _passes(self, start: _Moves) -> int:
        return self.solutions[start].passes if start in self.solutions else 0

    def _advance(self, start: _Moves, *, stops_early: bool) -> None:
        """Through as many passes as the steps allow, or with ``stops_early`` only the first."""
        try:
            while self._passes(start) < (1 if stops_early else len(_PASSES)):
                self.solutions[start] = self._next_pass(start)
        except OutOfStepsError:
            return
        except UnsolvableError:
            if start not in self.solutions:
                raise
            self.solutions[start] = dataclasses.replace(self.solutions[start], passes=len(_PASSES))

    def _next_pass(self, start: _Moves) -> Solution:
        solver, last, passes = self._solver, self.solutions.get(start), self._passes(start)
        solver.width, solver.merges_eggs = _PASSES[passes]
        measures, was_sampled, was_merged = solver.solve(start)
        measures[MEASURE_OF_WIN] = min(measures[MEASURE_OF_WIN], 1.0)
        moves = start + solver.play_on(start)
        if not was_sampled:
            paths = [solver.play_on(moves, luck) for luck in range(_FORESIGHT_PATHS)]
            pv = moves + _common_start(paths)
            return Solution(moves, pv, measures, 0.0, len(_PASSES) - was_merged)
        error = _FIRST_PASS_ERROR
        if last:
            error = abs(measures[MEASURE_OF_MARGIN] - last.measures[MEASURE_OF_MARGIN])
        return Solution(moves, moves, measures, error, passes + 1)


def _common_start(paths: Sequence[_Moves]) -> _Moves:
    steps = itertools.takewhile(lambda moves: len(set(moves)) == 1, zip(*paths, strict=False))
    return tuple(moves[0] for moves in steps)
