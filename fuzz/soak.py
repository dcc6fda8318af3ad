"""Plays random games in the checked build: ``make sanitize``."""

import argparse

import soak_games
from tqdm import tqdm

BATCH = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    arguments = parser.parse_args()
    end = arguments.first + arguments.games
    moves = worlds = 0
    for start in tqdm(range(arguments.first, end, BATCH), unit_scale=BATCH, disable=None):
        new_moves, new_worlds = soak_games.play(start, min(BATCH, end - start))
        moves, worlds = moves + new_moves, worlds + new_worlds
    print(f"no fault in {arguments.games:,} games, {moves:,} moves and {worlds:,} sampled worlds")


if __name__ == "__main__":
    main()
