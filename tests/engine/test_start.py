"""The engine starts without what only some commands need."""

import subprocess
import sys

START = """
import sys
from stockfinch.cli import main
from stockfinch.engine.cards._catalogue import all_birds
main()
assert not all_birds.cache_info().currsize
print(*sys.modules, file=sys.stderr)
"""


def test_the_engine_starts_without_expansions_narration_or_slow_libraries():
    command = [sys.executable, "-c", START, "uwi"]
    result = subprocess.run(command, input="isready\nquit\n", capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "readyok\n"), result.stderr
    loaded = {name.rpartition(".")[2] for name in result.stderr.split()}
    assert not loaded & {"argparse", "difflib", "tomllib", "_describe", "_narrate", "_sentences"}
