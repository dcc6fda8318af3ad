"""docs/protocol.md and docs/plug-in.md say what is so, and their code and the examples run."""

import ast
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from terminal_runs import run
from uwi_process import PATIENCE, converse

from stockfinch.bots import make_bot
from stockfinch.engine import Game
from stockfinch.search import Limit
from stockfinch.uwi._options import read_option
from stockfinch.uwi.checks._conformance import CHECKS

ROOT = Path(__file__).parents[2]
PROTOCOL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
PLUG_IN = (ROOT / "docs" / "plug-in.md").read_text(encoding="utf-8")
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """A folder with the examples, in a shell where this environment is active."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    return tmp_path


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def rows(page, heading):
    """The cells of the table whose first column has this heading."""
    table = page[page.index(f"| {heading} |") :].split("\n\n")[0]
    return [row.strip("| ").split(" | ") for row in table.splitlines()[2:]]


def quoted(text):
    return re.findall(r"`(.+?)`", text)


def run_commands(text):
    commands = [shlex.split(line) for line in text.splitlines() if line.startswith("stockfinch ")]
    assert commands
    for _, *words in commands:
        result = run(*words, *(["--jobs", 1] if words[0] == "tournament" else []))
        assert result.status == 0, result.out + result.err


def assert_two_clean_games(folder):
    [games] = folder.rglob("games.jsonl")
    assert [json.loads(line)["ending"] for line in games.read_text().splitlines()] == ["normal"] * 2


def pattern_of(reply):
    if reply.startswith(("info", "bestmove")) and reply != "bestmove none":
        # The figures and the choice depend on the net.
        reply = re.sub(r"(?<= )(-?[\d.]+|\w+:\S+)(?= |$)", "...", reply).replace("... ...", "...")
    pieces = map(re.escape, reply.split("..."))
    return r"(.*\n)*" if reply == "..." else ".*".join(pieces) + r"\n"


@pytest.mark.parametrize("dialogue", blocks(PROTOCOL, "text"), ids=lambda text: text[2:24])
def test_the_dialogues_are_what_the_engine_says(dialogue):
    commands, replies = (re.findall(rf"^{mark} (.*)", dialogue, re.MULTILINE) for mark in "><")
    heard = "".join(f"{line}\n" for line in converse(commands))
    assert re.fullmatch("".join(map(pattern_of, replies)), heard), heard


def test_the_tables_list_the_real_options_features_and_checks():
    _, features, *announced, _ = converse(["uwi"])
    listed = [row[:3] for row in rows(PROTOCOL, "Stockfinch's option")]
    assert listed == [
        [f"`{it.name}`", str(it.default), f"{it.min}-{it.max}"]
        if it.type == "spin"
        else [f"`{it.name}`", "`<empty>`", "a path"]
        for it in map(read_option, announced)
    ]
    documented = {word for row in rows(PROTOCOL, "Feature") for word in quoted(row[0])}
    assert documented == {*features.split()[2:], "wants-moves"}
    checks = [name for row in rows(PROTOCOL, "Subject") for name in quoted(row[1])]
    assert sorted(checks) == sorted(check.name for check in CHECKS)


def public_names():
    """``__all__`` of each public module. Read, not imported, so that no extra is needed."""
    folders = [path.parent for path in ROOT.glob("*/py.typed")]
    for path in (path for folder in folders for path in folder.glob("*.py*")):
        is_public = path.stem == "__init__" or not path.stem.startswith(("_", "internal"))
        if is_public and path.suffix in (".py", ".pyx"):
            module = f"stockfinch.{path.parent.name}.{path.stem}".removesuffix(".__init__")
            source = path.read_text(encoding="utf-8")
            listed = re.search(r"^__all__.*?= (\[.*?\])", source, re.DOTALL | re.MULTILINE)
            assert listed or len(ast.parse(source).body) <= 1, f"{module} needs an __all__"
            for name in ast.literal_eval(listed[1]) if listed else ():
                yield f"{module}.{name}"


def test_the_list_of_public_names_is_exact():
    table = rows(PLUG_IN, "Module")
    listed = [f"{quoted(row[0])[0]}.{name}" for row in table for name in quoted(row[-1])]
    assert sorted(listed) == sorted(public_names())


def test_the_client_code_runs(reader, capsys):
    names = {}
    for block in blocks(PLUG_IN, "python")[:-1]:
        exec(block, names)
    lines = capsys.readouterr().out.splitlines()
    assert re.fullmatch(r"\[\d+, \d+\]", lines[-6])
    assert all(re.fullmatch(r"\d+% [-+][\d.]+ \S.*", line) for line in lines[-5:-2])
    assert set(lines[-2:]) <= set(names["game"].legal_moves())


def test_the_bot_in_the_manual_passes_the_checks_and_plays(reader):
    (reader / "my_bot.py").write_text(blocks(PLUG_IN, "python")[-1], encoding="utf-8")
    run_commands(*blocks(PLUG_IN, "sh"))
    assert_two_clean_games(reader)


def test_the_mcts_example_fits_in_60_lines_and_beats_random_in_a_tournament(reader):
    source = (reader / "examples" / "mcts_bot.py").read_text(encoding="utf-8")
    assert len(source.splitlines()) <= 60
    run_commands(source)
    assert_two_clean_games(reader)
    games = map(json.loads, next(reader.rglob("games.jsonl")).read_text().splitlines())
    seats = [seat for game in games for seat in zip(game["bots"], game["scores"], strict=True)]
    assert sum(-score if bot == "random" else score for bot, score in seats) > 0


@needs_node
def test_the_node_example_passes_the_checks_and_plays_a_game(reader):
    run_commands(*blocks(PROTOCOL, "sh"))
    game = Game(seed=1)
    with make_bot("cmd:node examples/node_bot.js") as bot:
        while seat := game.to_move:
            game.push(bot.choose(game.view(seat), Limit()))
    assert all(seat.birds for seat in game.score().players)


def test_the_front_end_example_rolls_the_dice_and_asks_in_mid_turn():
    command = [sys.executable, ROOT / "examples" / "front_end.py", "1"]
    *lines, last = subprocess.check_output(command, text=True, timeout=PATIENCE).splitlines()
    game = Game()  # with no seed, it needs every roll and deal that the front-end made
    for line in lines:
        if game.to_move and not game.in_setup:
            assert ("new turn" if game.task.name == "action" else "mid-turn") in line
        game.push(line.split()[-1])
    assert game.is_over
    assert last == "Final score: {} {}".format(*(seat.total for seat in game.score().players))
