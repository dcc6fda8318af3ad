"""Several limits at once, and a limit on memory."""

import subprocess
import sys

import pytest

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher
from stockfinch.search.tree._clock import is_on_the_clock


def turns(count):
    game = Game(seed=1)
    while count:
        if game.task.name == "action":
            count -= 1
            yield game.copy()
        game.push(game.sensible_moves()[0])


def test_a_clock_with_time_to_spare_does_not_cut_a_node_limit_short():
    for game in turns(8):
        alone, with_clock = (
            Searcher().search(game, Limit(nodes=200, time=time)) for time in (None, 10**8)
        )
        assert (with_clock.nodes, with_clock.best) == (alone.nodes, alone.best)


@pytest.mark.parametrize(
    ("limit", "saves_time"),
    [
        (Limit(time=600), True),
        (Limit(time=600, nodes=200), False),
        (Limit(time=600, nodes=10**9), True),
        (Limit(time=600, movetime=0.5), False),
        (Limit(time=600, movetime=500), True),
        (Limit(movetime=0.5), False),
    ],
)
def test_time_is_saved_only_where_the_clock_is_the_tightest_limit(limit, saves_time):
    assert is_on_the_clock(next(turns(1)), limit, threads=1) == saves_time


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_a_hash_beyond_what_the_system_grants_still_searches():
    script = """
import resource
from stockfinch.cli import main
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
main(["uwi"])
"""
    typed = "setoption name Hash value 65536\nposition startpos seed 1\ngo nodes 300\n"
    result = subprocess.run(
        [sys.executable, "-c", script], input=typed, capture_output=True, text=True
    )
    best = Searcher().search(Game(seed=1), Limit(nodes=300)).best
    assert (result.stderr, result.stdout.splitlines()[-1]) == ("", f"bestmove {best}")
