"""Plays random games, searches and trains in the checked build: ``make sanitize``."""

import argparse
import random
import tempfile
from pathlib import Path

import soak_games
from tqdm import tqdm

from stockfinch.engine import Game, Ruleset
from stockfinch.search import Limit, Searcher
from stockfinch.training._run import Run
from stockfinch.training._schedule import rulesets_to_play

BATCH = 1000
ALL = Ruleset.of("all")
OTHER_RULESETS = [Ruleset.of(), *(rules for rules in rulesets_to_play(ALL) if rules != ALL)]
GAMES_FOR_EACH_OTHER = 5
GAMES_FOR_EACH_SEARCHED = 25_000
GAMES_FOR_EACH_TRAINED = 2500


def play_at_random(first: int, games: int) -> None:
    """Every game has all expansions. Some are played again in another ruleset."""
    counts = []
    for start in tqdm(range(first, first + games, BATCH), unit_scale=BATCH, disable=None):
        batch, other = min(BATCH, first + games - start), start // BATCH % len(OTHER_RULESETS)
        for rules, size in ((ALL, batch), (OTHER_RULESETS[other], batch // GAMES_FOR_EACH_OTHER)):
            counts.append((size, *soak_games.play(rules, start, size)))
    played, moves, worlds = map(sum, zip(*counts, strict=True))
    print(f"no fault in {played:,} games, {moves:,} moves and {worlds:,} sampled worlds")


def search(first: int, games: int) -> None:
    decisions = 0
    for number in range(first, first + games):
        rng = random.Random(number)
        rules = rng.choice([Ruleset.of(), ALL, ALL, rng.choice(OTHER_RULESETS)])
        game = Game(2 + number % 4, seed=number, **rules.settings)
        searcher = Searcher(level=rng.choice([2, 8, 8]), threads=rng.choice([1, 2]), hash_mb=1)
        while not game.is_over:
            limit = Limit(nodes=rng.choice([1, 1, 1, 12]))
            game.push(searcher.search(game, limit, multipv=rng.choice([1, 3])).best)
            decisions += 1
    print(f"no fault in {decisions:,} searches")


def train(seed: int, games: int) -> None:
    for rules in (Ruleset.of(), ALL):
        with tempfile.TemporaryDirectory() as folder, Run(Path(folder), seed, rules) as run:
            run.train(games, 2, lambda: None)
    print(f"no fault in {2 * games:,} games of training")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    given = parser.parse_args()
    play_at_random(given.first, given.games)
    search(given.first, 1 + given.games // GAMES_FOR_EACH_SEARCHED)
    train(given.first, 1 + given.games // GAMES_FOR_EACH_TRAINED)


if __name__ == "__main__":
    main()
