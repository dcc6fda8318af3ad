"""The parts of the match that need no wingspan-rl."""

import dataclasses
import random
import sys

import pytest
from rival_match._clock import Clock
from rival_match._options import Option, assemble
from rival_match._report import mean_interval, rate_interval, report
from rival_match._results import Log, LogError, Result
from rival_match._settings import parse_arguments
from rival_match._uwi import Engine, EngineError
from scipy import stats

DICE = [
    Option("fish and seed", ("die:fish", "die:seed")),
    Option("two fish", ("die:fish", "die:fish")),
    Option("seed, then a reroll", ("die:seed",), "reroll"),
]


def result(seed, seat, score, **changes):
    seconds = {"setup": [0.5], "turn": [0.1, 0.3], "reaction": []}
    game = Result(seed, seat, score, 80, float(score > 80), 100, [], 0, [], seconds)
    return dataclasses.replace(game, **changes)


def test_a_choice_is_assembled_from_its_tokens_in_any_order():
    forks, answers = [], iter(["die:seed", "die:fish"])

    def choose(said, offered):
        forks.append((list(said), offered))
        return next(answers)

    assert assemble(DICE, [], choose) == ("fish and seed", ["die:seed", "die:fish"])
    assert forks == [([], ["die:fish", "die:seed"]), (["die:seed"], ["die:fish", "reroll"])]


def test_the_engine_is_not_asked_where_one_token_is_left():
    assert assemble(DICE[2:], [], None) == ("seed, then a reroll", ["die:seed", "reroll"])


def test_tokens_that_spell_no_choice_are_refused():
    with pytest.raises(LookupError, match="die:fish reroll"):
        assemble(DICE, ["die:fish", "reroll"], None)


def test_the_clock_runs_down_within_a_turn_and_never_reaches_zero():
    clock, limits = Clock(0.25, None), []
    for kind, spent in [("setup", 0), ("reaction", 0), ("turn", 0.125), ("turn", 0.5)]:
        clock.start(kind)
        clock.spend(spent)
        limits.append(clock.limit())
    assert limits == [f"time {left} turnstogo 1" for left in (1000, 62, 125, 1)]
    assert clock.seconds["turn"] == [0.125, 0.5]


@pytest.mark.parametrize("count", [2, 5, 6, 30, 500])
def test_the_margins_interval_is_students(count):
    margins = random.Random(count).choices(range(-30, 30), k=count)
    expected = stats.ttest_1samp(margins, 0).confidence_interval()
    assert mean_interval(margins) == pytest.approx(expected, rel=0.01, abs=0.01)


def test_the_win_rates_interval_covers_when_a_deals_games_go_together():
    luck, covered = random.Random(1), 0
    for _ in range(400):
        low, high = rate_interval([float(luck.random() < 0.8) for _ in range(50)])
        covered += low <= 0.8 <= high
    assert 0.92 <= covered / 400 <= 0.98


def test_winning_every_game_still_leaves_doubt():
    assert rate_interval([1.0] * 10) == pytest.approx((0.839, 1), abs=0.001)


def test_the_report_counts_only_deals_played_from_both_seats():
    games = [result(1, 1, 90, untranslated=["why"]), result(1, 2, 70), result(3, 1, 200)]
    text = report([*games, result(2, 1, 90), result(2, 2, 90)])
    for expected in ("4 (2 deals", "75.0%", "+5.0", "85.0", "1 of 400 (0.25%)", "1 x why"):
        assert expected in text
    assert "mean 200 ms, worst 300 ms" in text


def test_a_log_resumes_after_a_torn_line(tmp_path):
    path, settings = tmp_path / "match.jsonl", {"command": ("stockfinch", "uwi")}
    Log(path, settings).add(result(1, 1, 90))
    path.write_bytes(path.read_bytes() + b'{"seed": 1, "se')
    Log(path, settings).add(result(1, 2, 70))
    assert Log(path, settings).results == [result(1, 1, 90), result(1, 2, 70)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 1, "nodes": 2}\n', "with nodes 2, not 1"),
        ('{"version": 2, "nodes": 1}\n', "with version 2, not 1"),
        ("shopping list", "not the log of a match"),
        ("[1]\n", "not the log of a match"),
    ],
)
def test_another_file_is_refused_and_left_alone(tmp_path, content, cause):
    path = tmp_path / "match.jsonl"
    path.write_text(content)
    with pytest.raises(LogError, match=cause):
        Log(path, {"nodes": 1})
    assert path.read_text() == content


@pytest.mark.parametrize(
    "words",
    ["--games 3", "--nodes 0", "--turn-time nan", "--option Hash", "--engine '", "--jobs 0"],
)
def test_a_bad_argument_is_named(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse_arguments(words.split())
    assert f"error: {words.split()[0]}" in capsys.readouterr().err


def test_an_engine_that_cannot_play_is_refused(tmp_path):
    with pytest.raises(EngineError, match="cannot start"):
        Engine([str(tmp_path / "missing")])
    with pytest.raises(EngineError, match="exited before it sent uwiok"):
        Engine([sys.executable, "-c", ""])
    with pytest.raises(EngineError, match="Hsah"):
        Engine([sys.executable, "-m", "stockfinch.cli", "uwi"], [("Hsah", "1")])
