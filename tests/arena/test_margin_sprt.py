"""The SPRT in points."""

import dataclasses

import numpy as np
import pytest
from arena_runs import games_in, result_of, results_in, settings_of, tournament
from scipy.stats import binom, norm

from stockfinch.arena._lines import Fault
from stockfinch.arena._schedule import Schedule
from stockfinch.arena._sprt import MarginSprt, MatchSprt
from stockfinch.engine import InputError


@pytest.mark.parametrize(("lead", "wrong", "rate"), [(0, "H1", 0.05), (3, "H0", 0.1)])
@pytest.mark.parametrize("differing", [1, 0.2], ids=["every deal", "a fifth of the deals"])
def test_it_keeps_its_error_rates(lead, wrong, rate, differing):
    generator, runs, errors = np.random.default_rng(1), 600, 0
    for _ in range(runs):
        sprt = MarginSprt(0, 3, alpha=0.05, beta=0.1)
        while not sprt.accepted:
            sprt.add((generator.random() < differing) * generator.normal(lead / differing, 10))
        errors += sprt.accepted == wrong
    assert errors <= binom.ppf(0.99, runs, rate)


def test_over_many_deals_it_is_walds():
    leads = np.random.default_rng(0).normal(0.05, 10, 20_000)
    sprt = MarginSprt(0, 0.1, alpha=0.0001, beta=0.0001)
    for lead in leads:
        sprt.add(lead)
    walds = (norm.logpdf(leads, 0.1, leads.std()) - norm.logpdf(leads, 0, leads.std())).sum()
    assert sprt.llr == pytest.approx(walds, rel=0.01)


def test_equal_bots_lead_by_nothing_and_a_deal_with_a_forfeit_is_left_out():
    settings = settings_of(sprt_margin=[-1, 1], seats=3)
    match, schedule = MatchSprt(settings), Schedule(settings)
    for game in range(1, 10):
        result = result_of(schedule.pairing(game), [90, 70, 60])
        fault = Fault(2, "crash", "", ()) if game == 4 else None
        match.add_game(dataclasses.replace(result, fault=fault))
    assert (match.test.deals, match.test.llr) == (2, pytest.approx(0))


def test_a_match_stops_when_decided_and_the_flag_replaces_a_files_sprt(tmp_path, capsys):
    config, out = tmp_path / "match.toml", tmp_path / "out"
    config.write_text('bots = ["greedy", "random"]\nseed = 1\nsprt = [0, 5]')
    for _ in range(2):
        assert tournament(out, "--config", config, "--sprt-margin", -10, 10) == 0
        sprt = results_in(out)["sprt"]
        assert (sprt["margin0"], sprt["margin1"], sprt["accepted"]) == (-10, 10, "H1")
        assert len(games_in(out)) == 2 * sprt["deals"] < 40
    assert "Margin SPRT [-10, 10]" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"sprt_margin": [1, 1]}, "two margins, the lower first"),
        ({"sprt_margin": [0, 1], "sprt": [0, 5]}, "not both"),
        ({"sprt_margin": [0, 1], "format": "gauntlet"}, "needs a match"),
    ],
)
def test_bad_bounds_are_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        settings_of(**keys)
