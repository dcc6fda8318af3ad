import itertools
from collections import Counter

import pytest
from arena_runs import settings_of

from stockfinch.arena._schedule import Schedule


def pairings(bots, cycles=1, **keys):
    schedule = Schedule(settings_of(*["random"] * bots, **keys))
    return [schedule.pairing(game + 1) for game in range(cycles * schedule.cycle)]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
@pytest.mark.parametrize(("format", "bots"), [("match", 2), ("gauntlet", 4), ("round-robin", 6)])
def test_every_deal_is_played_from_every_seat(format, bots, seats):
    games = pairings(bots, cycles=3, format=format, seats=seats)
    seeds = set()
    for _, deal in itertools.groupby(games, key=lambda pairing: pairing.deal):
        deal = list(deal)
        table = Counter(deal[0].entrants)
        assert len(deal) == seats
        assert all(Counter(game.entrants[seat] for game in deal) == table for seat in range(seats))
        assert len({game.seed for game in deal}) == 1
        seeds.add(deal[0].seed)
    assert len(seeds) == len(games) // seats


@pytest.mark.parametrize(
    ("bots", "keys", "tables"),
    [
        (3, {}, {(0, 1, 2)}),
        (2, {"seats": 4}, {(0, 1, 1, 1)}),
        (3, {"seats": 2}, {(0, 1), (0, 2), (1, 2)}),
        (3, {"format": "gauntlet"}, {(0, 1), (0, 2)}),
        (3, {"format": "gauntlet", "seats": 3}, {(0, 1, 1), (0, 2, 2)}),
        (4, {"seats": 3}, set(itertools.combinations(range(4), 3))),
        (6, {}, set(itertools.combinations(range(6), 2))),
    ],
)
def test_who_meets_whom(bots, keys, tables):
    assert {tuple(sorted(game.entrants)) for game in pairings(bots, **keys)} == tables


def test_every_order_around_the_table_has_its_turn():
    orders = [game.entrants for game in pairings(4, cycles=6)]
    assert sorted(orders) == list(itertools.permutations(range(4)))


def test_neighbouring_seeds_share_no_deal():
    one, two = ({game.seed for game in pairings(2, cycles=200, seed=seed)} for seed in (1, 2))
    assert not one & two


def test_a_bots_seed_says_nothing_of_the_deal():
    one, two = (pairings(2, cycles=5, seed=seed) for seed in (1, 2))
    seeds = [[game.bot_seed(seat) for game in games for seat in (1, 2)] for games in (one, two)]
    assert seeds[0] == seeds[1]
    assert len(set(seeds[0])) == len(seeds[0])
