import re
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "engine_response.py"


def test_every_figure_is_measured():
    sizes = ["--games", "1", "--every", "40", "--movetime", "5", "--search-time", "0.1"]
    report = subprocess.check_output([sys.executable, SCRIPT, *sizes], text=True, timeout=120)
    labels = re.findall(r"^(\D+?) +-?[\d.]+ (?:ms|MB)  target \d+: (?:met|MISSED)", report, re.M)
    assert labels == ["start to uwiok", "movetime overshoot", "answer to stop", "peak memory"]
