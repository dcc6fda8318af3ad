"""Stated win chances against results, by decile, in the games of tournament folders.

At the start of each turn, the seat to move searches and states its chance. A game's statements
share one result, so the intervals take the game as their sample.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher

DECILES = 10


def statements(game: Game, searcher: Searcher, nodes: int) -> Iterator[tuple[float, float]]:
    """Each stated chance, with the seat's share of the win."""
    winners = game.score().winners
    for position, _ in game.history():
        if position.task and position.task.name == "action":
            stated = searcher.search(position, Limit(nodes=nodes)).lines[0].win
            yield stated, (position.to_move in winners) / len(winners)


def tally(game: Game, searcher: Searcher, nodes: int) -> np.ndarray:
    """By decile: the number of statements, their sum, and the sum of their results."""
    sums = np.zeros((3, DECILES))
    searcher.new_game()
    for stated, result in statements(game, searcher, nodes):
        sums[:, min(int(stated * DECILES), DECILES - 1)] += 1, stated, result
    return sums


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--nodes", type=int, default=1, help="for each statement")
    given = parser.parse_args()
    searcher, tallies = Searcher(), []
    for folder in given.folders:
        with (folder / "games.jsonl").open(encoding="utf-8") as lines:
            games = (Game.from_record(json.loads(line)) for line in lines)
            tallies += [tally(game, searcher, given.nodes) for game in games if game.is_over]

    print(f"{len(tallies)} games\nstated   won      gap, in points")
    for counts, stated, won in np.transpose(tallies, (2, 1, 0)):
        if total := counts.sum():
            gap = (won - stated).sum() / total
            reach = 1.96 * np.linalg.norm(won - stated - gap * counts) / total
            shares = f"{stated.sum() / total:6.1%}  {won.sum() / total:6.1%}"
            print(f"{shares}  {100 * gap:+5.1f} ± {100 * reach:.1f}")


if __name__ == "__main__":
    main()
