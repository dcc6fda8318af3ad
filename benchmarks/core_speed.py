"""Measure the compiled core and the UWI process against their targets, all in one run."""

import argparse
import json
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from statistics import median

import psutil
from rival_match._uwi import Engine

from stockfinch.engine import Game
from stockfinch.search import _speed

ENGINE = (sys.executable, "-m", "stockfinch.cli", "uwi")
HASH_MB = 16
# Each timing is the best of this many, taken in turn with its yardstick so that both meet any load.
ROUNDS = 3
COPIES = 2_000_000
OUR_GAMES_PER_RIVAL_GAME = 250

LEAST_SPEEDUP = 250
MOST_MEMCPYS = 3
MOST_SECONDS_TO_UWIOK = 0.3
MOST_MB_BESIDES_HASH = 100


def cpu_seconds(work: Callable[[], object]) -> float:
    return timeit.timeit(work, timer=time.process_time, number=1)


def our_games_per_second(games: int) -> float:
    return games / cpu_seconds(lambda: _speed.play_random_games(2, games, 1))


def rival_games_per_second(python: str, games: int) -> float:
    script = Path(__file__).with_name("rival_simulator.py")
    output = subprocess.check_output([python, script, "--games", str(games)], text=True)
    return float(json.loads(output)["random_games_per_second"])


def memcpys_per_undo(players: int) -> tuple[float, float]:
    """What saving and restoring a state costs, in bare copies of it and in nanoseconds."""
    board = Game(players, seed=1)._board
    undos, copies = [], []
    for _ in range(ROUNDS):
        undos.append(cpu_seconds(lambda: _speed.save_and_restore(board, COPIES)))
        copies.append(cpu_seconds(lambda: _speed.bare_memcpy(board, COPIES)))
    return min(undos) / min(copies), min(undos) / COPIES * 1e9


def seconds_to_uwiok() -> float:
    waits = []
    for _ in range(5):
        with Engine(ENGINE) as engine:
            waits.append(engine.seconds_to_uwiok)
    return median(waits)


def search_memory(seconds: float) -> list[float]:
    """The engine's resident megabytes, twenty times a second through an endless search."""
    with Engine(ENGINE, [("Hash", str(HASH_MB))]) as engine:
        process = psutil.Process(engine.pid)
        engine.request(["position startpos seed 1", "go infinite", "isready"], "readyok")
        samples = []
        for _ in range(max(2, round(seconds * 20))):
            time.sleep(0.05)
            samples.append(process.memory_info().rss / 2**20)
        engine.request(["stop"], "bestmove")
    return samples


def show(label: str, figure: str, target: str, is_met: bool) -> None:
    print(f"{label:<28}{figure}\n{'':<28}target {target}: {'met' if is_met else 'MISSED'}")


def show_game_speed(rival_python: str | None, rival_games: int) -> None:
    ours = rival = 0.0
    for _ in range(ROUNDS):
        ours = max(ours, our_games_per_second(rival_games * OUR_GAMES_PER_RIVAL_GAME))
        if rival_python:
            rival = max(rival, rival_games_per_second(rival_python, rival_games))
    label = "random 2-player games"
    if rival:
        figure = f"{ours:,.0f} a second, {ours / rival:.0f} times wingspan-rl's {rival:.0f}"
        show(label, figure, f"{LEAST_SPEEDUP} times", ours >= LEAST_SPEEDUP * rival)
    else:
        print(f"{label:<28}{ours:,.0f} a second; give --rival-python for the ratio")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rival-python", metavar="PATH", help="a Python that has wingspan-rl")
    parser.add_argument("--rival-games", type=int, default=300, help="in each timing of its speed")
    parser.add_argument("--search-time", type=float, default=60, metavar="SECONDS")
    given = parser.parse_args()
    if given.rival_games < 1 or not 0 < given.search_time <= 86_400:
        parser.error("--rival-games must be 1 or more, and --search-time above 0 and within a day")

    try:
        show_game_speed(given.rival_python, given.rival_games)
    except (OSError, subprocess.CalledProcessError) as error:
        parser.error(f"--rival-python cannot run wingspan-rl's simulator: {error}")

    for players in (2, 5):
        memcpys, nanoseconds = memcpys_per_undo(players)
        figure = f"{nanoseconds:.0f} ns, {memcpys:.1f} bare memcpys"
        is_met = memcpys <= MOST_MEMCPYS
        show(f"save and restore, {players} seats", figure, f"{MOST_MEMCPYS} at most", is_met)

    wait = seconds_to_uwiok()
    is_met = wait <= MOST_SECONDS_TO_UWIOK
    show("start to uwiok", f"{wait:.2f} s", f"{MOST_SECONDS_TO_UWIOK} s at most", is_met)

    samples = search_memory(given.search_time)
    peak, halfway = max(samples), max(samples[: len(samples) // 2])
    figure = f"{peak:.0f} MB at its peak, {halfway:.0f} MB by halfway"
    target = f"under {MOST_MB_BESIDES_HASH} MB plus Hash ({HASH_MB})"
    is_met = peak < MOST_MB_BESIDES_HASH + HASH_MB
    show(f"memory, {given.search_time:g} s search", figure, target, is_met)


if __name__ == "__main__":
    main()
