"""Resuming, and what a folder refuses."""

import json
from pathlib import Path

import pytest
from arena_runs import games_in, tournament
from systems import not_on_windows

from stockfinch.arena import _run
from stockfinch.arena._folder import Folder
from stockfinch.cli import main
from stockfinch.engine.formats import _ownership

MATCH = ["random", "ismcts:nodes=2", "--seed", 3, "--games", 4]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    out = tmp_path_factory.mktemp("finished")
    assert tournament(out, *MATCH) == 0
    return {path.name: path.read_bytes() for path in out.iterdir()}


@pytest.fixture
def out(tmp_path, finished):
    for name, content in finished.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda text: text, id="none"),
        pytest.param(lambda text: text[:-100], id="torn last line"),
        pytest.param(lambda text: text[:-100] + b"\0" * 300, id="power cut"),
        pytest.param(lambda text: text[:-1], id="no last newline"),
        pytest.param(lambda text: text[: text.index(b"\n")], id="one line with no newline"),
        pytest.param(lambda text: text[:10], id="torn first line"),
    ],
)
def test_the_same_command_mends_and_resumes(out, finished, damage):
    games = out / "games.jsonl"
    games.write_bytes(damage(games.read_bytes()))
    assert tournament(out, *MATCH) == 0
    assert games.read_bytes() == finished["games.jsonl"]
    assert (out / "results.json").read_bytes() == finished["results.json"]


def test_a_deleted_game_is_played_again(out):
    before = games_in(out)
    (out / "games.jsonl").write_text("".join(json.dumps(game) + "\n" for game in before[1:]))
    tournament(out, *MATCH)
    assert games_in(out) == before[1:] + before[:1]


def test_more_games_extend_a_tournament_under_its_own_seed(out, tmp_path_factory):
    fresh = tmp_path_factory.mktemp("fresh")
    tournament(out, *MATCH[:2], "--games", 6)
    tournament(fresh, *MATCH, "--games", 6)
    assert games_in(out) == games_in(fresh)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([*MATCH, "--seed", 4], "seed is 3 there, and 4 here"),
        ([*MATCH, "--turn-time", 1], "turn-time is not set there, and 1.0 here"),
        ([*MATCH, "--grace", 2], "grace is 0.1 there, and 2.0 here"),
        ([*MATCH, "--goals", "blue"], "goals is 'green' there, and 'blue' here"),
        ([*MATCH, "--name", 1, "x"], "bot 1's name is 'random' there, and 'x' here"),
        (["random", "random", *MATCH[2:]], "bots is ['random', 'ismcts:nodes=2'] there"),
        ([*MATCH, "--games", 2], "games is 2, but it has game 4"),
    ],
)
def test_other_settings_are_refused_by_name(out, finished, capsys, words, message):
    assert tournament(out, *words) == 2
    assert message in capsys.readouterr().err
    assert {path.name: path.read_bytes() for path in out.iterdir()} == finished


def test_a_second_run_is_refused(out, capsys):
    with Folder(out).claim():
        assert tournament(out, *MATCH) == 2
    assert f"{out}: another tournament is running" in capsys.readouterr().err


def test_games_without_their_settings_are_left_alone(out, finished, capsys):
    (out / "tournament.json").unlink()
    assert tournament(out, *MATCH) == 2
    assert "a new one would replace games.jsonl" in capsys.readouterr().err
    assert (out / "games.jsonl").read_bytes() == finished["games.jsonl"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda game: "{", "is not one line of JSON"),
        (lambda game: "[" * 100_000, "is not one line of JSON"),
        (lambda game: "[]", "is not a tournament game"),
        (lambda game: json.dumps(game | {"game": 1, "entrants": [1, 2]}), "game 1 is there twice"),
        (lambda game: json.dumps(game | {"entrants": [1, 2]}), "game 2 has other bots"),
        (lambda game: json.dumps(game | {"winners": [3]}), "winners: does not fit"),
        (lambda game: json.dumps(game | {"scores": [0, 0]}), "scores: does not fit"),
        (lambda game: json.dumps(game | {"ending": "crash"}), "is not a tournament game"),
        (lambda game: json.dumps(game | {"version": 3}), "version: 3 is from a newer"),
    ],
)
def test_a_damaged_line_is_refused_by_number(out, capsys, change, message):
    games = out / "games.jsonl"
    lines = games.read_text().splitlines()
    lines[1] = change(json.loads(lines[1]))
    games.write_text(damaged := "\n".join(lines))
    assert tournament(out, *MATCH) == 2
    assert f"games.jsonl: line 2: {message}" in capsys.readouterr().err
    assert games.read_text() == damaged


def test_the_outputs_are_redone_from_the_games(out, finished):
    derived = ["results.json", "standings.csv", "cards.csv", "report.html"]
    for name in derived:
        (out / name).unlink()
    games = out / "games.jsonl"
    games.write_text(games.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert tournament(out, "--report") == 0
    assert all((out / name).read_bytes() == finished[name] for name in derived)


def test_without_a_folder_only_an_unfinished_run_is_resumed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ["tournament", "random", "random", "--games", "2", "--jobs", "1"]
    main(command)
    first = tmp_path / "results" / "1"
    games = games_in(first)
    (first / "games.jsonl").write_text("")
    (first / "results.json").unlink()
    main(command)
    assert games_in(first) == games
    main(command)
    assert games_in(first.with_name("2")) != games


@pytest.mark.parametrize(
    "name",
    [
        "report.html",
        "results.json",
        "standings.csv",
        "cards.csv",
        "tournament.json",
        "logs/game-1.log",
    ],
)
def test_a_strangers_file_is_not_replaced(tmp_path, capsys, name):
    mine = tmp_path / name
    mine.parent.mkdir(exist_ok=True)
    mine.write_text(text := '{"bots": ["random", "ismcts:nodes=2"], "seed": 3}')
    assert (tournament(tmp_path, *MATCH), tournament(tmp_path, "--report")) == (2, 2)
    assert f"a new one would replace {Path(name)}" in capsys.readouterr().err
    assert {path: path.read_text() for path in tmp_path.rglob("*.*")} == {mine: text}


def test_a_folder_may_hold_other_files_and_may_lose_its_games(out, finished):
    (out / "notes.txt").write_text("mine")
    (out / "games.jsonl").unlink()
    assert tournament(out, *MATCH) == 0
    assert {p.name: p.read_bytes() for p in out.iterdir()} == finished | {"notes.txt": b"mine"}


def test_a_strangers_numbered_folder_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "results/1").mkdir(parents=True)
    (tmp_path / "results/1/report.html").write_text("mine")
    assert main(["tournament", "random", "random", "--games", "2", "--jobs", "1"]) == 0
    assert (tmp_path / "results/1/report.html").read_text() == "mine"
    assert len(games_in(tmp_path / "results/2")) == 2


@pytest.mark.parametrize(
    "is_replaced", [False, pytest.param(True, marks=not_on_windows("renames an open file"))]
)
def test_a_run_stops_when_its_games_are_edited(
    tmp_path, finished, monkeypatch, capsys, is_replaced
):
    games, add = tmp_path / "games.jsonl", _run.Books.add

    def edit_after_game_2(books, result, line):
        add(books, result, line)
        if result.game == 2:
            monkeypatch.undo()
            text = games.read_bytes()
            if is_replaced:
                games.rename(tmp_path / "games.jsonl~")
            games.write_bytes(text if is_replaced else text.splitlines(keepends=True)[0])

    monkeypatch.setattr(_run.Books, "add", edit_after_game_2)
    assert tournament(tmp_path, *MATCH) == 1
    assert "games.jsonl was changed by another program" in capsys.readouterr().err
    assert tournament(tmp_path, *MATCH) == 0
    assert games.read_bytes() == finished["games.jsonl"]


def test_an_output_that_is_held_open_stops_no_other(out, finished, monkeypatch, capsys):
    replace = Path.replace

    def as_windows_does(draft, target):
        if target.name == "standings.csv":
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_windows_does)
    monkeypatch.setattr(_ownership, "FOR_A_READER", ())
    (out / "report.html").unlink()
    assert tournament(out, *MATCH) == 1
    printed = capsys.readouterr()
    assert "standings.csv: cannot be written: Access is denied" in printed.err
    assert "Wins" in printed.out
    assert {path.name: path.read_bytes() for path in out.iterdir()} == finished
