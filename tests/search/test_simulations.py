"""What a simulation reports."""

import statistics

import pytest
from played_games import turn_start

from stockfinch.search._net_file import load_net
from stockfinch.search._plan import MEASURE_OF_MARGIN, MEASURE_OF_WIN, Trials
from stockfinch.search._thinker import Thinker, distinct
from stockfinch.search._tuning import Course, Tuning

WORLDS = 50


def trials_of_two_moves(game, luck_share):
    thinker, view = Thinker(load_net()), game.view(game.to_move)._board
    plans = thinker.glance(view, distinct(view)[:2])
    field = [Trials(plan, 1, Course(3, luck_share), 2 * WORLDS) for plan in plans]
    for trials in field:
        thinker.simulate(trials, 0, WORLDS)
        trials.count_up_to(WORLDS)
    return field


@pytest.mark.parametrize("players", [2, 4])
def test_taking_luck_out_sharpens_comparisons_and_keeps_the_means(players):
    ratios, margin_shifts, win_shifts = [], [], []
    for seed in range(10):
        game = turn_start(seed, players=players)
        plain, plain_rival = trials_of_two_moves(game, 0.0)
        sharp, sharp_rival = trials_of_two_moves(game, Tuning().luck_share)
        noises = sharp.deviation_from(sharp_rival, 0, 1), plain.deviation_from(plain_rival, 0, 1)
        ratios.append(noises[0] / noises[1])
        for shifts, measure in ((margin_shifts, MEASURE_OF_MARGIN), (win_shifts, MEASURE_OF_WIN)):
            shifts.append((sharp.sums[measure] - plain.sums[measure]) / WORLDS)
    assert statistics.fmean(ratios) < 0.9
    assert abs(statistics.fmean(margin_shifts)) < 0.6
    assert abs(statistics.fmean(win_shifts)) < 0.025
