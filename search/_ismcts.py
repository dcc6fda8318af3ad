"""The textbook ISMCTS player, kept as a yardstick."""

import math
import time

from stockfinch.engine import Game
from stockfinch.engine.internal import board_of, move_number
from stockfinch.search._ismcts_tree import Tree
from stockfinch.search._types import MAX_NODES, Analysis, Limit
from stockfinch.search.tree._clock import seconds_for
from stockfinch.search.tree._lines import line_of
from stockfinch.search.tree._root import root_of

_DEFAULT_NODES = 1000
_BATCH = 50
_TREE_BYTES = 16 << 20


def ismcts(game: Game, limit: Limit, seed: int = 0) -> Analysis:
    """Search with random playouts. The most visited move is the best."""
    started = time.perf_counter()
    view, tokens = root_of(game, None, 1)
    deadline = started + seconds_for(view, limit)
    most = _DEFAULT_NODES if limit.is_default else limit.nodes or MAX_NODES
    moves = [move_number(view, token) for token in tokens]
    tree = Tree(board_of(view), moves, seed, _TREE_BYTES)
    nodes = 0
    while nodes == 0 or (nodes < most and len(tokens) > 1 and time.perf_counter() < deadline):
        batch = min(_BATCH, most - nodes)
        tree.simulate(batch)
        nodes += batch

    lines = []
    for move, totals in zip(moves, tree.root_totals(), strict=True):
        if visits := totals["visits"]:
            margin = totals["margin"] / visits
            points = [total / visits for total in totals["points"]]
            variance = max(0.0, totals["margin_squared"] / visits - margin**2)
            measures = totals["wins"] / visits, margin, sum(points), *points
            lines.append(line_of(view, measures, [move], visits, math.sqrt(variance / visits)))
    lines.sort(key=lambda line: (line.visits, line.margin), reverse=True)
    return Analysis(tuple(lines), nodes, time.perf_counter() - started)
