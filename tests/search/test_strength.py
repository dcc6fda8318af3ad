"""Short matches and plain choices, which a broken net or search would get wrong."""

import statistics

import pytest
from played_games import decisions, margins, round_start
from situation import perch, position, seat

from stockfinch.bots import make_bot
from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher

GREEDY = Limit(nodes=1)


def test_the_net_alone_outscores_people():
    games = [list(decisions(seed=seed, wildness=0))[-1] for seed in range(30)]
    assert statistics.fmean(seat.total for game in games for seat in game.score().players) > 85


def test_a_short_search_wins_a_match_against_level_five():
    leads = margins((Searcher(), Limit(nodes=30)), (Searcher(level=5), GREEDY), range(6))
    assert statistics.fmean(leads) > 0


def test_search_plays_the_last_round_better_than_the_net_alone():
    players = (Searcher(), Limit(nodes=80)), (Searcher(), GREEDY)
    assert statistics.fmean(margins(*players, range(20), lambda seed: round_start(seed, 4))) > 0.3


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_each_level_loses_to_the_next(level):
    leads = margins((Searcher(level=level + 1), GREEDY), (Searcher(level=level), GREEDY), range(12))
    assert statistics.fmean(leads) > 0


def test_the_weakest_level_takes_every_free_gain_and_never_overpays():
    bot, game = make_bot("stockfinch:level=1"), Game(seed=3)
    while game.to_move:
        move = bot.choose(game.view(game.to_move), Limit())
        assert move in game.sensible_moves()
        game.push(move)
    assert all(player.total > 30 for player in game.score().players)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("round", [2, 4])
def test_rivals_dealt_cards_do_not_make_the_search_more_hopeful_than_the_net(players, round):
    games = [round_start(seed, round, players) for seed in range(40)]
    searched, glanced = (
        [Searcher().search(game, limit).lines[0] for game in games]
        for limit in (Limit(nodes=40), GREEDY)
    )
    for measure, tolerance in ("margin", 1), ("win", 0.025):
        expected = statistics.fmean(getattr(line, measure) for line in glanced)
        stated = statistics.fmean(getattr(line, measure) for line in searched)
        assert stated == pytest.approx(expected, abs=tolerance)


def last_turn(own, rival):
    """Seat 1 has the game's last turn."""
    seats = ({"goal_points": [0, 0, 0], **player} for player in (own, rival))
    return Game.from_position(position(*seats, round=4, cubes=[1, 0], first_player=2))


@pytest.mark.parametrize(("deficit", "best"), [(0, "grassland"), (1, "forest"), (5, "grassland")])
def test_the_last_turn_plays_to_win_and_for_margin_only_when_that_is_settled(deficit, best):
    """An egg is one sure point. Two hunts bring less on average, but may bring two."""
    own = seat(forest=[perch("Broad-Winged Hawk", eggs=2), "Mississippi Kite"])
    rival = seat("seed " * 9, goal_points=[4, 5, 1 + deficit])
    assert Searcher().search(last_turn(own, rival), Limit(nodes=2000)).best == best
