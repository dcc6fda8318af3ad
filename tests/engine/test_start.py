"""The engine starts without what only some commands need."""

import subprocess
import sys

START = """
import sys
from stockfinch.uwi.server import StockfinchPlayer
from stockfinch.engine.cards._catalogue import all_birds
StockfinchPlayer().prepare()
assert not all_birds.cache_info().currsize
print(*sys.modules)
"""


def test_the_engine_starts_without_expansions_narration_or_slow_libraries():
    result = subprocess.run([sys.executable, "-c", START], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    loaded = {name.rpartition(".")[2] for name in result.stdout.split()}
    assert not loaded & {"difflib", "tomllib", "_describe", "_narrate", "_sentences"}
