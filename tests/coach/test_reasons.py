"""Reasons add up to the advice's gap, credit the right birds, and use only what the seat sees."""

import itertools
from statistics import fmean

import pytest
from played_games import decisions, turn_start
from review_games import EAGLE, last_turns
from wording_games import table

from stockfinch.coach.reasons import explain
from stockfinch.coach.reasons._replays import Replays
from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import advise
from stockfinch.search.tree._plan import MEASURE_OF_MARGIN, Trials
from stockfinch.search.tree._worker import Worker


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("stockfinch.coach.reasons._explain._MOST_GAMES", 6)
    monkeypatch.setattr("stockfinch.coach.reasons._explain._FEWEST_GAMES", 6)


def advice_for(game, nodes=60, **options):
    return advise(Searcher(), game, Limit(nodes=nodes), lines=2, **options)


def points_of(reasons):
    return {part.label if part.kind == "bird" else part.kind: part.points for part in reasons.parts}


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {}),
        (3, {"goal_side": "blue", "expansions": "european"}),
        (2, {"expansions": "all"}),
        (5, {"expansions": "asia", "mat": "oceania"}),
    ],
)
def test_the_parts_add_up_and_tell_nothing_that_the_seat_cannot_see(players, rules):
    explained = 0
    for game in itertools.islice(decisions(players, **rules), 0, None, 23 * players):
        view = game.view(game.to_move)
        advice = advice_for(game, 24)
        if not (reasons := explain(advice)):
            continue
        explained += 1
        assert explain(advice_for(view.sample_world(1), 24)) == reasons
        best, other = (round(10 * round(line.margin, 1)) for line in advice.lines)
        tenths = sum(round(10 * part.points) for part in reasons.parts)
        assert tenths == round(10 * reasons.gap) == best - other
        assert 2 <= len(reasons.sentences) <= 3
        assert any("nectar" in race.label for race in reasons.races) == game.ruleset.nectar
        seen = str(view.position())
        named = [name for name in game.ruleset.birds if name in repr(reasons)]
        assert [name for name in named if name not in seen] == []
    assert explained >= 3


def test_a_replay_is_the_searchs_own_simulation():
    advice = advice_for(turn_start())
    sampling = advice.sampling
    ledgers, _ = Replays(advice, sampling, ()).run(1, sampling.worlds, 2)
    *moves, last = sampling.plans[1]
    board, worker = sampling.view.copy(), Worker(sampling.net)
    for move in moves:
        board.apply(move)
    [plan] = worker.glance(board, [last])
    trials = Trials(plan, sampling.seed, sampling.horizon, 256, sampling.view)
    worker.simulate(trials, 0, sampling.worlds)
    trials.count_up_to(sampling.worlds)
    simulated = trials.sums[MEASURE_OF_MARGIN] / sampling.worlds
    assert fmean(ledger.margin for ledger in ledgers) == pytest.approx(simulated)


@pytest.mark.parametrize("rules", [{}, {"expansions": "all"}])
def test_a_last_turn_leaves_no_remainder_and_no_point_without_a_source(rules):
    # The net's first opinion has no weight there, so the replays must find the whole gap.
    for seed in range(3):
        games = [g.copy() for g in decisions(seed=seed, **rules) if g.task.name == "action"]
        advice = advice_for(games[-1])
        unexplained = {"rest", "later", "lost"} & {*points_of(explain(advice))}
        # After a card or a roll, the solver may choose otherwise than the net does in a replay.
        assert unexplained <= ({"rest"} if advice.is_solved else set())


def test_each_bird_is_credited_with_what_it_makes():
    game = last_turns(forest=[{"bird": "Carolina Chickadee", "eggs": 3}])
    advice = advice_for(game, compared=[["forest"]])
    reasons = explain(advice, advice.compared[0])
    assert advice.lines[0].move == EAGLE
    assert (points_of(reasons)["Golden Eagle"], points_of(reasons)["Carolina Chickadee"]) == (8, -1)
    assert "gains on Golden Eagle (+8.0)" in reasons.text
    assert not reasons.is_close


def test_a_goal_that_is_won_is_also_taken_from_the_rival():
    seat = {"cubes": 1, "goal_points": [0, 0, 0]}
    own = {"hand": ["Wild Turkey"], "food": {"seed": 2, "fruit": 1}}
    rival = {"cubes": 0, "forest": ["Mourning Dove"]}
    goals = ["eggs-in-wetland", "total-birds", "eggs-in-forest", "birds-in-forest"]
    game = table(seat | own, seat | rival, round=4, goals=goals, first_player=2)
    advice = advice_for(game, compared=[["wetland"]])
    reasons = explain(advice, advice.compared[0])
    [race] = reasons.races
    assert (race.chance.best, race.chance.other) == (0.5, 0)
    assert points_of(reasons) == {"Wild Turkey": 8, "goals": 5, "rival": 2}
    assert "round 4's goal (Birds in the forest) in 50% of games, against 0%" in reasons.text


def test_a_slip_in_the_played_turn_is_a_part_of_its_own():
    game = last_turns(forest=["Carolina Chickadee"])
    game = game.from_position(game.position() | {"feeder": ["fish"]})
    roll = "roll:seed+seed+fish+fish+fruit"
    advice = advice_for(game, 200, played=["forest", "die:fish", roll, "skip", "skip"])
    assert points_of(explain(advice, advice.played))["slips"] == pytest.approx(1, abs=0.3)


def test_the_next_turn_is_not_this_one():
    seat = {"cubes": 2, "goal_points": [0, 0, 0]}
    game = table(seat | {"hand": ["Golden Eagle"], "food": {"rodent": 3}}, seat, round=4)
    advice = advice_for(game, compared=[["forest"]])
    [turn] = explain(advice, advice.compared[0]).next_turns
    assert (turn.best[0][0], turn.other[0][0]) == ("lay eggs", "play Golden Eagle")


def test_an_unknown_table_is_never_named():
    hand = ["Barn Owl", "Brant", "Bushtit", "Mallard", "Osprey"]
    own = {"hand": hand, "bonus": ["Falconer", "Forester"]}
    game = Game.from_position({"pending": {"setup": True}, "players": [own, {}]})
    reasons = explain(advice_for(game, 30, any_first_player=True))
    assert {name for name in game.ruleset.birds if name in repr(reasons)} <= set(hand)
    assert [race.counts for race in reasons.races] == [""] * 4


def test_the_nets_glance_is_explained_too():
    parts = explain(advice_for(turn_start(), 1), digits=2).parts
    assert "the net's first opinion, and sampling" in [part.label for part in parts]
