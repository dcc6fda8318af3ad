"""Time the batched NumPy interface on random 2-player games, beside wingspan-rl's simulator."""

import argparse
import subprocess
import time

import numpy as np
from core_speed import ROUNDS, rival_games_per_second, show

from stockfinch.adapters import Batch
from stockfinch.engine import InputError, Ruleset

LEAST_SPEEDUP = 50


def batch_speed(size: int, games: int, expansions: str | None) -> tuple[float, float]:
    """Games and steps a second. Each step writes an observation and a mask, and is fed by NumPy."""
    started = time.process_time()
    batch, generator = Batch(size, expansions=expansions), np.random.default_rng(0)
    finished = steps = 0
    while finished < games:
        batch.step(batch.random_actions(generator))
        finished += int(np.count_nonzero(batch.done))
        steps += size
    seconds = time.process_time() - started
    return finished / seconds, steps / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rival-python", metavar="PATH", help="a Python that has wingspan-rl")
    parser.add_argument("--rival-games", type=int, default=300, help="in each timing of its speed")
    parser.add_argument("--batch", type=int, default=128, help="games stepped in one call")
    parser.add_argument("--expansions", help="such as all; the rival plays only the base game")
    given = parser.parse_args()
    if given.expansions and given.rival_python:
        parser.error("--expansions and --rival-python would compare different games")
    try:
        Ruleset.of(given.expansions)
    except InputError as error:
        parser.error(str(error))
    if min(given.rival_games, given.batch) < 1:
        parser.error("--rival-games and --batch must be 1 or more")

    ours, rivals = [], [0.0]
    for _ in range(ROUNDS):
        ours.append(batch_speed(given.batch, given.rival_games * LEAST_SPEEDUP, given.expansions))
        try:
            if given.rival_python:
                rivals.append(rival_games_per_second(given.rival_python, given.rival_games))
        except (OSError, subprocess.CalledProcessError) as error:
            parser.error(f"--rival-python cannot run wingspan-rl's simulator: {error}")
    (games, steps), rival = max(ours), max(rivals)
    label, figure = f"batch of {given.batch}", f"{games:,.0f} games ({steps:,.0f} steps) a second"
    if rival:
        figure += f", {games / rival:.0f} times wingspan-rl's {rival:.0f}"
        show(label, figure, f"{LEAST_SPEEDUP} times", games >= LEAST_SPEEDUP * rival)
    else:
        hint = "" if given.expansions else "; give --rival-python for the ratio"
        print(f"{label}: {figure}{hint}")


if __name__ == "__main__":
    main()
