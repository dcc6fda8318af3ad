"""Time the base game beside another build, such as the one that ``make compare-release`` makes.

The two take turns at the same short pieces of work, so that both meet any load.
"""

import argparse
import contextlib
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher, _speed

NODES = 150
RANDOM_GAMES = 2000
TARGETS = {"search nodes": 1.0, "random games": 0.9, "engine starts": 1.0}

Timer = Callable[[str, int], float]


def work() -> None:
    """Answer each line, a job and a piece's number, with the seconds that it took."""
    game, searcher, turns = Game(seed=1), Searcher(), []
    while not game.is_over:
        turns += [game.copy()] * (game.task.name == "action")
        game.push(searcher.search(game, Limit(nodes=1)).best)
    for line in sys.stdin:
        job, _, number = line.rpartition(" ")
        searcher.new_game()
        started = time.process_time()
        if job == "search nodes":
            searcher.search(turns[int(number) * 7 % len(turns)], Limit(nodes=NODES))
        else:
            _speed.play_random_games(2, RANDOM_GAMES, int(number))
        print(time.process_time() - started, flush=True)


def seconds_to_start(python: str) -> float:
    started = time.perf_counter()
    command = [python, "-m", "stockfinch.cli", "uwi"]
    subprocess.run(command, input=b"uwi\nisready\nquit\n", capture_output=True, check=True)
    return time.perf_counter() - started


@contextlib.contextmanager
def timer_in(python: str) -> Iterator[Timer]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([python, __file__, "--work"], text=True, **pipes) as worker:

        def seconds(job: str, number: int) -> float:
            if job == "engine starts":
                return seconds_to_start(python)
            print(job, number, file=worker.stdin, flush=True)
            return float(worker.stdout.readline())

        yield seconds


def compare(job: str, pieces: int, ours: Timer, theirs: Timer) -> str:
    pairs = [(ours(job, number), theirs(job, number)) for number in range(pieces)]
    own, other = map(statistics.mean, zip(*pairs, strict=True))
    ratio = other / own
    error = statistics.stdev(b - ratio * a for a, b in pairs) / own / pieces**0.5
    verdict = "met" if ratio >= TARGETS[job] else "MISSED"
    return f"{job}: {ratio:.2f} ±{1.96 * error:.2f} times as fast; target {TARGETS[job]}: {verdict}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the other build's")
    parser.add_argument("--pieces", type=int, default=104, help="of each job (default: 104)")
    parser.add_argument("--only", choices=TARGETS, action="append", help="time this job alone")
    given = parser.parse_args()
    if given.pieces < 2:
        parser.error("--pieces must be 2 or more")
    with timer_in(sys.executable) as ours, timer_in(given.python) as theirs:
        for job in given.only or TARGETS:
            print(compare(job, given.pieces, ours, theirs), flush=True)


if __name__ == "__main__":
    work() if sys.argv[1:] == ["--work"] else main()
