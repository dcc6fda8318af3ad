"""The time that `stockfinch insights` takes to open over many reviewed games. The target is 1 s.

Every game is another game, saved as the terminal saves it. To spare an hour of reviews, a few are
really reviewed, and the rest are given copies of what was kept of those.
"""

import argparse
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from stockfinch.cli.play._save import SavedGame, Seat
from stockfinch.coach.practice import KeptReviews, Library, practice_folder, read_games
from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher

REVIEWED = 2
RUNS = 5


def save_games(folder: Path, count: int) -> None:
    """The first few by a weak level, and the rest at random, which is quicker."""
    bot, luck = Searcher(level=3), random.Random(0)
    for seed in range(count):
        game = Game(seed=seed)
        while not game.is_over:
            if seed < REVIEWED:
                game.push(bot.search(game, Limit(nodes=1)).best)
            else:
                game.push(luck.choice(game.sensible_moves()))
        saved = SavedGame(game, [Seat("You"), Seat("Bot", "greedy")])
        saved.move_to(folder / f"{seed}.json")
        saved.close()


def keep_reviews(folder: Path) -> None:
    games, _ = read_games([folder])
    Library(games[:REVIEWED], KeptReviews(practice_folder())).review(nodes=30)
    kept = sorted((practice_folder() / "reviews").glob("*.json"))
    for number, game in enumerate(games[REVIEWED:]):
        model = kept[number % len(kept)]
        model.with_name(f"{game.written_key}-seat1.json").write_bytes(model.read_bytes())


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="default: 200")
    count = parser.parse_args().games
    with tempfile.TemporaryDirectory() as name:
        os.environ["HOME"] = os.environ["XDG_DATA_HOME"] = name
        save_games(Path(name), count)
        keep_reviews(Path(name))
        command = [sys.executable, "-m", "stockfinch.cli", "insights", name]
        found = json.loads(subprocess.check_output([*command, "--json"]))
        assert len(found["insights"]["games"]) == count
        times, cpu = [], cpu_seconds()
        for _ in range(RUNS):
            started = time.perf_counter()
            subprocess.check_output(command)
            times.append(time.perf_counter() - started)
    print(
        f"{count} reviewed games, the whole command: median {statistics.median(times):.2f} s",
        f"({min(times):.2f} to {max(times):.2f}), CPU {(cpu_seconds() - cpu) / RUNS:.2f} s",
    )


if __name__ == "__main__":
    main()
