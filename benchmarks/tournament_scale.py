"""Measure the tournament runner against its targets, each as a comparison within one run."""

import argparse
import contextlib
import json
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import psutil
from core_speed import show

from stockfinch.bots import make_bot
from stockfinch.engine import Game
from stockfinch.search import Limit

# It answers at once, so that all the time of its decisions is the runner's.
INSTANT_ENGINE = """
import sys
replies = {"uwi": "uwiok", "isready": "readyok"}
for line in sys.stdin:
    word = line[:8].split()[0]
    if word == "go":
        print("bestmove", line.split()[-1], flush=True)
    elif word in replies:
        print(replies[word], flush=True)
"""
# Each timing is the best of this many, taken in turn with its yardstick so that both meet any load.
ROUNDS = 2
SAMPLE_SECONDS = 0.05

LEAST_GAIN_FROM_TWO_JOBS = 1.8
MOST_OVERHEAD = 0.1
MOST_MS_A_DECISION = 1
MOST_GROWTH = 11  # tenfold, and a tenth for noise
MOST_MB = 300


class Run(NamedTuple):
    seconds: float  # from the start of the command to its exit
    megabytes: float  # the peak, over all its processes together


def run_tournament(out: Path, bot: str, games: int, jobs: int = 1, weigh: bool = False) -> Run:
    """Watching the memory takes time from the jobs, so it is done only with ``weigh``."""
    options = ["--games", str(games), "--jobs", str(jobs), "--seed", "1", "--out", str(out)]
    command = [sys.executable, "-m", "stockfinch.cli", "tournament", bot, bot, *options]
    started, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as printed:
        process = psutil.Popen(command, stdout=printed, stderr=subprocess.STDOUT)
        while weigh and process.poll() is None:
            with contextlib.suppress(psutil.Error):
                family = [process, *process.children()]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(SAMPLE_SECONDS)
        process.communicate()
        seconds = time.perf_counter() - started
        printed.seek(0)
        if process.returncode or json.loads((out / "results.json").read_bytes())["forfeit_count"]:
            sys.exit(printed.read().decode())
    return Run(seconds, peak / 2**20)


def timed(bot: str, games: int, jobs: int = 1, weigh: bool = False) -> Run:
    with tempfile.TemporaryDirectory() as out:
        return run_tournament(Path(out), bot, games, jobs, weigh)


def lines_of(out: Path) -> list[dict]:
    return [json.loads(line) for line in (out / "games.jsonl").read_bytes().splitlines()]


def bare_seconds(bot: str, seeds: Iterable[int]) -> float:
    """The same deals in the shortest loop that plays them fairly, and keeps nothing."""
    started, limit = time.perf_counter(), Limit()
    with make_bot(bot) as first, make_bot(bot) as second:
        for seed in seeds:
            game, bots = Game(2, seed=seed), (first, second)
            first.new_game(1)
            second.new_game(2)
            while seat := game.to_move:
                moves = game.legal_moves()
                game.push(bots[seat - 1].choose(game.view(seat), limit) if moves[1:] else moves[0])
    return time.perf_counter() - started


def show_jobs(games: int) -> None:
    rounds = [[timed("greedy", games, jobs).seconds for jobs in (1, 2)] for _ in range(ROUNDS)]
    one, two = map(min, zip(*rounds, strict=True))
    figure = f"{one / two:.2f} times the {games / one:,.1f} greedy games a second of one"
    is_met = one / two >= LEAST_GAIN_FROM_TWO_JOBS
    show("two jobs", figure, f"{LEAST_GAIN_FROM_TWO_JOBS} times", is_met)


def show_overhead(games: int) -> None:
    runs, bare = [], []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as out:
            runs.append(run_tournament(Path(out), "greedy", games).seconds)
            seeds = [line["seed"] for line in lines_of(Path(out))]
        bare.append(bare_seconds("greedy", seeds))
    added, fixed = min(runs) / min(bare) - 1, timed("greedy", 0).seconds
    figure = (
        f"{added:+.1%} over a bare loop; start and report take {fixed:.1f} of {min(runs):.1f} s"
    )
    show("a greedy match", figure, f"under {MOST_OVERHEAD:.0%}", added < MOST_OVERHEAD)


def show_external(games: int) -> None:
    bot = "cmd:" + shlex.join([sys.executable, "-S", "-c", INSTANT_ENGINE])
    with tempfile.TemporaryDirectory() as out:
        seconds = run_tournament(Path(out), bot, games).seconds
        decisions = sum(
            bool(game.to_move and game.legal_moves()[1:])
            for line in lines_of(Path(out))
            for game, _ in Game.from_record(line).history()
        )
    milliseconds = 1000 * seconds / decisions
    figure = f"{milliseconds:.2f} ms, the mean of {decisions:,}"
    target = f"under {MOST_MS_A_DECISION} ms"
    show("an external decision", figure, target, milliseconds < MOST_MS_A_DECISION)


def show_growth(games: int) -> None:
    small, large = (timed("random", size, jobs=2, weigh=True) for size in (games // 10, games))
    growth = large.seconds / small.seconds
    figure = f"{growth:.1f} times the {small.seconds:.1f} s of {games // 10:,}"
    show(f"{games:,} random games", figure, "tenfold", growth <= MOST_GROWTH)
    figure = f"{large.megabytes:.0f} MB with two jobs, from {small.megabytes:.0f} MB"
    show("memory of all processes", figure, f"under {MOST_MB} MB", large.megabytes < MOST_MB)


PARTS = {
    "jobs": (show_jobs, 2000),
    "overhead": (show_overhead, 2000),
    "external": (show_external, 200),
    "growth": (show_growth, 100_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="default: every part")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of games")
    given = parser.parse_args()
    if not 0 < given.scale <= 100:
        parser.error("--scale must be above 0, and at most 100")
    for name in given.only or PARTS:
        part, games = PARTS[name]
        part(max(2, round(games * given.scale)))


if __name__ == "__main__":
    main()
