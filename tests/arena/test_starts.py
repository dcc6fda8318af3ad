"""Tournaments from start positions."""

import json

import pytest
from arena_runs import ROOT, games_in, results_in, settings_of, tournament
from played_games import turn_start
from review_games import last_turns

from stockfinch.engine import Game, InputError

BOTS = "random", "random", "--seed", 1
FIRST, SECOND = (turn_start(seed, round=4).position() for seed in (1, 2))


def lines(*documents):
    return "".join(f"{json.dumps(document)}\n" for document in documents)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "starts.jsonl"
    path.write_text(lines(FIRST, SECOND))
    return path


def test_each_start_is_played_from_every_seat_and_then_with_new_luck(tmp_path, file):
    assert tournament(tmp_path / "out", *BOTS, "--starts", file, "--games", 6) == 0
    games = games_in(tmp_path / "out")
    expected = [start["players"] for start in (FIRST, FIRST, SECOND, SECOND, FIRST, FIRST)]
    assert [game["start"]["players"] for game in games] == expected
    assert [game["entrants"] for game in games] == [[1, 2], [2, 1]] * 3
    assert games[0]["seed"] == games[1]["seed"] != games[4]["seed"]
    assert all(Game.from_record(game).is_over for game in games)
    assert results_in(tmp_path / "out")["settings"]["starts"] == 2
    assert tournament(tmp_path / "out", "--rerun", 3) == 0


def test_unknown_cards_are_dealt_alike_for_a_deals_games(tmp_path):
    start = ROOT / "examples" / "position.toml"
    assert tournament(tmp_path, *BOTS, "--starts", start, "--games", 4) == 0
    hands = [game["start"]["players"][1]["hand"] for game in games_in(tmp_path)]
    assert hands[0] == hands[1] != hands[2] == hands[3]


def test_a_resume_needs_no_file_but_refuses_a_changed_one(tmp_path, file, capsys):
    whole, out, command = tmp_path / "whole", tmp_path / "out", (*BOTS, "--starts", file)
    tournament(whole, *command, "--games", 6)
    tournament(out, *command, "--games", 2)
    file.write_text(lines(SECOND, FIRST))
    assert tournament(out, *command, "--games", 4) == 2
    assert "2 start positions, which the 2 given here do not match" in capsys.readouterr().err
    file.unlink()
    assert tournament(out, *command, "--games", 4) == 0
    assert tournament(out, *BOTS, "--games", 6) == 0
    assert tournament(tmp_path / "copy", "--config", out / "tournament.json") == 0
    assert games_in(out) == games_in(whole) == games_in(tmp_path / "copy")
    assert json.loads((out / "tournament.json").read_text())["version"] == 3


def test_other_folders_have_no_new_keys():
    document = settings_of().document()
    assert (document["version"], document.keys() & {"starts", "sprt_margin"}) == (1, set())


def test_the_positions_supply_the_rules():
    start = Game(3, seed=1, expansions="all", nectar=False, goal_side="blue", exclude=["arena"])
    settings = settings_of(starts=[start.record()] * 7)
    assert (settings.seats, settings.ruleset, settings.goals) == (3, start.ruleset, "blue")
    assert "Wood Duck" in settings.exclude
    assert settings.games == 105


@pytest.mark.parametrize(
    "content",
    [
        lines(FIRST, SECOND).replace("\n", "\r\n\r\n").encode("utf-16"),
        json.dumps([FIRST, SECOND], indent=2).encode("utf-8-sig"),
        json.dumps({"starts": [FIRST, SECOND]}).encode(),
        f"```json\n{lines(FIRST, SECOND)}```".encode(),
    ],
    ids=["lines", "list", "key", "fenced"],
)
def test_the_forms_of_the_file_agree(file, content):
    expected = settings_of(starts=str(file)).starts
    file.write_bytes(content)
    assert settings_of(starts=str(file)).starts == expected


def over():
    game = last_turns().sample_world(0)
    while not game.is_over:
        game.push(game.legal_moves()[0])
    return game.record()


@pytest.mark.parametrize(
    ("text", "keys", "cause"),
    [
        ("[]", {}, "has no positions"),
        (lines(FIRST, SECOND) + "{", {}, "line 3: is not valid JSON"),
        (lines(FIRST, SECOND | {"round": 9}), {}, "line 2: round: 9 is out of range"),
        (lines(FIRST, over()), {}, "line 2: the game is over"),
        (lines(FIRST, Game(3).position()), {}, "line 2: seats is 3 in this position, and 2 in"),
        (lines(FIRST), {"goals": "blue"}, "goals is 'green' in this position"),
        (lines(FIRST), {"expansions": "asia"}, "expansions is not set in this position"),
        (lines(*[{}] * 501), {}, "has 501 positions; the most is 500"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_the_place(file, text, keys, cause):
    file.write_text(text)
    with pytest.raises(InputError, match=f"starts.jsonl: {cause}"):
        settings_of(starts=str(file), **keys)
