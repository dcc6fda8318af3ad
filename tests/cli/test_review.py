import json
import re
import shlex

import pytest
from doc_blocks import ROOT, code_blocks
from review_games import EAGLE, last_turns, opening, wasted_last_turn
from terminal_runs import run

from stockfinch.cli.play._save import SavedGame, Seat
from stockfinch.engine import Game
from stockfinch.search.review._pace import DEFAULT_SECONDS
from stockfinch.search.review._types import FAULTS
from stockfinch.web.page import _session

ANSWER = "Best: Play Golden Eagle"
PAY_ALL = ("pay:invertebrate", "pay:seed", "pay:fish", "pay:fruit", "pay:rodent")


@pytest.fixture
def file(tmp_path):
    wasted_last_turn().write(tmp_path / "game.json")
    return tmp_path / "game.json"


def review(file, *options, typed=()):
    result = run("review", file, "--nodes", 100, *options, typed=typed)
    assert (result.status, result.err) == (0, "")
    return result


def test_a_blunder_is_shown_with_its_cost_and_the_better_turn(file):
    text = review(file).text
    assert "Seat 1, round 4, move 1: blunder" in text
    assert f"Played: Gain food in the forest {ANSWER}" in text
    assert "Birds 8.0 0.0 -8.0" in text


def test_the_graph_shows_a_blunder_in_the_margin_and_json_has_its_numbers(file):
    lines = review(file, "--seat", 1).out.splitlines()
    top, *_, marks = lines[
        next(n for n, line in enumerate(lines) if line.startswith("Margin")) + 1 :
    ][:4]
    assert (top[8], marks[8]) == (" ", "B")
    assert top[7] != " "
    document = json.loads(review(file, "--json").out)
    point, best = document["graph"][0], document["decisions"][0]["best"]
    assert (point["win"][0], point["margin"][0]) == (best["win"], best["margin"])


def test_good_decisions_are_listed_only_on_request(file):
    last_turns(EAGLE).write(file)
    assert "Seat 1: no fault stands out" in review(file).text
    assert re.search("4 1 (best|good) Play Golden Eagle", review(file, "--all").text)


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        (["what", "help", "forest"], "That is what was played."),
        (["wetland"], "That loses"),
        (["show"], "Find a better move."),
        (["quit"], "Find a better move."),
        ([], "Find a better move."),
    ],
)
def test_a_mistake_is_retried_before_its_answer_shows(file, typed, verdict):
    text = review(file, "--retry", typed=typed).text
    assert text.index(verdict) < text.index(ANSWER) < text.index("Better:")


def test_a_retry_accepts_the_best_move_and_its_equal(file):
    eagles = EAGLE, EAGLE.replace("grassland", "wetland")
    text = " ".join(review(file, "--retry", typed=[eagle]).text for eagle in eagles)
    assert "Yes, that is the best move." in text
    assert "That is as good as the best" in text


def test_an_opening_is_retried_whole(file):
    # Five birds and no food.
    opening(*PAY_ALL, "discard:omnivore-expert").write(file)
    (decision,) = json.loads(review(file, "--json").out)["decisions"]
    assert decision["loss"] > 0
    text = review(file, "--retry", typed=["1 2 3 4 5", "1", "2"]).text
    assert text.index("Which birds do you keep?") < text.index("That ") < text.index("Best: Keep")


def test_json_has_the_whole_review_and_repeats(file):
    out = review(file, "--json").out
    document = json.loads(out, parse_constant=pytest.fail)
    mistake = document["decisions"][document["mistakes"][0]]
    assert (document["version"], mistake["moves"], mistake["grade"]) == (1, ["forest"], "blunder")
    assert "Golden Eagle" in mistake["best"]["text"]
    assert document["seats"][0]["loss"] == mistake["loss"]
    assert out == review("-", "--json", typed=file.read_bytes()).out


def test_a_bot_is_not_graded_while_its_game_goes_on_and_names_stay_text(file):
    seats = [Seat("[red]Ann"), Seat("Bot", "greedy")]
    saved = SavedGame(last_turns("forest", "die:seed", "wetland"), seats).document()
    file.write_text(json.dumps(saved))
    text = review(file, "--all").text
    assert "[red]Ann: every decision" in text
    assert "Bot: every" not in text
    assert "Bot: every" in review(file, "--all", "--seat", 2).text


def test_a_table_game_with_a_correction_and_unknown_cards(file):
    seats = _session.Seat("Ann"), _session.Seat("Bo", "opponent")
    later = wasted_last_turn(rival_hand=["?"], rival_bonus=["?"])
    later.push("forest")
    parts = _session.Segment(last_turns(EAGLE)), _session.Segment(later, "correction")
    file.write_text(json.dumps(_session.Session("table", "", seats, parts).document()))
    text = review(file).text
    assert "Ann, round 4, move 3: blunder" in text
    assert "Bo: 1 decision not graded" in text
    assert "1 correction is not graded" in text


def test_five_long_names_fit_in_80_columns(file):
    game = Game(5, seed=1)
    while len(game.moves) < 110:
        game.push(game.sensible_moves()[0])
    file.write_text(json.dumps(game.record() | {"bots": [f"{n}" * 40 for n in range(5)]}))
    out = run("review", file, "--nodes", 4, "--all").out
    assert max(map(len, out.splitlines())) <= 80
    assert "\N{HORIZONTAL ELLIPSIS}" not in out


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (json.dumps(last_turns().position()), (), "use `stockfinch analyze`"),
        (json.dumps(Game(seed=1).position()), (), "use `stockfinch analyze`"),
        (json.dumps(last_turns().record() | {"moves": ["fly"]}), (), "moves[1]"),
        (json.dumps(wasted_last_turn().record()), ("--seat", 3), "seat: 3 is out of range"),
        ("{", (), "not valid JSON"),
    ],
    ids=["position", "seeded", "move", "seat", "torn"],
)
def test_bad_input_names_the_file_and_the_cause(file, content, options, cause):
    file.write_text(content)
    result = run("review", file, *options)
    assert (result.status, result.out) == (2, "")
    assert f"{file}: " in result.err
    assert cause in result.err


def test_a_whole_tournament_is_refused_with_the_way_to_pick_a_game(tmp_path):
    (tmp_path / "games.jsonl").write_text(f"{json.dumps(wasted_last_turn().record())}\n" * 2)
    result = run("review", tmp_path / "games.jsonl")
    assert (result.status, "pipe its line" in result.err) == (2, True)


def test_the_manual_is_true(file, monkeypatch, capsys):
    monkeypatch.chdir(file.parent)
    (commands,) = code_blocks("review.md", "sh")
    for line in commands.splitlines():
        _, *words = shlex.split(line.rpartition("|")[2], comments=True)
        result = run(*words, typed=file.read_bytes() * ("|" in line))
        assert (result.status, "blunder" in result.out) == (0, True), line
    exec(*code_blocks("review.md", "python"), {})
    assert "blunder" in capsys.readouterr().out
    page = (ROOT / "docs" / "review.md").read_text(encoding="utf-8")
    assert all(f"| `{grade}` | {least:g} " in page for grade, least in FAULTS.items())
    assert f"about {DEFAULT_SECONDS} seconds" in page
