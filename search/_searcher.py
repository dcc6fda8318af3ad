"""Stockfinch's own search."""

import functools
import os
import threading
import time
from collections.abc import Callable, Iterable

from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.engine.internal import Field, board_of
from stockfinch.search._types import Analysis, Evaluation, Limit
from stockfinch.search.net._net import Net
from stockfinch.search.net._net_file import load_net, shipped_net
from stockfinch.search.tree._decision import Decision, Resources
from stockfinch.search.tree._findings import Findings, Request
from stockfinch.search.tree._levels import LEVELS, MAX_LEVEL
from stockfinch.search.tree._lines import evaluation_of
from stockfinch.search.tree._memory import TurnMemory
from stockfinch.search.tree._thread_pool import ThreadPool
from stockfinch.search.tree._tuning import Tuning
from stockfinch.search.tree._worker import Worker

MAX_THREADS = 256
MAX_HASH_MB = 65536
_MAX_SEED = 2**64 - 1


class Searcher:
    """Finds the best move for the seat to move, from that seat's view alone.

    It releases the GIL while it thinks. A second search at the same time raises ``RuntimeError``.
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
        threads = Field(threads, "threads", InputError).integer(1, MAX_THREADS)
        weights = load_net(net)
        self._net_for = functools.cache(functools.partial(_net_for, weights, net is None))
        self._judge = Worker(weights)  # not the pool's, so that it can be asked during a search
        self._searching = threading.Lock()
        self._resources = Resources(
            level=LEVELS[Field(level, "level", InputError).integer(1, MAX_LEVEL)],
            memory=TurnMemory(Field(hash_mb, "hash", InputError).integer(1, MAX_HASH_MB)),
            seed=Field(seed, "seed", InputError).integer(0, _MAX_SEED),
            pool=ThreadPool(weights, threads),
            tuning=Tuning(),
            net_for=self._net_for,
        )

    def new_game(self, seed: int | None = None) -> None:
        """Forget earlier searches, and optionally take a new seed."""
        if seed is not None:
            self._resources.seed = Field(seed, "seed", InputError).integer(0, _MAX_SEED)
        self._resources.memory.clear()

    def search(
        self,
        game: Game,
        limit: Limit | None = None,
        *,
        moves: Iterable[str] | None = None,
        multipv: int = 1,
        stop: threading.Event | None = None,
        on_progress: Callable[[Analysis], None] | None = None,
        any_first_player: bool = False,
    ) -> Analysis:
        """Return the best ``multipv`` lines among ``moves``, or all of them if there are fewer.

        ``on_progress`` is called with the lines so far, a few times a second. An infinite search
        returns only when ``stop`` is set.

        At setup, openings are averaged over any goals, feeder and tray that are still to be dealt.
        With ``any_first_player`` they are averaged over who goes first as well.
        """

        def report(findings: Findings) -> None:
            if on_progress:
                on_progress(findings.analysis)

        request = Request(moves, multipv, any_first_player)
        return self._decide(game, limit, request, stop, report if on_progress else None).analysis

    def _decide(
        self,
        game: Game,
        limit: Limit | None,
        request: Request,
        stop: threading.Event | None,
        on_progress: Callable[[Findings], None] | None,
    ) -> Findings:
        decision = Decision(self._resources, game, request, time.perf_counter(), on_progress)
        if not self._searching.acquire(blocking=False):
            raise RuntimeError("this Searcher is already searching; give each thread its own")
        try:
            return decision.search(limit or Limit(), stop or threading.Event())
        finally:
            self._searching.release()

    def evaluate(self, game: Game, seat: int) -> Evaluation:
        """The net's opinion of any position, chance too, from one seat's view."""
        view, net = game.view(seat), self._net_for(game.ruleset)
        return evaluation_of(view, self._judge.measures(board_of(view), seat - 1, net))


def prepare(searcher: Searcher, ruleset: Ruleset) -> None:
    """Load the net that these rules need, which would otherwise be done on a search's clock."""
    searcher._net_for(ruleset)


def _net_for(chosen: Net, is_shipped: bool, ruleset: Ruleset) -> Net:
    """A net that was asked for plays every ruleset."""
    return load_net(shipped_net(ruleset)) if is_shipped else chosen
