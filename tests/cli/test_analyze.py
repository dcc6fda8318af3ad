import json
import shlex
from pathlib import Path

import pytest
from terminal_runs import run
from wording_games import finished_game, position

from stockfinch.engine import Game, line_text, narrate

ROOT = Path(__file__).parents[2]
POSITION, OPENING = ROOT / "examples" / "position.toml", ROOT / "examples" / "opening.toml"
INFO_FIELDS = {"nodes", "nps", "time", "multipv", "move", "win", "margin", "score", "visits", "pv"}


def analyze(*arguments, typed=()):
    result = run("analyze", *arguments, "--nodes", 120, "--json", typed=typed)
    assert (result.status, result.err) == (0, "")
    return json.loads(result.out)


def untimed(document):
    return [move | {"time": 0, "nps": 0} for move in document["moves"]]


def test_moves_have_the_fields_of_an_info_line_and_repeat():
    document, game = analyze(POSITION), Game.read(POSITION)
    assert [move["multipv"] for move in document["moves"]] == [1, 2, 3, 4, 5]
    for move in document["moves"]:
        assert move.keys() >= INFO_FIELDS
        assert move["pv"][0] == move["move"] in game.legal_moves()
        assert move["text"] == line_text(game, move["pv"])
    assert untimed(document) == untimed(analyze("-", typed=POSITION.read_bytes()))


def test_the_only_winning_move_comes_first(tmp_path):
    seat = {"cubes": 1, "goal_points": [0, 0, 0]}
    eagle = {"hand": ["Golden Eagle"], "food": {"rodent": 3}}
    path = tmp_path / "last.json"
    path.write_text(json.dumps(position(seat | eagle, seat | {"goal_points": [4, 0, 0]}, round=4)))
    document = analyze(path, "--compare", "forest")
    assert document["moves"][0]["move"].startswith("play:golden-eagle")
    [pair] = document["comparisons"]
    gain = pair["best"]["categories"]["birds"] - pair["other"]["categories"]["birds"]
    assert gain == pytest.approx(8, abs=1)


def test_a_move_outside_the_list_is_compared_by_category():
    ranked = analyze(POSITION, "--lines", 1)["moves"][0]["move"]
    other = "wetland" if ranked == "forest" else "forest"
    result = run("analyze", POSITION, "--nodes", 120, "--lines", 1, "--compare", other.upper())
    assert f"[{ranked}]" in result.text
    assert all(name in result.text for name in ("Compared with the best", "Round goals", "Eggs"))
    assert max(map(len, result.out.splitlines())) <= 80


def test_an_opening_is_ranked_as_distinct_whole_keeps():
    kept = "Barn Owl, trumpeter swan, mouse, seed, fruit, Wildlife Gardener"
    document = analyze(OPENING, "--lines", 8, "--compare", kept, "--compare", 2)
    assert len({frozenset(move["pv"]) for move in document["moves"]}) == 8
    for move in document["moves"]:
        game = Game.read(OPENING)
        for token in move["pv"]:
            game.push(token)
        assert game.to_move == 2
    named, second = (pair["other"]["text"] for pair in document["comparisons"])
    assert named == (
        "Keep Barn Owl and Trumpeter Swan, a seed, a fruit and a rodent, and Wildlife Gardener"
    )
    assert second == document["moves"][1]["text"]


def test_a_record_is_opened_at_a_move_and_the_played_move_compared(tmp_path):
    game, path = finished_game(0), tmp_path / "game.json"
    game.write(path)
    turn = narrate(game)[20]
    document = analyze(path, "--move", turn.start + 1)
    assert document["seat"] == turn.seat
    assert document["comparisons"][0]["other"]["move"] == game.moves[turn.start]
    opening = [token for at, token in game.history() if at.in_setup and at.to_move == 1]
    assert set(analyze(path, "--move", 1)["comparisons"][0]["other"]["pv"]) == set(opening)
    assert "choose a decision with --move" in run("analyze", path).err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.toml"], "missing.toml: cannot be read"),
        ([POSITION, "--nodes", 0], "--nodes"),
        ([POSITION, "--time", "nan"], "--time"),
        ([POSITION, "--move", 3], "no decision at move 3"),
        ([POSITION, "--compare", "play:osprey:wetland"], "Osprey is not in seat 1's hand"),
        ([POSITION, "--nodes", 9, "--compare", 7], "the ranks are 1 to 5"),
        ([OPENING, "--compare", "Barn Owl"], "name five"),
    ],
)
def test_bad_input_gets_one_message(arguments, cause):
    result = run("analyze", *arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (position({"hand": 2}), "unknown cards"),
        ({"pending": {"setup": True}, "players": [{}, {}]}, "name its five birds"),
    ],
)
def test_a_position_that_cannot_be_searched_says_why(document, cause):
    result = run("analyze", "-", typed=[json.dumps(document)])
    assert result.status == 2
    assert "standard input" in result.err
    assert cause in result.err


def test_the_commands_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    lines = (ROOT / "docs" / "terminal.md").read_text(encoding="utf-8").splitlines()
    commands = [
        shlex.split(line, comments=True) for line in lines if line.startswith("stockfinch ")
    ]
    assert len(commands) > 5
    for _, *words in commands:
        words = [ROOT / word if word.startswith("examples/") else word for word in words]
        result = run(*words, "--time", 0.01, typed=["1"] * 6)
        assert (result.status, result.err) == (0, ""), words
