"""The solutions of a last turn, as the candidates and lines that any search ends with."""

import math
from collections.abc import Sequence

from stockfinch.engine import Game
from stockfinch.engine.internal import board_of
from stockfinch.search._types import Line
from stockfinch.search.last_turn._widening import Solution, Widening
from stockfinch.search.tree._candidates import Candidate, Ways, continuations
from stockfinch.search.tree._lines import line_of
from stockfinch.search.tree._worker import Worker

_Moves = tuple[int, ...]


class SolvedPlans:
    """``ranked`` has one candidate for each end, best first."""

    def __init__(
        self,
        worker: Worker,
        view: Game,
        solving: Widening,
        firsts: Sequence[int],
        compared: Sequence[_Moves],
    ) -> None:
        self._view, self._worlds = view, solving.worlds
        starts = [*((move,) for move in firsts), *compared]
        by_end: dict[int, tuple[Candidate, Solution]] = {}
        ways: dict[_Moves, Ways] = {}
        for start in sorted(starts, key=lambda start: -solving.solutions[start].utility):
            solution = solving.solutions[start]
            [own] = continuations(worker, board_of(view), solution.moves, 0, 0.0)
            candidate, _ = by_end.setdefault(own.plan.key, (own, solution))
            candidate.routes.setdefault(start[0], solution.moves)
            ways[start] = {own.plan.key: solution.moves}
        self.ranked = [candidate for candidate, _ in by_end.values()]
        self.compared = [ways[start] for start in compared]
        self._solutions = [solution for _, solution in by_end.values()]

    @property
    def lead_error(self) -> float:
        return self._error(min(1, len(self.ranked) - 1))

    def line_at(self, place: int, moves: _Moves) -> Line:
        solution = self._solutions[place]
        pv = moves + solution.pv[len(solution.moves) :]
        return line_of(self._view, solution.measures, pv, self._worlds, self._error(place))

    def _error(self, place: int) -> float:
        return math.hypot(self._solutions[0].error, self._solutions[place].error) if place else 0.0
