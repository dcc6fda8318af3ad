"""Reasons, intervals and the table's reading, in ``analyze`` and in play."""

import json
import re
import shlex
from decimal import Decimal
from pathlib import Path

import pytest
from review_games import last_turns
from terminal_runs import run

ROOT = Path(__file__).parents[2]
POSITION = ROOT / "examples" / "position.toml"


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("stockfinch.coach.reasons._explain._MOST_GAMES", 20)


@pytest.fixture
def play(tmp_path):
    def play(*typed):
        source = tmp_path / "start.json"
        (tmp_path / "game.json").unlink(missing_ok=True)
        source.write_text(json.dumps(last_turns().position() | {"seed": 1}))
        options = "--resume", source, "--save", tmp_path / "game.json", "--time", 0.01
        result = run("play", "random", *options, typed=typed)
        assert (result.status, result.err) == (0, "")
        return result.text

    return play


def test_the_numbers_on_one_screen_agree():
    result = run("analyze", POSITION, "--nodes", 120, "--compare", 3, "--detail")
    rows = re.findall(r"(?m)^\d +\S+% +(\S+) +(\S+) ±(\S+)", result.out)
    best, third = ([Decimal(figure) for figure in rows[rank]] for rank in (0, 2))
    table = result.out.split("Where the gap comes from")[1].split("\n\n")[0]
    *parts, gap = map(Decimal, re.findall(r"(?m)  ([+-]\d+\.\d)(?: +±\S+)?$", table))
    assert sum(parts) == gap == best[0] - third[0] == -third[1]
    assert f"leads by {gap} ±{third[2]} points" in result.text
    assert max(map(len, result.out.splitlines())) <= 80


def test_json_has_errors_reasons_and_rivals():
    document = json.loads(run("analyze", POSITION, "--nodes", 120, "--why", "--json").out)
    best, second, *_ = document["moves"]
    [why] = document["why"]
    assert all(move["error"] > 0 for move in document["moves"])
    assert (why["other"], why["error"]) == (second["text"], second["error"])
    assert why["gap"] == pytest.approx(best["margin"] - second["margin"])
    assert why["gap"] == pytest.approx(sum(part["points"] for part in why["parts"]))
    assert sum(document["rivals"][0]["bonus"].values()) == pytest.approx(1, abs=0.001)


def test_close_moves_say_so():
    opening = ROOT / "examples" / "opening.toml"
    text = run("analyze", opening, "--nodes", 40, "--why").text
    assert "close to call)" in text
    assert "Too close to call: the best turn" in text


def test_a_played_turn_is_explained(tmp_path):
    last_turns("grassland", "skip", forest=["Wild Turkey"]).write(tmp_path / "game.json")
    text = run("analyze", tmp_path / "game.json", "--move", 1, "--nodes", 60, "--why").text
    assert "Other Lay eggs in the grassland" in text
    assert "eggs laid by the action (+2.0)" in text


def test_nothing_shows_until_it_is_asked_for(play):
    for text in (run("analyze", POSITION, "--nodes", 20).text, play("hint")):
        assert not re.search("leads by|Reading the table", text)
    assert "Unseen birds: " in run("analyze", POSITION, "--nodes", 1, "--table").text
    assert "Seat 2 holds a bonus card" in play("odds")


def test_why_explains_the_hint_on_the_screen_and_keeps_its_letters(play):
    text = play("hint", "why", "why more", "why c", "a")
    assert text.count("Win Margin Gap") == text.count("Where the gap comes from") == 1
    assert text.count("Golden Eagle (+8.0)") >= 1
    assert "You played Golden Eagle" in text


def test_why_takes_a_choice_in_words(play):
    text = play("why draw cards", "why dodo", "why forest,dodo", "why ,")
    assert "Other Draw" in text
    assert "'dodo' is none of your choices" in text


def test_the_commands_in_the_manual_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    commands = re.findall(r"(?m)^stockfinch (.*)", (ROOT / "docs" / "why.md").read_text("utf-8"))
    assert len(commands) == 3
    for command in commands:
        result = run(*shlex.split(command), "--nodes", 20)
        assert (result.status, result.err) == (0, "")
