"""Stated win chances against results, by decile, in self-play or in tournament folders.

At the start of each turn, the seat to move searches and states its chance. The games of a deal
share their luck, and may be the very same, so the intervals take the deal as their sample.

A long search makes whole games too slow. With ``--playouts``, the net alone plays, one turn of each
game is searched, and its result is the share won of that many playouts with the true hands.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from stockfinch.coach._self_play import SelfPlay
from stockfinch.engine import Game
from stockfinch.engine.internal import ROUNDS, board_of, game_on
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import load_net, shipped_net

DECILES = 10
LEAST_DEALS = 5  # in a decile, for its spread to mean anything
TO_THE_END = 99  # turns

Statement = tuple[int, float, float]  # the deal's seed, the chance stated, and the result


def starts_turn(game: Game) -> bool:
    return game.task is not None and game.task.name == "action"


def share_won(game: Game, seat: int | None) -> float:
    winners = game.score().winners
    return (seat in winners) / len(winners)


def played(start: Game, seeds: range, limit: Limit) -> Iterator[Statement]:
    searcher = Searcher()
    for seed in seeds:
        game, stated = Game(start.players, seed=seed, **start.ruleset.settings), []
        searcher.new_game(seed)
        while game.to_move:
            line = searcher.search(game, limit).lines[0]
            if starts_turn(game):
                stated.append((game.to_move, line.win))
            game.push(line.move)
        yield from ((seed, chance, share_won(game, seat)) for seat, chance in stated)


def played_out(start: Game, seeds: range, limit: Limit, playouts: int) -> Iterator[Statement]:
    searcher, player = Searcher(), SelfPlay(load_net(shipped_net(start.ruleset)))
    for seed in seeds:
        luck = random.Random(seed)
        turn = luck.choice(player.turn_starts(board_of(start), seed, ROUNDS))
        margins = [
            player.margins(turn, (), luck.getrandbits(64), TO_THE_END) for _ in range(playouts)
        ]
        searcher.new_game(seed)
        chance = searcher.search(game_on(turn), limit).lines[0].win
        yield seed, chance, (np.sign(margins).mean() + 1) / 2


def stored(folders: Sequence[Path], limit: Limit) -> Iterator[Statement]:
    searcher = Searcher()
    for folder in folders:
        with (folder / "games.jsonl").open(encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                game = Game.from_record(record)
                searcher.new_game()
                for turn, _ in game.history() if game.is_over else ():
                    if starts_turn(turn):
                        chance = searcher.search(turn, limit).lines[0].win
                        yield record["seed"], chance, share_won(game, turn.to_move)


def report(statements: Iterable[Statement]) -> None:
    # By deal and decile: the number of statements, their sum, and the sum of their results.
    tallies: dict[int, np.ndarray] = defaultdict(lambda: np.zeros((3, DECILES)))
    for seed, chance, result in statements:
        tallies[seed][:, min(int(chance * DECILES), DECILES - 1)] += 1, chance, result
    print(f"{len(tallies)} deals")
    print("stated   won      gap, in points")
    for counts, stated, won in np.transpose(list(tallies.values()), (2, 1, 0)):
        if total := counts.sum():
            gap = (won - stated).sum() / total
            reach = 1.96 * np.linalg.norm(won - stated - gap * counts) / total
            shares = f"{stated.sum() / total:6.1%}  {won.sum() / total:6.1%}"
            deals = np.count_nonzero(counts)
            interval = f"± {100 * reach:.1f}" if deals >= LEAST_DEALS else f"in only {deals}"
            print(f"{shares}  {100 * gap:+5.1f} {interval}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", type=Path, help="default: games of self-play")
    parser.add_argument("--nodes", type=int, default=1, help="for each decision; 0 for the usual")
    parser.add_argument("--playouts", type=int, help="of one turn in each game")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--expansions")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    limit, seeds = Limit(nodes=given.nodes or None), range(given.seed, given.seed + given.games)
    start = Game(given.seats, expansions=given.expansions)
    if given.folders:
        report(stored(given.folders, limit))
    elif given.playouts:
        report(played_out(start, seeds, limit, given.playouts))
    else:
        report(played(start, seeds, limit))


if __name__ == "__main__":
    main()
