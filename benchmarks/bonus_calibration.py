"""Stated chances of a rival's bonus cards against the cards held, by decile, in fresh self-play.

At the start of each turn, the seat to move reads the table. The intervals take the game as their
sample.
"""

import argparse
import math

import numpy as np
from calibration import DECILES, starts_turn

from stockfinch.coach.table._bonus import bonus_chances
from stockfinch.engine import Game
from stockfinch.engine.internal import ROUNDS, board_of
from stockfinch.search import Limit, Searcher

EVERY = 3  # turns: neighbours tell nearly the same


def tally(game: Game, limit: Limit, searcher: Searcher) -> tuple[np.ndarray, np.ndarray]:
    """By decile: statements, their sum and their results. By round: guesses, hits, blind hits."""
    deciles, rounds, turns = np.zeros((3, DECILES)), np.zeros((3, ROUNDS)), 0
    while seat := game.to_move:
        if starts_turn(game) and (turns := turns + 1) % EVERY == 0:
            rivals = [other for other in range(game.players) if other != seat - 1]
            players = game.position()["players"]
            stated = bonus_chances(board_of(game.view(seat)), rivals)
            for rival, chances in zip(rivals, stated, strict=True):
                held = players[rival]["bonus"]
                for name, chance in chances.items():
                    deciles[:, min(int(chance * DECILES), DECILES - 1)] += 1, chance, name in held
                likeliest = next(iter(chances))
                rounds[:, game.round - 1] += 1, likeliest in held, len(held) / len(chances)
        game.push(searcher.search(game, limit).lines[0].move)
    return deciles, rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--expansions")
    parser.add_argument("--nodes", type=int, default=1, help="for each decision")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    given, searcher, tallies = parser.parse_args(), Searcher(), []
    for seed in range(given.seed, given.seed + given.games):
        searcher.new_game(seed)
        game = Game(given.seats, seed=seed, expansions=given.expansions)
        tallies.append(tally(game, Limit(nodes=given.nodes), searcher))
    deciles, rounds = map(np.array, zip(*tallies, strict=True))
    print("stated   held     gap, in points   statements")
    for counts, stated, held in np.transpose(deciles, (2, 1, 0)):
        if total := counts.sum():
            gap = (held - stated).sum() / total
            reach = 1.96 * math.hypot(*(held - stated - gap * counts)) / total
            shares = f"{stated.sum() / total:6.1%}  {held.sum() / total:6.1%}"
            print(f"{shares}  {100 * gap:+5.1f} ± {100 * reach:4.1f}  {total:12.0f}")
    for round, (guesses, hits, blind) in enumerate(np.transpose(rounds, (2, 1, 0)), 1):
        share = hits.sum() / guesses.sum()
        reach = 1.96 * math.hypot(*(hits - share * guesses)) / guesses.sum()
        print(f"round {round}: the likeliest card is held {share:.0%} ± {100 * reach:.0f}", end="")
        print(f"; one picked blind, {blind.sum() / guesses.sum():.0%}")


if __name__ == "__main__":
    main()
