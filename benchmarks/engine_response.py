"""Measure how promptly `stockfinch uwi` answers, and its memory, against their targets.

Delays are as a client sees them: from just before a command is written until its reply is read.
"""

import argparse
import random
import sys
import time
from statistics import median

import psutil
from rival_match._uwi import Engine, position_command

from stockfinch.bots import make_bot
from stockfinch.engine import Game
from stockfinch.search import Limit

ENGINE = (sys.executable, "-m", "stockfinch.cli", "uwi")
HASH_MB = 16
STARTS = 5
SAMPLE_SECONDS = 0.05

MOST_MS_TO_UWIOK = 300
MOST_MS_LATE = 20
MOST_MB_BESIDES_HASH = 100

# Milliseconds, and the decision that took them.
Delay = tuple[float, str]


def decisions(games: int, every: int) -> list[Game]:
    """Views from games of ``greedy``, at 2, 5, 3 and 4 seats in rotation."""
    views = []
    with make_bot("greedy") as bot:
        for number in range(games):
            game = Game((2, 5, 3, 4)[number % 4], seed=number)
            while seat := game.to_move:
                views.append(game.view(seat))
                game.push(bot.choose(views[-1], Limit()))
    return views[::every]


def ms_to_uwiok() -> float:
    with Engine(ENGINE) as engine:
        return engine.seconds_to_uwiok * 1000


def timed(engine: Engine, command: str, view: Game, allowed_ms: int = 0) -> Delay:
    started = time.perf_counter()
    engine.request([command], "bestmove")
    late = (time.perf_counter() - started) * 1000 - allowed_ms
    return late, f"{view.task and view.task.name}, round {view.round}, {view.players} seats"


def delays(engine: Engine, views: list[Game], movetime: int) -> tuple[list[Delay], list[Delay]]:
    """For each view: the overshoot of ``movetime``, and the wait after a ``stop``."""
    overshoots, stops, dice = [], [], random.Random(0)
    for view in views:
        engine.request([position_command(dict(view.position())), "isready"], "readyok")
        overshoots.append(timed(engine, f"go movetime {movetime}", view, movetime))
        engine.request(["go infinite", "isready"], "readyok")
        time.sleep(dice.uniform(0, movetime / 1000))
        stops.append(timed(engine, "stop", view))
    return overshoots, stops


def megabytes(engine: Engine, view: Game, seconds: float) -> list[float]:
    """Samples of the engine's resident size through one endless search."""
    process, samples = psutil.Process(engine.pid), []
    engine.request([position_command(dict(view.position())), "go infinite", "isready"], "readyok")
    for _ in range(max(2, round(seconds / SAMPLE_SECONDS))):
        time.sleep(SAMPLE_SECONDS)
        samples.append(process.memory_info().rss / 2**20)
    engine.request(["stop"], "bestmove")
    return samples


def show(label: str, figure: float, most: int, unit: str, detail: str) -> None:
    verdict = "met" if figure <= most else "MISSED"
    print(f"{label:<20}{figure:6.1f} {unit}  target {most}: {verdict}  ({detail})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=2, help="to take decisions from (default: 2)")
    add("--every", type=int, default=1, metavar="N", help="try only every Nth decision")
    add("--movetime", type=int, default=50, metavar="MS", help="default: 50")
    add("--search-time", type=float, default=60, metavar="SECONDS", help="for memory (default: 60)")
    add("--threads", type=int, default=1)
    given = parser.parse_args()
    if not all(0 < value <= 86_400 for value in vars(given).values()):
        parser.error("every value must be above 0, and at most 86400")

    starts = [ms_to_uwiok() for _ in range(STARTS)]
    show("start to uwiok", median(starts), MOST_MS_TO_UWIOK, "ms", f"median of {STARTS}")

    views = decisions(given.games, given.every)
    with Engine(ENGINE, [("Hash", str(HASH_MB)), ("Threads", str(given.threads))]) as engine:
        overshoots, stops = delays(engine, views, given.movetime)
        for label, found in (("movetime overshoot", overshoots), ("answer to stop", stops)):
            worst, where = max(found)
            usual = median(ms for ms, _ in found)
            detail = f"worst of {len(found)}, at {where}; median {usual:.1f}"
            show(label, worst, MOST_MS_LATE, "ms", detail)

        # A turn's first decision in mid-game, where a search never runs out of things to try.
        turns = [view for view in decisions(1, 1) if "forest" in view.legal_moves()]
        samples = megabytes(engine, turns[len(turns) // 3], given.search_time)
    detail = f"over {given.search_time:g} s; {max(samples[: len(samples) // 2]):.1f} by halfway"
    show("peak memory", max(samples), MOST_MB_BESIDES_HASH + HASH_MB, "MB", detail)


if __name__ == "__main__":
    main()
