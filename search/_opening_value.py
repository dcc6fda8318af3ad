"""The value of one given opening, which a search might not otherwise list."""

import dataclasses
import threading
from collections.abc import Sequence

from stockfinch.engine import Game
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Limit, Line


def value_opening(
    searcher: Searcher,
    view: Game,
    opening: Sequence[str],
    limit: Limit,
    seed: int | None = None,
    stop: threading.Event | None = None,
) -> Line:
    """Openings that are searched from one seed meet like luck."""
    trial = view.copy()
    for token in opening[:-1]:
        trial.push(token)
    searcher.new_game(seed)
    # With one move to choose from, a search would have no reason to think.
    lines = searcher.search(trial, limit, multipv=2, stop=stop).lines
    line = next(line for line in lines if line.move == opening[-1])
    return dataclasses.replace(line, move=opening[0], pv=tuple(opening))
