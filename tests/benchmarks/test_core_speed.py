import re
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "core_speed.py"


def run(*words):
    command = [sys.executable, SCRIPT, "--rival-games", "1", *words]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_every_figure_but_the_ratio_is_measured_without_the_rival():
    done = run()
    assert done.returncode == 0, done.stderr
    assert "give --rival-python" in done.stdout
    assert len(re.findall(r"target .*: (met|MISSED)", done.stdout)) == 4


def test_a_missing_rival_is_named(tmp_path):
    done = run("--rival-python", tmp_path / "python")
    assert done.returncode == 2
    assert "--rival-python cannot run" in done.stderr
