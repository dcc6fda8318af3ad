"""What a simulation reports, and what the race makes of it."""

import statistics

import pytest
from played_games import turn_start

from stockfinch.search.net._net_file import load_net
from stockfinch.search.tree._candidates import merged
from stockfinch.search.tree._plan import MEASURE_OF_MARGIN, Trials
from stockfinch.search.tree._standings import Arm, Standings
from stockfinch.search.tree._tuning import Tuning
from stockfinch.search.tree._worker import Worker, distinct, turns_after_this


def plans_of(game, width=1):
    worker, view = Worker(load_net()), game.view(game.to_move)._board
    return [plan for move in distinct(view) for plan in worker.plans(view, move, width, 4.0)]


def simulated(plan, worlds, horizon=2, seed=1):
    trials = Trials(plan, seed, horizon, 2 * worlds)
    Worker(load_net()).simulate(trials, 0, worlds)
    trials.count_up_to(worlds)
    return trials


@pytest.mark.parametrize("players", [2, 4])
def test_shared_worlds_cancel_luck(players):
    ratios = []
    for seed in range(8):
        first, second, *_ = plans_of(turn_start(seed, players=players))
        trials = simulated(first, 40)
        shared, apart = (trials.deviation_from(simulated(second, 40, seed=n), 0, 1) for n in (1, 2))
        ratios.append(shared / apart)
    assert statistics.fmean(ratios) < 0.8


def test_only_a_horizon_past_the_seats_last_turn_gives_a_real_result():
    game = turn_start(round=4)
    plan, turns = plans_of(game)[0], turns_after_this(game._board, game.to_move - 1)
    short, whole = (simulated(plan, 1, horizon).sums for horizon in (turns - 1, turns + 1))
    assert all(measure % 0.5 == 0 for measure in whole)
    assert short[MEASURE_OF_MARGIN] % 0.5 != 0


def test_the_net_sees_plans_for_one_action_as_more_alike_than_others():
    distances = {True: [], False: []}
    for seed in range(8):
        first, *others = plans_of(turn_start(seed, round=3), width=3)
        assert first.distance_to(first) == 0
        for plan in others:
            distances[plan.moves[0] == first.moves[0]].append(plan.distance_to(first))
    assert 0 < statistics.fmean(distances[True]) < statistics.fmean(distances[False]) / 2


def standings_of(game, worlds, turns_left=10):
    arms = [Arm(each, simulated(each.plan, worlds)) for each in merged(plans_of(game, 3))]
    return Standings(arms, turns_left, Tuning())


def test_simulations_outweigh_the_nets_opinion_sooner_where_plans_are_unlike():
    standings = standings_of(turn_start(round=3), 6)
    marker, *others = standings.arms
    shares = []
    for arm in sorted(others, key=lambda r: r.candidate.plan.distance_to(marker.candidate.plan)):
        opinion = arm.candidate.plan.value - marker.candidate.plan.value
        seen, believed = (
            measures(arm)[MEASURE_OF_MARGIN] - measures(marker)[MEASURE_OF_MARGIN]
            for measures in (lambda r: r.blend(0), standings.measures)
        )
        shares.append((believed - opinion) / (seen - opinion))
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.5 < shares[-1] < 1


def test_a_arm_promises_more_with_more_worlds_to_come_and_less_with_more_behind_it():
    early, late = (standings_of(turn_start(), worlds) for worlds in (2, 100))
    totals = []
    for standings, more_worlds in ((early, 100), (early, 5), (late, 5), (early, 0)):
        standings.rank()
        totals.append(
            sum(standings.expected_improvement(arm, more_worlds) for arm in standings.arms)
        )
    assert totals[0] > totals[1] > totals[2] > totals[3] == 0
