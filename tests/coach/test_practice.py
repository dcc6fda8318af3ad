import dataclasses
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from practice_games import OWL, finished, save
from review_games import wasted_last_turn

from stockfinch.coach.practice import (
    Attempt,
    KeptReviews,
    Library,
    PlayedGame,
    Progress,
    Wish,
    insights_of,
    next_puzzle,
    read_games,
    solution,
)
from stockfinch.coach.practice._library import Entry
from stockfinch.coach.practice._puzzle import Puzzle, puzzle_at
from stockfinch.coach.practice._summary import KINDS, Fault, Summary
from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.search import Limit, review_game
from stockfinch.web.page import _reviews, _session

DAY = 24 * 3600
MISTAKES = Wish("mistakes")


def library(folder, player=None):
    return Library(read_games([folder])[0], KeptReviews(folder / "practice"), player)


def reviewed(folder, game):
    save(folder / "game.json", game)
    library(folder).review(nodes=50)
    return library(folder)


@pytest.fixture
def puzzle():
    return puzzle_at(finished().truncated(0), "forest", 200, threading.Event())


def test_a_review_follows_its_game_and_not_its_file(tmp_path):
    assert not reviewed(tmp_path, finished("forest")).waiting(50)
    record = finished("forest").record()
    record["start"] = {key: value for key, value in record["start"].items() if key != "version"}
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert not library(tmp_path, "seat 1").waiting(50)
    save(tmp_path / "game.json", finished("wetland"))
    assert len(library(tmp_path).waiting(50)) == 1


def test_a_reviewed_game_is_not_replayed_and_a_copy_counts_once(tmp_path, monkeypatch):
    reviewed(tmp_path, finished("forest"))
    save(tmp_path / "copy.json", finished("forest"))
    monkeypatch.delattr(Game, "from_record")
    assert len(insights_of(library(tmp_path).entries).games) == 1


def test_a_briefer_review_never_replaces_a_longer_one(tmp_path):
    game = finished("forest")
    assert reviewed(tmp_path, game).waiting()
    KeptReviews(tmp_path / "practice").keep([game], review_game(game, [1], Limit(nodes=2)), 2)
    assert library(tmp_path).entries[0].summary.effort == 50


def test_a_damaged_review_is_made_again_and_a_newer_one_is_left_alone(tmp_path):
    reviewed(tmp_path, finished("forest"))
    (kept,) = (tmp_path / "practice" / "reviews").iterdir()
    kept.write_text(kept.read_text().replace('"action",', "7,"))
    assert library(tmp_path).entries[0].summary is None
    assert reviewed(tmp_path, finished("forest")).entries[0].summary.faults
    kept.write_text('{"version": 2}')
    assert "newer Stockfinch" in reviewed(tmp_path, finished("forest")).faults[0]
    assert kept.read_text() == '{"version": 2}'


def test_stopped_reviews_go_on_where_they_were(tmp_path):
    for action in ("forest", "wetland"):
        save(tmp_path / f"{action}.json", finished(action))
    stop = threading.Event()
    library(tmp_path).review(50, lambda done, _: done > 1 and stop.set(), stop)
    assert len(library(tmp_path).waiting(50)) == 1


def test_the_pages_review_is_kept_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(_reviews, "practice_folder", lambda: tmp_path / "practice")
    game, sent = finished("forest"), []
    seats = _session.Seat("Ann"), _session.Seat("Bo", "bot")
    session = _session.Session("play", "", seats, (_session.Segment(game),))
    (tmp_path / "game.json").write_text(json.dumps(session.document()))
    _reviews.review(session, [1], sent.append, threading.Event())
    (entry,) = library(tmp_path).entries
    assert insights_of([entry]).loss == round(sent[-1]["seats"][0]["loss"], 1) > 5
    kept = KeptReviews(tmp_path / "practice")
    assert _reviews._review_json(session, kept.find([game], [1])) == sent[-1]
    assert kept.find([game], None) is None


def test_a_choice_that_cannot_matter_is_not_counted(tmp_path):
    game = finished("forest")
    graded = review_game(game, [1], Limit(nodes=50)).decisions
    assert [each.moves[0].partition(":")[0] for each in graded] == ["forest", "die"]
    insights = insights_of(reviewed(tmp_path, game).entries)
    assert [(kind.label, kind.decisions) for kind in insights.kinds] == [(KINDS["action"], 1)]
    assert insights.habits[0].text == "Gained food when playing a bird was better"


def entry_losing(*tenths):
    faults = [
        Fault(0, n, n % 5, list(KINDS)[n], lost, "use", "skip") for n, lost in enumerate(tenths)
    ]
    summary = Summary(500, dict.fromkeys(KINDS, [1] * 5), tuple(faults))
    return Entry(PlayedGame("", 0, {}), "", 1, "Ann", summary)


def test_each_breakdown_adds_up_to_the_total_as_it_is_shown():
    insights = insights_of([entry_losing(*[10] * 9), entry_losing(), entry_losing()])
    assert insights.loss == 3.0
    for shares in (insights.rounds, insights.kinds):
        assert sum(share.loss for share in shares) == pytest.approx(3.0)


@pytest.mark.parametrize(
    ("tenths", "trend"),
    [
        ([90, 110] * 3 + [40, 60] * 3, "lost 5.0 ± 0.6 less"),
        ([90, 110, 40] * 4, "within the noise"),
    ],
)
def test_a_trend_is_claimed_only_beyond_the_noise(tenths, trend):
    assert trend in insights_of([entry_losing(lost) for lost in tenths]).sentences[-1]


def test_a_mistake_becomes_a_puzzle_only_if_one_turn_is_clearly_best(tmp_path):
    def puzzle_of(folder, bird):
        entries = reviewed(folder, finished("forest", bird=bird)).entries
        assert entries[0].summary.faults
        return next_puzzle(Progress(folder), entries, MISTAKES, now=0, seed=0, nodes=200)

    found = puzzle_of(tmp_path / "owl", "Great Horned Owl")
    assert (found.answer[0], found.played) == (OWL, "forest")
    assert puzzle_of(tmp_path / "eagle", "Golden Eagle") is None  # it has two rows


def test_an_unfinished_game_is_left_out(tmp_path):
    found = reviewed(tmp_path, wasted_last_turn())
    assert (found.entries, found.unfinished) == ([], 1)


def test_a_puzzle_is_the_same_whatever_the_rival_holds(puzzle):
    other = finished(rival_hand=["Wood Duck"], rival_bonus=["Ecologist"]).truncated(0)
    assert puzzle_at(other, "forest", 200, threading.Event()) == puzzle
    assert "Mallard" not in str(puzzle)


def test_a_try_is_judged_when_the_turn_is_over(puzzle):
    attempt = Attempt(puzzle, ["forest"])
    with pytest.raises(InputError, match="not over"):
        attempt.judge()
    attempt.push("die:seed")
    assert (attempt.judge().kind, attempt.judge().tried) == ("wrong", ("forest", "die:seed"))
    assert Attempt(puzzle, [OWL]).judge().is_solved


def test_the_reasons_compare_the_answer_with_a_wrong_try(puzzle):
    answer = solution(puzzle, Attempt(puzzle, ["forest", "die:seed"]).judge())
    assert ("Great Horned Owl" in answer.best, "seed" in answer.other) == (True, True)
    assert "Great Horned Owl" in " ".join(answer.sentences)
    assert sum(part.points for part in answer.reasons.parts) == pytest.approx(answer.reasons.gap)


def test_reasons_for_another_turn_are_never_given(puzzle):
    answer = solution(dataclasses.replace(puzzle, answer=("forest",), runner_up=("wetland",)))
    assert (answer.reasons, "Owl" in answer.best) == (None, False)


def test_the_right_start_does_not_excuse_a_wasted_turn():
    position = finished(forest=["Carolina Wren"]).truncated(0).position(1)
    puzzle = Puzzle("a", position, ("grassland",), ("forest",), 2.0, 0.0)
    attempt = Attempt(puzzle, ["grassland"])
    while not attempt.is_finished:
        attempt.push("skip")
    assert attempt.judge().kind == "solved"  # the eggs had one place, and were laid unasked
    position = finished(forest=["Carolina Wren", "Wood Duck"]).truncated(0).position(1)
    attempt = Attempt(dataclasses.replace(puzzle, position=position), ["grassland", "skip"])
    while not attempt.is_finished:
        attempt.push("skip")
    assert attempt.judge().kind == "slipped"


def test_a_failed_puzzle_comes_back_until_it_is_solved_twice(tmp_path, puzzle):
    progress, puzzle = Progress(tmp_path), dataclasses.replace(puzzle, played="forest")

    def asked(now):
        return next_puzzle(Progress(tmp_path), [], MISTAKES, now=now, seed=0)

    progress.record(puzzle, is_solved=False, now=0)
    assert (asked(60), asked(600)) == (None, puzzle)
    progress.record(puzzle, is_solved=True, now=600)
    assert (asked(DAY), asked(2 * DAY)) == (None, puzzle)
    progress.record(puzzle, is_solved=True, now=2 * DAY)
    assert asked(999 * DAY) is None
    assert progress.tally().text == "Solved at the first try: 0 of 1."


def test_no_try_is_lost_between_two_writers(tmp_path, puzzle):
    with ThreadPoolExecutor(2) as pool:
        list(
            pool.map(lambda n: Progress(tmp_path).record(puzzle, is_solved=False, now=n), range(8))
        )
    assert sorted(each.time for each in Progress(tmp_path).met()[0].tries) == list(range(8))


@pytest.mark.parametrize("damage", [('"version":1', '"version":2'), ("]", ""), (OWL, "fly")])
def test_a_damaged_puzzle_is_named_and_left_as_it_is(tmp_path, puzzle, damage):
    progress = Progress(tmp_path)
    progress.add(puzzle)
    (path,) = (tmp_path / "puzzles").iterdir()
    path.write_text(text := path.read_text().replace(*damage))
    assert next_puzzle(progress, [], MISTAKES, now=0, seed=0) is None
    assert (str(path) in progress.faults[0], path.read_text()) == (True, text)


def test_self_play_keeps_to_the_rules_that_are_asked_for(tmp_path, puzzle):
    progress, wish = Progress(tmp_path), Wish(None, Ruleset.of("all"), 3, "blue")
    found = next_puzzle(progress, [], wish, now=0, seed=1, nodes=200)
    assert (wish.fits(found.view), wish.fits(puzzle.view)) == (True, False)
    attempt = Attempt(progress.get(found.id), found.answer[:1])
    while not attempt.is_finished:
        attempt.push(attempt.game.sensible_moves()[0])
    assert Attempt(found, attempt.moves).game == attempt.game
