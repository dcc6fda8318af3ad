"""Speed figures, and a signature that changes when the search's behaviour does."""

import time
import zlib
from collections.abc import Callable, Iterator, Sequence

from stockfinch.engine import Game
from stockfinch.engine.internal import board_of
from stockfinch.search import _speed
from stockfinch.search._ismcts import ismcts
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Limit
from stockfinch.search.net._float_net import FloatNet
from stockfinch.search.net._net import KERNELS
from stockfinch.search.net._net_file import load_net

Figures = dict[str, float | str]

_NODES = 1000
_TURNS_BETWEEN_POSITIONS = 3
_RANDOM_GAMES = 20_000
_FLOAT_PASSES = 10


def run_bench(threads: int) -> Figures:
    """Rates for one core are by processor time; the ratio for ``threads`` is by the clock."""
    views = list(_views_of_a_game())
    turns = [view for view in views if view.task and view.task.name == "action"]
    positions = [views[0], *turns[::_TURNS_BETWEEN_POSITIONS]]
    figures: Figures = {
        "random_games_per_second": _rate(_play_random_games),
        "ismcts_nodes_per_second": _rate(
            lambda: sum(ismcts(view, Limit(nodes=_NODES)).nodes for view in positions)
        ),
        "float_evaluations_per_second": _float_rate(views),
        "kernel": KERNELS[-1],
        **_search_figures(positions),
    }
    if threads > 1:
        figures |= {"threads": threads, "threads_speedup": _speedup(positions, threads)}
    return figures


def _views_of_a_game() -> Iterator[Game]:
    game, searcher = Game(seed=1), Searcher()
    while game.to_move:
        yield game.view(game.to_move)
        game.push(searcher.search(game, Limit(nodes=1)).best)


def _rate(work: Callable[[], int]) -> float:
    started = time.process_time()
    return round(work() / max(time.process_time() - started, 1e-9))


def _play_random_games() -> int:
    _speed.play_random_games(2, _RANDOM_GAMES, 1)
    return _RANDOM_GAMES


def _float_rate(views: Sequence[Game]) -> float:
    net, boards = FloatNet(load_net()), [board_of(view) for view in views] * _FLOAT_PASSES
    return _rate(lambda: sum(len(net.value_moves(board)) for board in boards))


def _search_figures(positions: Sequence[Game]) -> Figures:
    searcher = Searcher()
    nodes = evaluations = signature = 0
    started = time.process_time()
    for view in positions:
        analysis = searcher.search(view, Limit(nodes=_NODES))
        nodes += analysis.nodes
        evaluations += searcher._resources.pool.leader.evaluations
        line = analysis.lines[0]
        signature = zlib.crc32(f"{line.pv} {line.visits} {line.margin:.1f}".encode(), signature)
    seconds = time.process_time() - started
    return {
        "evaluations_per_second": round(evaluations / seconds),
        "nodes_per_second": round(nodes / seconds),
        "signature": signature,
    }


def _speedup(positions: Sequence[Game], threads: int) -> float:
    """A search under a node limit does the same work with any number of threads."""
    searchers, seconds = (Searcher(), Searcher(threads=threads)), [0.0, 0.0]
    for view in positions:
        for index, searcher in enumerate(searchers):
            seconds[index] += searcher.search(view, Limit(nodes=_NODES)).seconds
    return round(seconds[0] / seconds[1], 2)
