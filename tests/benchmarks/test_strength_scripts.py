import itertools
import re
import statistics
import sys

import calibration
import coverage
import last_turns
import opening_advice
import pytest
import techniques
from played_games import decisions

from stockfinch.cli import main
from stockfinch.search import Limit


def test_techniques_finds_that_a_strong_level_gains(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["", "nodes=1", "level=6,1", "breadth=1,2", "--deals", "8"])
    techniques.main()
    assert float(re.search(r"level 6 over 1: (\S+) ±", capsys.readouterr().out)[1]) > 15


@pytest.mark.parametrize(("errors", "holds"), [(2.0, True), (0.0, False)])
def test_coverage_tells_a_sound_interval_from_none(monkeypatch, capsys, errors, holds):
    monkeypatch.setattr("stockfinch.search._advice._INTERVAL_ERRORS", errors)
    options = "--positions 6 --nodes 20 --worlds 200 --lines 3"
    monkeypatch.setattr(sys, "argv", ["", *options.split()])
    coverage.main()
    assert (
        float(re.search(r"all gaps +covered +(\S+)%", capsys.readouterr().out)[1]) > 75
    ) == holds


def test_the_search_plays_small_last_turns_as_their_enumeration_does():
    turns = list(itertools.islice(last_turns.small_turns(0, 600), 3))
    assert [last_turns.loss(view, truth, Limit(), 0) for view, truth in turns] == pytest.approx(
        [0, 0, 0], abs=0.01
    )


def test_averaged_opening_advice_repeats_more_often_than_that_of_one_table():
    found = opening_advice.measure(hand=1, seeds=4, tables=2, limit=Limit(nodes=1))
    assert found["averaged"][1] > found["one table"][1]
    assert min(regret for regret, _ in found.values()) >= 0


def test_luck_is_about_zero_on_average_and_goes_with_the_margin():
    games = [list(decisions(seed=seed, wildness=0))[-1] for seed in range(40)]
    lucks = [techniques.luck_of(game, seed) for seed, game in enumerate(games)]
    leads = [game.score().players[0].total - game.score().players[1].total for game in games]
    assert abs(statistics.fmean(lucks)) < 3.5 * statistics.stdev(lucks) / len(lucks) ** 0.5
    assert statistics.correlation(lucks, leads) > 0.4


def test_calibration_pairs_high_chances_with_wins_and_counts_a_deal_once(
    tmp_path, monkeypatch, capsys
):
    match = ["greedy", "greedy", "--games", "30", "--seed", "1", "--jobs", "1"]
    assert main(["tournament", *match, "--out", str(tmp_path)]) == 0
    capsys.readouterr()
    monkeypatch.setattr(sys, "argv", ["", str(tmp_path)])
    calibration.main()
    table = capsys.readouterr().out
    assert table.startswith("15 deals")
    won = [float(share) for share in re.findall(r"%\s+([\d.]+)%", table)]
    assert len(won) == 10
    assert won[0] < 25 < 75 < won[-1]


@pytest.mark.parametrize(
    "options", ["--games 10 --seats 3", "--games 60 --playouts 8 --expansions all"]
)
def test_calibration_plays_its_own_games_when_given_no_folder(monkeypatch, capsys, options):
    monkeypatch.setattr(sys, "argv", ["", *options.split()])
    calibration.main()
    table = capsys.readouterr().out
    assert table.startswith(f"{options.split()[1]} deals")
    won = [float(share) for share in re.findall(r"%\s+([\d.]+)%", table)]
    assert won[0] < 25 < 75 < won[-1]


def test_calibration_gives_no_interval_for_a_decile_of_one_deal(capsys):
    calibration.report([(1, 0.85, 1.0), *((seed, 0.5, seed % 2) for seed in range(10))])
    even, lone = capsys.readouterr().out.splitlines()[2:]
    assert even.endswith("± 31.0")
    assert lone.endswith("in only 1")
