"""Stated win chances against results, by decile, in self-play or in tournament folders.

At the start of each turn, the seat to move searches and states its chance. The games of a deal
share their luck, and may be the very same, so the intervals take the deal as their sample.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher

DECILES = 10

Statements = list[tuple[int, float]]  # each a seat, and its chance


def starts_turn(game: Game) -> bool:
    return game.task is not None and game.task.name == "action"


def played(seats: int, seeds: range, limit: Limit) -> Iterator[tuple[int, Game, Statements]]:
    searcher = Searcher()
    for seed in seeds:
        game, statements = Game(seats, seed=seed), []
        searcher.new_game(seed)
        while game.to_move:
            line = searcher.search(game, limit).lines[0]
            if starts_turn(game):
                statements.append((game.to_move, line.win))
            game.push(line.move)
        yield seed, game, statements


def stored(folders: Sequence[Path], limit: Limit) -> Iterator[tuple[int, Game, Statements]]:
    searcher = Searcher()
    for folder in folders:
        with (folder / "games.jsonl").open(encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                game = Game.from_record(record)
                if game.is_over:
                    searcher.new_game()
                    turns = [position for position, _ in game.history() if starts_turn(position)]
                    wins = [(t.to_move or 0, searcher.search(t, limit).lines[0].win) for t in turns]
                    yield record["seed"], game, wins


def tally(game: Game, statements: Statements) -> np.ndarray:
    """By decile: the number of statements, their sum, and the sum of their results."""
    sums, winners = np.zeros((3, DECILES)), game.score().winners
    for seat, stated in statements:
        result = (seat in winners) / len(winners)
        sums[:, min(int(stated * DECILES), DECILES - 1)] += 1, stated, result
    return sums


def report(tallies: Sequence[np.ndarray], scores: Sequence[float]) -> None:
    reach = 1.96 * np.std(scores) / np.sqrt(len(scores))
    print(f"{len(tallies)} deals; mean score {np.mean(scores):.1f} ± {reach:.1f}")
    print("stated   won      gap, in points")
    for counts, stated, won in np.transpose(tallies, (2, 1, 0)):
        if total := counts.sum():
            gap = (won - stated).sum() / total
            reach = 1.96 * np.linalg.norm(won - stated - gap * counts) / total
            shares = f"{stated.sum() / total:6.1%}  {won.sum() / total:6.1%}"
            print(f"{shares}  {100 * gap:+5.1f} ± {100 * reach:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", type=Path, help="default: games of self-play")
    parser.add_argument("--nodes", type=int, default=1, help="for each decision")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    limit, seeds = Limit(nodes=given.nodes), range(given.seed, given.seed + given.games)
    games = stored(given.folders, limit) if given.folders else played(given.seats, seeds, limit)
    tallies: dict[int, np.ndarray] = defaultdict(lambda: np.zeros((3, DECILES)))
    scores = defaultdict(list)
    for seed, game, statements in games:
        tallies[seed] += tally(game, statements)
        scores[seed] += [player.total or 0 for player in game.score().players]
    report(list(tallies.values()), [float(np.mean(each)) for each in scores.values()])


if __name__ == "__main__":
    main()
