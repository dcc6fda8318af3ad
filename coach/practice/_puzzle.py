"""A position with one clearly best turn, and the searches that establish it."""

import functools
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from stockfinch.coach.practice._stored import digest
from stockfinch.engine import Game
from stockfinch.search import Limit, Line, Searcher

LEAST_GAP = 1.5  # points of margin, over every turn that starts another way
_NOISE_ERRORS = 3
_LINES = 4
_NODES_A_TABLE = 10_000  # shared among the seats, since each makes a simulation slower
_FINDING_SHARE = 1 / 20  # of the confirming search


@dataclass(frozen=True)
class Puzzle:
    """It holds only what its seat could see."""

    id: str
    position: Mapping[str, Any]
    answer: tuple[str, ...]  # the best turn, as far as it can be planned
    runner_up: tuple[str, ...]  # the best turn with another first move
    gap: float  # between the two, in points of margin
    error: float  # its standard error
    played: str | None = None  # the move of the person's own game; None for self-play

    @functools.cached_property
    def view(self) -> Game:
        return Game.from_position(self.position)

    @property
    def seat(self) -> int:
        assert self.view.to_move is not None
        return self.view.to_move

    @property
    def names(self) -> list[str]:
        seats = range(1, self.view.players + 1)
        return ["You" if seat == self.seat else f"Seat {seat}" for seat in seats]

    @property
    def seed(self) -> int:
        """Of the cards and dice that a try meets."""
        return int(digest(self.position)[:8], 16)


def puzzle_at(game: Game, tempting: str, nodes: int | None, stop: threading.Event) -> Puzzle | None:
    """A puzzle, if one turn is clearly best and does not start with the ``tempting`` move.

    A short search finds the move. Its winner is partly lucky and its horizon is near, so a much
    longer one, on other worlds, must find the same move for itself.
    """
    assert game.to_move is not None
    position = game.position(game.to_move)
    view = Game.from_position(position)
    if len(view.sensible_moves()) < 2:
        return None
    nodes = nodes or _NODES_A_TABLE // view.players
    found = _lines(view, max(2, round(nodes * _FINDING_SHARE)), 0, stop)
    if found[0].move == tempting or found[0].margin - found[1].margin < LEAST_GAP:
        return None
    best, *others = _lines(view, nodes, 1, stop)
    is_clear = all(
        best.margin - other.margin >= max(LEAST_GAP, _NOISE_ERRORS * other.error)
        and best.win >= other.win
        for other in others
    )
    if stop.is_set() or not is_clear or best.move != found[0].move:
        return None
    rival = others[0]
    gap = best.margin - rival.margin
    return Puzzle(digest(position), position, best.pv, rival.pv, gap, rival.error)


def _lines(view: Game, nodes: int, search: int, stop: threading.Event) -> list[Line]:
    """The best line, and then the others by margin."""
    searcher = Searcher(seed=int(digest([view.position(), search])[:12], 16))
    best, *others = searcher.search(view, Limit(nodes=nodes), multipv=_LINES, stop=stop).lines
    return [best, *sorted(others, key=lambda line: -line.margin)]
