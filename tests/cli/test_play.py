"""Whole games, seats, and saving."""

import json
import random
import re

import pytest
from mock_engine import mock_command
from terminal_runs import run

from stockfinch.engine import PRESETS, Game

OPENING = ["1 2", "", "1"]


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path / "game.json"


def play(save, *options, typed=()):
    return run("play", *options, "--save", save, typed=typed)


@pytest.mark.parametrize("seats", ["human random", "random human human random random"])
def test_any_typing_reaches_a_score_sheet_within_80_columns(save, seats):
    chooser = random.Random(1)
    lines = ["1", "2", "3", "4", "5", "4", "5", "6", "0", "", "1 2", "fish", "xyz", "y", "1 1"]
    typed = [chooser.choice(lines) for _ in range(3000)]
    result = play(save, *seats.split(), "--seed", 4, typed=typed)
    game = Game.read(save)
    assert (result.status, result.err, game.is_over) == (0, "", True)
    totals = " ".join(str(player.total) for player in game.score().players)
    assert f"Total {totals} Food left" in result.text
    assert all(len(line) <= 80 for line in result.out.splitlines() if str(save) not in line)
    assert "\x1b" not in result.out


def test_bots_alone_play_a_game_to_watch(save):
    result = play(save, "random", "random", "--goals", "blue", "--exclude", "tournament,mallard")
    position = Game.read(save).position()
    assert position["goal_side"] == "blue"
    assert set(position["excluded"]) == {"Mallard", *PRESETS["tournament"]}
    assert result.text.count("goal, ") == 4


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ([], [("You", None), ("Stockfinch", "stockfinch")]),
        (["random"], [("You", None), ("Random", "random")]),
        (["human", "human"], [("Player 1", None), ("Player 2", None)]),
        (
            ["human:[b]Jo", "--players", "3", "--level", "2"],
            [("[b]Jo", None), ("Bot 2", "stockfinch:level=2"), ("Bot 3", "stockfinch:level=2")],
        ),
    ],
)
def test_seats(save, options, seats):
    result = play(save, *options)
    saved = json.loads(save.read_text())["terminal"]["seats"]
    assert [(seat["name"], seat.get("bot")) for seat in saved] == seats
    assert f"At the table: {seats[0][0]}" in result.out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["human", "stokfinch"], "did you mean stockfinch"),
        (["human"] * 6, "room for 5"),
        (["--level", "9"], "from 1 to 8"),
        (["--exclude", "malard"], "did you mean Mallard"),
        (["--seed", "-1"], "whole number"),
        (["human:\x1b[2J"], "printable"),
        (["--resume"], "no unfinished game"),
        (["--resume", "missing.json"], "missing.json: cannot be read"),
        (["--resume", "missing.json", "--goals", "blue"], "--goals is for a new game"),
    ],
)
def test_bad_options_are_refused_before_anything_is_saved(save, options, cause):
    result = play(save, *options)
    assert (result.status, save.exists()) == (2, False)
    assert cause in result.err


def test_the_end_of_input_keeps_the_latest_game_for_resuming():
    first = run("play", "random", "--seed", 3, typed=[*OPENING, "forest", "fish"])
    path = first.out.split()[-1]
    assert (first.status, first.out.split()[-2]) == (0, "--resume")
    kept = Game.read(path)
    second = run("play", "--resume", typed=["undo", "quit", "forest"])
    assert "Round 1 of 4, 7 turns left" in second.text
    assert Game.read(path).moves == kept.moves[: kept.moves.index("die:fish")]


def test_a_file_is_never_replaced(save, tmp_path):
    other, copy = tmp_path / "notes.txt", tmp_path / "my game.toml"
    other.write_text("mine")
    assert play(other).status == 2
    result = play(save, "random", typed=[f"save {other}", f"save {copy}", *OPENING])
    assert "exists already" in result.text
    assert other.read_text() == "mine"
    assert (Game.read(save).in_setup, Game.read(copy).in_setup) == (True, False)


def test_a_position_is_played_on_in_a_new_file(save, tmp_path):
    position = tmp_path / "position.json"
    Game(seed=3).view(1).write(position, position_only=True)
    before = position.read_text()
    result = run("play", "random", "--resume", position, typed=OPENING)
    assert (result.status, "dealt afresh" in result.text) == (0, True)
    assert position.read_text() == before
    assert "Round 1 of 4, 8 turns left" in run("play", "--resume").text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer Stockfinch"),
        ({"seats": [{"name": "A"}]}, "terminal.seats: needs 2"),
        ({"answers": [9999]}, "terminal.answers[1]"),
        ({"seats": [{"name": "A"}, {"name": "B", "bot": " CMD:true"}]}, "may not start programs"),
    ],
)
def test_a_bad_saved_game_is_refused_and_left_alone(save, change, cause):
    play(save)
    document = json.loads(save.read_text())
    document["terminal"] |= change
    save.write_text(json.dumps(document))
    result = run("play", "--resume", save)
    assert (result.status, json.loads(save.read_text())) == (2, document)
    assert cause in result.err


def test_a_game_from_a_newer_release_is_refused(save):
    play(save)
    save.write_text(json.dumps(json.loads(save.read_text()) | {"version": 3}))
    result = run("play", "--resume", save)
    assert (result.status, "newer Stockfinch" in result.err) == (2, True)


def test_a_crashing_engine_leaves_a_game_to_resume(save):
    result = play(save, f"cmd:{mock_command('crashes')}", typed=OPENING)
    assert result.status == 1
    assert "out of birdseed" in result.err
    resumed = run("play", "human", "random", "--resume", save)
    assert "Choose your action" in resumed.text


def test_nobody_is_shown_another_hand(save):
    hands = [player["hand"] + player["bonus"] for player in Game(seed=11).position()["players"]]
    typed = ["", "12345", "1", "", "12345", "1", "", "log", "mats", "score", "hint"]
    result = play(save, "human:A", "human:B", "--seed", 11, "--time", 0.01, typed=typed)
    _, first, second, first_again = result.text.split("Pass the keyboard to")
    assert all(card in first for card in hands[0])
    assert not any(card in first + first_again for card in hands[1])
    assert not any(card in second for card in hands[0])


def test_undo_behind_the_cover_asks_first_and_covers_the_earlier_hand(save):
    hand = Game(seed=11).position()["players"][0]["hand"]
    typed = ["", "12345", "1", "undo", "n", "undo", "y"]
    result = play(save, "human:A", "human:B", "--seed", 11, typed=typed)
    covered = result.text.split("Pass the keyboard to B", 1)[1]
    assert covered.count("That takes back the last answer of A.") == 2
    assert "Pass the keyboard to A" in covered
    assert not any(bird in covered for bird in hand)
    assert Game.read(save).to_move == 1


def test_the_last_goal_table_has_the_counts_that_were_scored(save):
    text = play(save, "greedy", "random", "--seed", 2).text
    scored = re.findall(
        r"Greedy had (\d+) and scored (\d+); Random had (\d+) and scored (\d+)", text
    )
    shown = re.findall(r"(\d+) \((\d+)\) (\d+) \((\d+)\)", text.split("count (points)")[-1])
    assert (shown, len(shown)) == (scored, 4)


def test_lines_that_are_not_text_are_only_mistakes(save):
    result = play(
        save, "random", typed=b"\xff\xfe\x1b[2J\n" + b"9" * 100_000 + b"\n1 2\r\n\r\n1\r\n"
    )
    assert "\x1b" not in result.out
    assert (result.status, Game.read(save).in_setup) == (0, False)
