import json
import re
import shlex

import pytest
from doc_blocks import code_blocks
from practice_games import finished, save
from systems import pasted
from terminal_runs import run

from stockfinch.cli.play._save import games_folder
from stockfinch.cli.review import _command
from stockfinch.coach.practice import _library


@pytest.fixture(autouse=True)
def _data(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def file():
    return save(games_folder() / "a game.json", finished("forest"), "[red]Ann")


@pytest.fixture(scope="module")
def tournament(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run") / "results"
    result = run("tournament", "greedy", "random", "--games", 2, "--seed", 1, "--out", folder)
    assert result.status == 0, result.err
    return folder


def test_a_newcomer_is_told_how_to_start():
    assert "no finished game yet" in run("insights").text


def test_insights_and_review_share_one_search(file, monkeypatch):
    assert "Still to review: 1 game" in run("insights").text
    out = run("insights", "--review").out
    lost, command = re.search(r"([\d.]+)  stockfinch (.*)", out).groups()
    monkeypatch.setattr(_command, "review_game", None)
    assert f"Skill -{lost} " in run(*pasted(command)).text
    with pytest.raises(TypeError):
        run(*pasted(command), "--again")


def test_a_review_feeds_insights_and_is_shown_even_if_it_cannot_be_kept(file, tmp_path):
    (tmp_path / "practice").touch()
    result = run("review", file, "--nodes", 50)
    assert (result.status, "blunder" in result.out, "not kept" in result.err) == (0, True, True)
    (tmp_path / "practice").unlink()
    run("review", file, "--nodes", 50)
    (game,) = json.loads(run("insights", "--json").out)["insights"]["games"]
    assert (game["name"], game["loss"] > 5) == ("[red]Ann", True)


def test_ctrl_c_shows_what_was_reviewed(file, monkeypatch):
    save(file.with_name("b.json"), finished("wetland"))
    real = _library.review_game

    def once(*arguments):
        monkeypatch.setattr(_library, "review_game", interrupted)
        return real(*arguments)

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(_library, "review_game", once)
    result = run("insights", "--review", "--nodes", 50)
    assert result.status == 1
    assert re.search("in 1 game.*Still to review: 1 game", result.text)


def test_a_damaged_game_is_passed_over_unless_it_was_named(file):
    bad = file.with_name("bad.json")
    bad.write_text(file.read_text().replace('"forest", "die', '"fly", "die'))
    assert [(r.status, str(bad) in r.err) for r in (run("insights"), run("insights", bad))] == [
        (0, True),
        (2, True),
    ]
    assert "there are games of [red]Ann" in run("insights", "--player", "Bo").err


@pytest.mark.parametrize(
    ("typed", "verdict", "tally"),
    [
        (["", "help", "owl"], "Solved.", "1 of 1."),
        (["forest", "seed"], "how you began it in your game", "0 of 1. To come back: 1."),
        (["show"], "> show", "0 of 1. To come back: 1."),
    ],
)
def test_a_puzzle_is_played_before_its_answer_shows(file, typed, verdict, tally):
    run("insights", "--review", "--nodes", 50)
    assert "Best:" not in run("puzzles", "--nodes", 200, typed=["quit"]).text
    text = run("puzzles", "--from", "mistakes", typed=[*typed, "why", ""]).text
    assert text.index(verdict) < text.index("Best: Play Great Horned Owl") < text.index("no more")
    assert "simulations of each turn" in text
    assert text.endswith(tally)


def test_a_bots_losses_are_those_of_its_games(tournament):
    options = "review", tournament, "--nodes", 2, "--bot", "Random"
    (found,) = json.loads(run(*options, "--json").out)["bots"].values()
    assert [game["source"] for game in found["games"]] == ["1", "2"]
    review = json.loads(run(*options, "--game", 2, "--json").out)
    assert [seat["seat"] for seat in review["seats"]] == [found["games"][1]["seat"]]
    listed = sum(round(decision["loss"], 1) for decision in review["decisions"])
    assert found["games"][1]["loss"] == pytest.approx(listed, abs=0.11)
    assert "--game 2 --seat" in run(*options).text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--game", 3), "has no game 3"),
        (("--bot", "Bo"), "there are greedy and random"),
        (("--seat", 1), "add --game N"),
    ],
)
def test_a_tournament_refuses_what_it_lacks(tournament, options, cause):
    result = run("review", tournament, *options)
    assert (result.status, cause in result.err) == (2, True)


def test_only_a_tournament_has_numbered_games(file):
    for path in (file, file.parent):
        assert "is not a tournament's folder" in run("review", path, "--game", 1).err


def test_the_manual_is_true(file, tmp_path):
    save(tmp_path / "club" / "game.json", finished("wetland"))
    for line in "".join(code_blocks("practice.md", "sh")).splitlines():
        _, *words = shlex.split(line, comments=True)
        result = run(*words, "--nodes", 100, *["--seed", 1] * ("puzzles" in words), typed=["quit"])
        assert (result.status, result.err) == (0, ""), line
