"""Stated win chances against results, by decile, in the games of tournament folders.

At the start of each turn, the seat to move searches and states its chance. The games of a deal
share their luck, and may be the very same, so the intervals take the deal as their sample.
"""

import argparse
import json
from collections import defaultdict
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
    searcher = Searcher()
    tallies: dict[int, np.ndarray] = defaultdict(lambda: np.zeros((3, DECILES)))
    for folder in given.folders:
        with (folder / "games.jsonl").open(encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                game = Game.from_record(record)
                if game.is_over:
                    tallies[record["seed"]] += tally(game, searcher, given.nodes)

    print(f"{len(tallies)} deals\nstated   won      gap, in points")
    for counts, stated, won in np.transpose(list(tallies.values()), (2, 1, 0)):
        if total := counts.sum():
            gap = (won - stated).sum() / total
            reach = 1.96 * np.linalg.norm(won - stated - gap * counts) / total
            shares = f"{stated.sum() / total:6.1%}  {won.sum() / total:6.1%}"
            print(f"{shares}  {100 * gap:+5.1f} ± {100 * reach:.1f}")


if __name__ == "__main__":
    main()
