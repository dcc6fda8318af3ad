"""Stockfinch's own search."""

import dataclasses
import math
import os
import threading
import time
from collections.abc import Callable, Iterable

from stockfinch.engine import Game, InputError
from stockfinch.engine._fields import Field
from stockfinch.engine._score import CATEGORIES
from stockfinch.search._clock import seconds_for
from stockfinch.search._ismcts_tree import Tree
from stockfinch.search._root import root_of
from stockfinch.search._types import MAX_NODES, Analysis, Evaluation, Limit, Line

MAX_LEVEL = 8
MAX_THREADS = 256
MAX_HASH_MB = 65536
_DEFAULT_NODES = 500
_REPORT_SECONDS = 0.1


class Searcher:
    """Finds the best move for the seat to move, from that seat's view alone.

    One search at a time. It releases the GIL while it thinks.
    """

    def __init__(
        self,
        *,
        level: int = MAX_LEVEL,
        threads: int = 1,
        hash_mb: int = 16,
        seed: int = 0,
        net: str | os.PathLike[str] | None = None,
    ) -> None:
        self._level = Field(level, "level", InputError).integer(1, MAX_LEVEL)
        self._threads = Field(threads, "threads", InputError).integer(1, MAX_THREADS)
        self._hash_mb = Field(hash_mb, "hash", InputError).integer(1, MAX_HASH_MB)
        self._seed = Field(seed, "seed", InputError).integer(0, 2**64 - 1)
        if net is not None:
            raise InputError(f"{os.fspath(net)}: is not a Stockfinch net")

    def new_game(self, seed: int | None = None) -> None:
        """Forget earlier searches, and optionally take a new seed."""
        if seed is not None:
            self._seed = Field(seed, "seed", InputError).integer(0, 2**64 - 1)

    def search(
        self,
        game: Game,
        limit: Limit | None = None,
        *,
        moves: Iterable[str] | None = None,
        multipv: int = 1,
        stop: threading.Event | None = None,
        on_progress: Callable[[Analysis], None] | None = None,
    ) -> Analysis:
        """Return the best ``multipv`` lines among ``moves``, or all of them if there are fewer.

        ``on_progress`` is called with the lines so far, a few times a second. An infinite search
        returns only when ``stop`` is set.
        """
        started, limit, stop = time.perf_counter(), limit or Limit(), stop or threading.Event()
        view, tokens = root_of(game, moves, multipv)
        deadline = started + seconds_for(view, limit)
        most = _DEFAULT_NODES if limit.is_default else limit.nodes or MAX_NODES
        tree = Tree(view._board, [view._find(t) for t in tokens], self._seed, self._hash_mb << 20)
        tree.simulate(nodes := len(tokens))
        reported = started
        while nodes < most and time.perf_counter() < deadline and not stop.is_set():
            tree.simulate(batch := min(50, most - nodes))
            nodes += batch
            if on_progress and time.perf_counter() > reported + _REPORT_SECONDS:
                reported = time.perf_counter()
                on_progress(Analysis(_lines(tree, tokens)[:multipv], nodes, reported - started))
        return Analysis(_lines(tree, tokens)[:multipv], nodes, time.perf_counter() - started)

    def evaluate(self, game: Game, seat: int) -> Evaluation:
        """A quick opinion of any position, chance too, from one seat's view."""
        world = game.view(seat).sample_world(self._seed)
        while not world.is_over and world.to_move != seat:
            world.push(world.sensible_moves()[0])
        if world.is_over:
            score = world.score()
            totals = [player.total or 0 for player in score.players]
            own = totals.pop(seat - 1)
            points = dataclasses.asdict(score.players[seat - 1])
            win = (seat in score.winners) / len(score.winners)
            return Evaluation(win, own - max(totals), own, {key: points[key] for key in CATEGORIES})
        line = self.search(world, Limit(nodes=50)).lines[0]
        return Evaluation(line.win, line.margin, line.score, line.categories)


def _lines(tree: Tree, tokens: list[str]) -> tuple[Line, ...]:
    lines = []
    for token, totals in zip(tokens, tree.root_totals(), strict=True):
        visits = totals["visits"]
        margin, points = totals["margin"] / visits, [total / visits for total in totals["points"]]
        error = math.sqrt(max(0.0, totals["margin_squared"] / visits - margin**2) / visits)
        categories = dict(zip(CATEGORIES, points, strict=True))
        win = totals["wins"] / visits
        lines.append(Line(win, margin, sum(points), categories, token, (token,), visits, error))
    return tuple(sorted(lines, key=lambda line: (line.visits, line.margin), reverse=True))
