"""No terminal loses a person's moves, or puts an old game over a newer one."""

import json
import os
from pathlib import Path

import pytest
import unprivileged
from terminal_runs import run

from stockfinch.cli import _screen
from stockfinch.cli._screen import Screen
from stockfinch.cli.play import _command as _play
from stockfinch.engine import Game

OPENING = ["1 2", "", "1"]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path / "data" / "terminal"


@pytest.fixture
def save(tmp_path):
    (tmp_path / "mine").mkdir()
    path = tmp_path / "mine" / "game.json"
    assert run("play", "random", "--seed", 3, "--save", path, typed=OPENING).status == 0
    return path


@pytest.fixture
def at_the_prompt(monkeypatch):
    """Has something happen while the first question stands."""
    ask = Screen.ask

    def arrange(happening):
        def interrupted(*arguments):
            monkeypatch.setattr(Screen, "ask", ask)
            happening()
            return ask(*arguments)

        monkeypatch.setattr(Screen, "ask", interrupted)

    return arrange


class Interactive(Screen):
    def __init__(self):
        super().__init__()
        self.is_interactive = True


def resumed_from(result):
    return Path(result.out.split()[-1])


def test_a_second_terminal_is_refused_and_may_play_in_a_copy(save, at_the_prompt):
    copy, before, second = save.with_name("copy.json"), save.read_bytes(), []

    def open_it_again():
        second.append(run("play", "--resume", save, typed=["forest"]))
        second.append(run("play", "--resume", save, "--save", copy, typed=["forest"]))

    at_the_prompt(open_it_again)
    assert run("play", "--resume", save, typed=["quit"]).status == 0
    assert [result.status for result in second] == [2, 0]
    assert "is in use by another Stockfinch; quit it there" in second[0].err
    assert (save.read_bytes(), "forest" in Game.read(copy).moves) == (before, True)
    assert sorted(save.parent.iterdir()) == [copy, save]


def test_when_another_program_changes_the_file_both_are_kept(save, data, at_the_prompt):
    at_the_prompt(lambda: save.write_text("theirs"))
    result = run("play", "--resume", save, typed=["forest", "fish"])
    assert "changed by another program" in result.text
    assert (result.status, save.read_text(), resumed_from(result).parent) == (0, "theirs", data)
    assert "die:fish" in Game.read(resumed_from(result)).moves


def test_an_offer_that_has_stood_for_long_takes_the_game_as_it_is_now(monkeypatch, at_the_prompt):
    path = resumed_from(run("play", "random", "--seed", 3, typed=OPENING))
    monkeypatch.setattr(_play, "Screen", Interactive)
    monkeypatch.setattr(_screen, "_edit_line", lambda *_: input())
    at_the_prompt(lambda: run("play", "--resume", path, typed=["forest", "fish"]))
    assert resumed_from(run("play", typed=["y"])) == path
    assert "die:fish" in Game.read(path).moves


def test_a_game_in_a_read_only_folder_goes_on_elsewhere(save, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    before = save.read_bytes()
    save.parent.chmod(0o555)
    result = unprivileged.python("-m", "stockfinch.cli", "play", "--resume", save, typed="forest\n")
    assert (result.returncode, save.read_bytes()) == (0, before)
    assert (
        "forest" in Game.read(result.stdout.splitlines()[-1].split("--resume ")[1].strip("'")).moves
    )


def test_with_nowhere_to_save_the_game_is_printed(save, monkeypatch, at_the_prompt):
    def full(_):
        raise OSError(28, "No space left on device")

    at_the_prompt(lambda: monkeypatch.setattr(os, "fsync", full))
    result = run("play", "--resume", save, typed=["forest", "fish"])
    assert (result.status, result.text.count("Type save FILE")) == (1, 1)
    assert "die:fish" in Game.from_record(json.loads(result.out.splitlines()[-1])).moves


def test_what_is_taken_back_can_be_put_back(save):
    run("play", "--resume", save, typed=["forest", "fish"])
    before = save.read_bytes()
    result = run("play", "--resume", save, typed=["undo", "undo", "redo", "redo", "redo"])
    assert (result.text.count("Put back."), save.read_bytes()) == (2, before)
    assert "nothing to put back" in result.text
    assert "nothing to put" in run("play", "--resume", save, typed=["undo", "1", "redo"]).text


@pytest.mark.parametrize(("answer", "is_kept"), [("", True), ("y", False)])
def test_another_persons_moves_are_taken_back_only_after_a_question(tmp_path, answer, is_kept):
    path, openings = tmp_path / "shared.json", ["", "12345", "1", "", "12345", "1", ""]
    seats = ["human:A", "human:B", "--seed", 11]
    result = run("play", *seats, "--save", path, typed=[*openings, "undo", answer])
    assert "That also takes back what B did since" in result.text
    assert Game.read(path).in_setup != is_kept
