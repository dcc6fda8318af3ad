"""The examples and commands of docs/frameworks.md, at small sizes."""

import re
import subprocess
import sys

import pytest
from doc_blocks import ROOT, code_blocks

from stockfinch.adapters import Encoding, observe
from stockfinch.engine import BIRDS, Game

PAGE = (ROOT / "docs" / "frameworks.md").read_text(encoding="utf-8")


def output_of(script, *words):
    assert f"python {script} " in PAGE
    done = subprocess.run([sys.executable, ROOT / script, *words], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("number", "printed"),
    [
        (0, r"\[1\.0, -1\.0\]\n(pay|discard):"),
        (1, r"-?[01]\.0 \[\d+, \d+\]"),
        (2, r"\d\d\.\d"),
        (3, r"\['Anhinga', .* \[1 1 1 1 1\]"),
        (4, r"pay:fish \[1 1 0 1 1 0\]"),
    ],
    ids=["openspiel", "pettingzoo", "batch", "by_name", "expansions"],
)
def test_the_python_examples_run(number, printed, capsys):
    example = code_blocks("frameworks.md", "python")[number]
    if "spiel" in example:
        pytest.importorskip("pyspiel")
    exec(example, {})
    assert re.match(printed, capsys.readouterr().out)


@pytest.mark.parametrize("expansions", [None, "all"])
def test_the_page_names_every_field_and_has_the_right_sizes(expansions):
    game = Game(expansions=expansions)
    encoding = Encoding.of(game.ruleset)
    table = encoding.by_name(observe(game, 1)).dtype
    seat = table["seats"].base
    assert [name for name in (*table.names, *seat.names) if f"`{name}`" not in PAGE] == []
    sizes = f"{table.fields['seats'][1]:,}( bytes)? for the table and {seat.itemsize:,} for each"
    assert re.search(sizes, PAGE)
    assert re.search(f"{len(encoding.actions):,} (decision tokens|actions)", PAGE)


def test_the_opening_study_ranks_every_bird_dealt_and_plots(tmp_path):
    plot = tmp_path / "openings.png"
    out = output_of("examples/opening_study.py", "--games", "6", "--jobs", "1", "--plot", plot)
    rows = re.findall(r"^(.+?) +([\d.]+)% .* in (\d+) hands?$", out, re.MULTILINE)
    birds, rates, hands = zip(*rows, strict=True)
    assert set(birds) <= BIRDS.keys()
    assert sum(map(int, hands)) == 6 * 2 * 5
    assert list(rates) == sorted(rates, key=float, reverse=True)
    assert float(rates[0]) > 50 > float(rates[-1])
    assert plot.read_bytes().startswith(b"\x89PNG")


def test_the_batch_benchmark_runs_without_the_rival():
    out = output_of("benchmarks/batch_speed.py", "--rival-games", "1", "--batch", "8")
    assert re.match(r"batch of 8: [\d,]+ games .* give --rival-python", out)


def test_stockfinch_beats_openspiels_ismcts_in_the_match_benchmark():
    pytest.importorskip("pyspiel")
    words = "--deals", "1", "--simulations", "2", "--bot", "greedy"
    assert "wins    100.0%" in output_of("benchmarks/openspiel_match.py", *words)
