"""Real engine processes that fail, and a run that goes on."""

import pytest
from arena_runs import games_in, is_alive, mock, results_in, tournament, wait_until, waiting_engines
from systems import pasted

from stockfinch.bots import _builtin
from stockfinch.cli import main
from stockfinch.engine import Game
from stockfinch.search.internal import load_net

MATCH = ["random", "--seed", 1, "--games", 2]


@pytest.mark.parametrize(
    ("fault", "limit", "ending", "cause"),
    [
        ("crash", [], "crash", "exited with status 3"),
        ("hang", ["--nodes", 1, "--timeout", 2], "timeout", "no move in 2 s"),
        ("flood", [], "crash", "flooded"),
        ("junk", [], "illegal", "is not a move"),
        ("babble", ["--timeout", 2], "timeout", "no move in 2 s"),
        ("illegal", [], "illegal", "reroll is not legal"),
    ],
)
def test_a_faulty_engine_loses_that_game_and_is_restarted(
    tmp_path, capsys, fault, limit, ending, cause
):
    assert tournament(tmp_path, mock(fault), *MATCH, *limit) == 0
    lost, played = games_in(tmp_path)
    assert (lost["ending"], lost["winners"], lost["fault"]["seat"]) == (ending, [2], 1)
    assert cause in lost["fault"]["cause"]
    assert lost["fault"]["last_lines"]
    assert Game.from_record(lost).to_move == 1
    assert played["ending"] == "normal"

    printed = capsys.readouterr().out
    assert cause in printed
    assert "\x1b" not in printed
    engine = next(row for row in results_in(tmp_path)["standings"] if row["entrant"] == 1)
    assert engine["faults"][ending] == 1
    assert engine["score"]["value"] == played["scores"][1]
    assert "<b>" not in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("limit", "go"),
    [
        (["--turn-time", 0.05], "go time 200 turnstogo 1 "),
        (["--clock", 0.2, "--increment", 1], "go time 200 inc 1000 "),
    ],
)
def test_a_clock_is_told_to_an_engine_and_held_to(tmp_path, limit, go):
    tournament(tmp_path, mock("hang"), *MATCH, *limit, "--games", 1, "--timeout", 600, "--log")
    assert games_in(tmp_path)[0]["ending"] == "timeout"
    assert go in (tmp_path / "logs" / "game-1.log").read_text()


def test_the_last_words_of_an_engine_are_kept(tmp_path):
    tournament(tmp_path, mock("crash"), *MATCH, "--seats", 3, "--games", 1)
    [game] = games_in(tmp_path)
    assert "last words" in game["fault"]["last_lines"]
    assert game["winners"] == [2, 3]
    assert "last words" in (tmp_path / "report.html").read_text("utf-8")


def test_an_engine_that_fails_between_games_loses_none(tmp_path):
    assert tournament(tmp_path, mock("quit-after-game"), *MATCH) == 0
    assert [game["ending"] for game in games_in(tmp_path)] == ["normal"] * 2


def test_an_engine_that_cannot_be_restarted_loses_the_rest(tmp_path):
    (file := tmp_path / "engine").write_text("here")
    assert tournament(tmp_path, mock("vanish", file), *MATCH) == 0
    _, game = games_in(tmp_path)
    assert (game["ending"], game["winners"]) == ("crash", [1])
    assert "the engine is gone" in game["fault"]["cause"]
    assert Game.from_record(game).in_setup


def test_an_engine_that_dies_at_its_start_is_refused(tmp_path, capsys):
    (file := tmp_path / "engine").touch()
    assert tournament(tmp_path / "out", mock("vanish", file), *MATCH) == 2
    assert "the engine is gone" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_no_bot_loses_time_to_loading_the_expansions_net(tmp_path, monkeypatch):
    events = []
    monkeypatch.setattr(
        "stockfinch.search._searcher.load_net",
        lambda file: events.append(file and file.name) or load_net(file),
    )
    monkeypatch.setattr(
        _builtin.StockfinchBot,
        "choose",
        lambda self, view, limit: events.append("move") or view.sensible_moves()[0],
    )
    tournament(tmp_path, "greedy", *MATCH, "--expansions", "asia", "--jobs", 1)
    assert events.index("expansions.net") < events.index("move")


def test_the_children_of_a_hung_engine_end_with_it(tmp_path):
    tournament(tmp_path, mock("hang-with-child", tmp_path / "child"), *MATCH, "--timeout", 2)
    [child] = waiting_engines(tmp_path / "child")
    wait_until(lambda: not is_alive(child))


def test_the_printed_command_reruns_a_failed_game(tmp_path, capsys):
    out, mended = tmp_path / "a folder", tmp_path / "mended"
    tournament(out, mock("crash-unless", mended), *MATCH)
    _, *command = pasted(capsys.readouterr().out.split("again: ")[1].splitlines()[0])
    games = games_in(out)

    assert main(command) == 1
    printed = capsys.readouterr().out
    assert "bot 1 > go searchmoves" in printed
    assert "bot 1 ! last words" in printed
    assert "forfeited (crash)" in printed.splitlines()[-1]

    mended.touch()
    assert main(command) == 0
    then, now = capsys.readouterr().out.splitlines()[-2:]
    assert "forfeited" in then
    assert "forfeited" not in now
    assert games_in(out) == games

    assert main([*command[:-1], "3"]) == 2
    assert "has no game 3" in capsys.readouterr().err
