import json
import re
import shlex
import tomllib
from decimal import Decimal
from pathlib import Path

import pytest
from review_games import last_turns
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


def test_the_played_turn_is_ranked_whole_with_the_same_best_line(tmp_path):
    path = tmp_path / "game.json"
    last_turns("grassland", "skip", forest=["Wild Turkey"]).write(path)
    document = analyze(path, "--move", 1)
    [pair] = document["comparisons"]
    assert (pair["other"]["pv"], pair["rank"]) == (["grassland", "skip"], None)
    assert pair["other"]["categories"]["eggs"] == 0
    assert pair["best"].items() <= document["moves"][0].items()
    text = run("analyze", path, "--move", 1, "--nodes", 120).text
    assert text.count("(played)") == 1
    assert text.index("Lay 2 eggs") < text.index("Lay eggs in the grassland [grassland] (played)")


def test_each_row_of_a_comparison_adds_up_as_it_is_shown():
    options = [word for rank in "2345" for word in ("--compare", rank)]
    out = run("analyze", POSITION, "--nodes", 120, *options).out
    rows = re.findall(r"(-?\d+\.\d) +(-?\d+\.\d) +([+-]\d+\.\d)$", out, re.MULTILINE)
    assert len(rows) == 4 * 9
    assert all(Decimal(best) + Decimal(change) == Decimal(this) for best, this, change in rows)


def test_the_table_that_was_read_is_shown():
    text = run("analyze", POSITION, "--nodes", 1).text
    read = Game.read(POSITION).position()
    own = read["players"][0]
    assert all(name in text for name in (*read["tray"], *own["hand"], *own["bonus"]))
    assert f"Feeder {', '.join(read['feeder'])}" in text
    assert f"? ({own['goal_points'][0]})" in text


def test_an_opening_is_averaged_over_what_the_file_leaves_out():
    typed = tomllib.loads(OPENING.read_text(encoding="utf-8"))
    assert analyze(OPENING)["averaged_over"] == ["first_player"]
    assert analyze("-", typed=[json.dumps(typed | {"first_player": 1})])["averaged_over"] == []
    bare = [json.dumps({key: typed[key] for key in ("pending", "players")})]
    assert analyze("-", typed=bare)["averaged_over"] == ["goals", "feeder", "tray", "first_player"]
    assert "Tray: not known Feeder not known" in run("analyze", "-", "--nodes", 1, typed=bare).text


def test_several_faults_come_one_a_line():
    typed = position({"hand": ["Malard"]}, {"food": {"seed": -1}}, goal_side="red")
    faults = run("analyze", "-", typed=[json.dumps(typed)]).err.splitlines()
    assert len(faults) == 3
    assert all(fault.startswith("stockfinch analyze: standard input: ") for fault in faults)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.toml"], "missing.toml: cannot be read"),
        ([POSITION, "--nodes", 0], "--nodes"),
        ([POSITION, "--time", "nan"], "--time"),
        ([POSITION, "--move", 3], "no decision at move 3"),
        ([POSITION, "--compare", "play:osprey:wetland"], "Osprey is not in seat 1's hand"),
        ([POSITION, "--nodes", 9, "--compare", 7], "the ranks are 1 to 5"),
        ([POSITION, "--compare", "wetland,draw:deck,skip"], "after draw:deck"),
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
