"""Ways for tests to set up, run and read tournaments."""

import contextlib
import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
from systems import OWN_TERMINAL

from stockfinch.arena._lines import Result
from stockfinch.arena._schedule import Schedule
from stockfinch.arena._settings import KEYS, read_settings
from stockfinch.arena._summary import summarize
from stockfinch.arena._tally import Tally
from stockfinch.cli import main
from stockfinch.engine import InputError
from stockfinch.engine.formats._fields import Field

ROOT = Path(__file__).parents[1]
LAUNCHER = ROOT / "tournament.py"
PATIENCE_SECONDS = 120


def settings_of(*bots, **keys):
    document = {"bots": list(bots or ["random", "random"]), "seed": 1, **keys}
    return read_settings(Field(document, "", InputError).table(KEYS))


def summary_of(settings, scores):
    """Summarize made-up games. ``scores(pairing)`` gives each seat's points."""
    tally, schedule = Tally(settings), Schedule(settings)
    for game in range(1, settings.games + 1):
        pairing = schedule.pairing(game)
        tally.add(result_of(pairing, scores(pairing)))
    return summarize(settings, tally, None, finished=True)


def result_of(pairing, scores):
    winners = [seat for seat, score in enumerate(scores, start=1) if score == max(scores)]
    points = [[score, 0, 0, 0, 0, 0] for score in scores]
    return Result(pairing.game, pairing.entrants, winners, points, [[]] * len(scores), None)


def tournament(out, *words):
    """Run the command in this process, with one job unless told otherwise."""
    return main(["tournament", "--jobs", "1", "--out", str(out), *map(str, words)])


@contextlib.contextmanager
def launch(*words):
    """Run Python in a process group of its own, as a shell would."""
    command = [sys.executable, *map(str, words)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # A test run in the background ignores Ctrl-C, and would pass that on.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, **pipes, text=True, **OWN_TERMINAL)
    signal.signal(signal.SIGINT, inherited)
    with process:
        try:
            yield process
        finally:
            process.kill()


def mock(*words):
    """The name of a bot played by arena_engine.py."""
    engine = Path(__file__).with_name("arena_engine.py")
    return "cmd:" + shlex.join([sys._base_executable, "-S", str(engine), *map(str, words)])


def games_in(out):
    return [json.loads(line) for line in (out / "games.jsonl").read_text().splitlines()]


def results_in(out):
    return json.loads((out / "results.json").read_text())


def lines_written(out):
    games = out / "games.jsonl"
    return games.read_bytes().count(b"\n") if games.exists() else 0


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the wait ran out"
        time.sleep(0.02)


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def waiting_engines(gate):
    """The ids of the processes that left their mark beside this file."""
    return [int(mark.name.rpartition("-")[2]) for mark in gate.parent.glob(f"{gate.name}-*")]
