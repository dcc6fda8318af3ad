"""Made-up tournaments whose truth is known, to see that the statistics keep their promises."""

import json
import math

import numpy as np
import pytest
from arena_runs import result_of, settings_of, summary_of
from scipy.special import ndtri

from stockfinch.arena._estimates import by_deal, mean, share
from stockfinch.arena._outputs import write_outputs
from stockfinch.arena._ratings import ELO_PER_LOGIT, duels_of, ratings
from stockfinch.arena._schedule import Schedule
from stockfinch.arena._sprt import MatchSprt, Sprt
from stockfinch.arena._tally import Games
from stockfinch.arena._worst import WorstGames

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def paired_margins(random, deals, win_rate, luck):
    """Standardized margins, two to a deal.

    ``luck`` is the correlation within a deal: negative where the deal favours a seat, and
    positive where it favours a bot.
    """
    shared = random.normal(size=(deals, 1)) * [1, np.sign(luck)] * math.sqrt(abs(luck))
    return ndtri(win_rate) + shared + random.normal(size=(deals, 2)) * math.sqrt(1 - abs(luck))


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


@pytest.mark.parametrize("luck", [-0.8, 0, 0.8])
@pytest.mark.parametrize(
    ("deals", "win_rate", "most"),
    [(5, 0.5, 1), (30, 0.97, 1), (30, 0.6, 0.99), (300, 0.5, 0.975), (300, 0.85, 0.975)],
)
def test_intervals_cover_and_are_no_wider_than_needed(deals, win_rate, most, luck):
    random, index, trials = np.random.default_rng(1), np.repeat(np.arange(deals), 2), 1000
    margins_covered = shares_covered = 0
    for _ in range(trials):
        margins = paired_margins(random, deals, win_rate, luck).ravel()
        margins_covered += covers(mean(*by_deal(index, margins)), ndtri(win_rate))
        shares_covered += covers(share(*by_deal(index, margins > 0)), win_rate)
    assert 0.925 <= margins_covered / trials <= 0.975
    assert 0.925 <= shares_covered / trials <= most


@pytest.mark.parametrize(
    ("elos", "keys"),
    [
        ([100, 0], {"games": 200}),
        ([100, 0], {"games": 400, "seats": 4}),
        ([250, 50, -100, -200], {"games": 600, "seats": 2}),
        ([250, 50, -100, -200], {"games": 600, "format": "gauntlet"}),
        ([200, 100, 0, -100, -200], {"games": 500}),
    ],
)
def test_ratings_find_the_true_elo_within_their_intervals(elos, keys):
    settings, random = settings_of(*["random"] * len(elos), **keys), np.random.default_rng(2)
    pairings = list(map(Schedule(settings).pairing, range(1, settings.games + 1)))
    entrants = np.array([pairing.entrants for pairing in pairings])
    deals = np.array([[pairing.deal] * settings.seats for pairing in pairings])
    rated = 1 if len(elos) == 2 else len(elos)
    errors, covered = [], []
    for _ in range(200):
        # Gumbel noise makes each duel logistic. Half the deals repeat one game's luck throughout.
        luck = random.gumbel(size=entrants.shape)
        repeated = random.gumbel(size=(settings.games, settings.seats))[deals[:, 0]]
        luck = np.where(deals % 2, luck, repeated)
        placings = np.array(elos)[entrants] / ELO_PER_LOGIT + luck
        games = Games(deals, entrants, None, placings, None, None, None, None)
        estimates = ratings(duels_of(games, len(elos)), len(elos))[:rated]
        errors.append([rating.value - elo for rating, elo in zip(estimates, elos, strict=False)])
        covered += map(covers, estimates, elos)
    assert 0.92 <= np.mean(covered) <= 0.99
    assert np.abs(np.mean(errors, axis=0)).max() < 8


@pytest.mark.parametrize("luck", [-0.8, 0.8])
@pytest.mark.parametrize(("elo", "wrong", "rate"), [(0, "H1", 0.05), (120, "H0", 0.1)])
def test_the_sprt_keeps_its_error_rates(elo, wrong, rate, luck):
    random, trials, errors = np.random.default_rng(3), 400, 0
    for _ in range(trials):
        sprt = Sprt(0, 120, alpha=0.05, beta=0.1)
        wins = paired_margins(random, 500, 1 / (1 + 10 ** (-elo / 400)), luck) > 0
        outcomes = iter(wins.mean(axis=1).tolist())
        while not sprt.accepted:
            sprt.add(next(outcomes))
        errors += sprt.accepted == wrong
    assert rate / 10 <= errors / trials <= rate + 2 * math.sqrt(rate / trials)


def test_with_two_outcomes_the_sprt_is_walds():
    sprt, chance = Sprt(0, 20, alpha=0.05, beta=0.05), 1 / (1 + 10 ** (-20 / 400))
    for outcome in [1, 0] * 20 + [1] * 5:
        sprt.add(outcome)
    expected = 25 * math.log(2 * chance) + 20 * math.log(2 * (1 - chance))
    assert sprt.llr == pytest.approx(expected, abs=1e-4)
    assert (sprt.lower, sprt.upper) == pytest.approx((-math.log(19), math.log(19)))


@pytest.mark.parametrize(("outcome", "accepted"), [(1, "H1"), (0.5, "H0"), (0, "H0")])
def test_the_sprt_decides_unbroken_runs_but_not_at_once(outcome, accepted):
    sprt = Sprt(0, 20, alpha=0.05, beta=0.05)
    for _ in range(100):
        sprt.add(outcome)
    assert sprt.accepted == accepted
    assert 40 < sprt.deals < 60


def test_the_sprt_counts_whole_deals_in_order():
    settings = settings_of(sprt=[0, 20], seats=3)
    match, schedule, counted = MatchSprt(settings), Schedule(settings), []
    for game in (4, 5, 6, 1, 2, 3):
        pairing = schedule.pairing(game)
        match.add_game(result_of(pairing, [80 - entrant for entrant in pairing.entrants]))
        counted.append(match.test.deals)
    assert counted == [0, 0, 0, 0, 0, 2]
    assert match.test.llr > 0


def test_the_figures_of_a_small_match():
    scores = {1: [80, 70], 2: [75, 71], 3: [60, 60], 4: [50, 90]}
    first, second = summary_of(settings_of(games=4), lambda game: scores[game.game]).standings
    assert (first.name, first.games, second.name) == ("random", 4, "random #2")
    assert (first.win_rate.value, second.win_rate.value) == (0.625, 0.375)
    assert first.ahead_of[1] == first.win_rate
    assert first.score.value == (80 + 71 + 60 + 90) / 4
    # The deals' margins are 3 and 20, and Student's t for one degree of freedom is 12.706.
    assert first.margin.value == 11.5
    assert first.margin.high == pytest.approx(11.5 + 12.706 * 8.5, abs=0.01)
    assert first.elo.value == pytest.approx(400 * math.log10(2.6 / 1.6), abs=0.01)
    assert second.elo.value == 0


def test_a_bot_in_three_seats_is_measured_by_the_seat():
    def scores(game):
        return [70 + (seat == 0) for seat in range(4)]

    summary = summary_of(settings_of(games=40, seats=4), scores)
    assert [row.win_rate.value for row in summary.standings] == [summary.even_share] * 2
    assert [row.games for row in summary.standings] == [40, 40]
    assert [rate.value for rate in summary.seat_win_rates] == [1, 0, 0, 0]


@pytest.mark.parametrize("games", [0, 1, 2, 60])
@pytest.mark.parametrize("keys", [{}, {"seats": 2}, {"format": "gauntlet", "seats": 5}])
@pytest.mark.parametrize("step", [0, 10], ids=["all ties", "all wins"])
def test_no_figure_is_ever_nan(tmp_path, step, keys, games):
    settings = settings_of("a", "b", "c", games=games, **keys)
    summary = summary_of(settings, lambda game: [90 - step * bot for bot in game.entrants])
    write_outputs(summary, tmp_path, WorstGames(summary.settings))
    json.loads((tmp_path / "results.json").read_text(), parse_constant=pytest.fail)
    for name in ("standings.csv", "cards.csv", "report.html"):
        words = (
            (tmp_path / name).read_text("utf-8").lower().replace(",", " ").replace(">", " ").split()
        )
        assert not [word for word in words if word.lstrip("+-±").startswith(("nan", "inf"))]


def test_a_sweep_and_a_run_of_ties_are_not_called_certain():
    settings = settings_of(games=60)
    winner = summary_of(settings, lambda game: [90 - bot for bot in game.entrants]).standings[0]
    assert 0.85 < winner.win_rate.low < winner.win_rate.value == 1
    assert 200 < winner.elo.low < winner.elo.value < winner.elo.high < 2000
    level = summary_of(settings, lambda game: [90, 90]).standings[0]
    assert 0.4 < level.win_rate.low < level.win_rate.value == 0.5 < level.win_rate.high < 0.6
    assert level.elo.low < level.elo.value == 0 < level.elo.high
