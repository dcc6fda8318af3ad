"""The recipes in CONTRIBUTING.md work as written."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from terminal_runs import run

from stockfinch.engine import Ruleset, power_text
from stockfinch.engine.powers._power import parse_power

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
PLAY_THE_NEW_BIRD = """
from situation import Table
bird = "Grey-Headed Woodpecker"
table = Table({"forest": [bird]}, expansions="european").activate("forest")
table.play("die:fish egg:grey-headed-woodpecker")
print(table.food(), table.eggs(bird), table.game.bonus_standing(1, "Anatomist").count)
"""


def test_one_line_adds_a_bird(tmp_path):
    header, line = re.search(r"```csv\n(.*)\n(.*)\n```", PAGE).groups()
    _, engine = (
        shutil.copytree(files(f"stockfinch.{name}"), tmp_path / "stockfinch" / name)
        for name in ("ext", "engine")
    )
    catalogue = (engine / "cards" / "data" / "birds.csv").read_text(encoding="utf-8")
    assert catalogue.startswith(header + "\n")
    (engine / "cards" / "data" / "birds.csv").write_text(f"{catalogue}{line}\n", encoding="utf-8")
    result = subprocess.run(
        [sys.executable, "-c", PLAY_THE_NEW_BIRD],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT / "tests")))},
        capture_output=True,
        text=True,
    )
    assert (result.stdout, result.stderr) == ("fish 1 1\n", "")


def test_the_powers_read_as_shown():
    rows = re.findall(r"\| `((?:brown|white|pink)[^`]*:[^`]*)` \| (.*) \|", PAGE)
    assert len(rows) == 5
    for notation, sentence in rows:
        power = parse_power(notation.replace("\\|", "|"))
        bird = next(name for name, bird in Ruleset.of("all").birds.items() if bird.power == power)
        assert power_text(bird) == sentence


def test_the_sequential_test_starts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = re.search(r"python tournament\.py (.*?)```", PAGE, re.DOTALL)[1].replace("\\\n", "")
    engine = shlex.join([sys.executable, "-m", "stockfinch.cli"])
    command = command.replace("--turn-time 0.06", "--nodes 1 --games 2 --jobs 1")
    words = [re.sub(r"cmd:\S+", lambda _: f"cmd:{engine}", word) for word in shlex.split(command)]
    result = run("tournament", *words)
    assert (result.status, "SPRT" in result.out) == (0, True)
    games = (tmp_path / "results" / "my-change" / "games.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(game)["ending"] for game in games] == ["normal", "normal"]
