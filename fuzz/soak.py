"""Plays random games in the checked build: ``make sanitize``."""

import argparse
import sys

import soak_games
from tqdm import tqdm

BATCH = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    arguments = parser.parse_args()
    end = arguments.first + arguments.games
    games = moves = worlds = 0
    try:
        for start in tqdm(range(arguments.first, end, BATCH), unit_scale=BATCH, disable=None):
            batch = min(BATCH, end - start)
            new_moves, new_worlds = soak_games.play(start, batch)
            games, moves, worlds = games + batch, moves + new_moves, worlds + new_worlds
    except KeyboardInterrupt:
        print(f"stopped early; --first {arguments.first + games} goes on from here")
    print(f"no fault in {games:,} games, {moves:,} moves and {worlds:,} sampled worlds")
    if games < arguments.games:
        sys.exit(1)


if __name__ == "__main__":
    main()
