"""The cards that simulations deal to rivals."""

from collections import Counter

import pytest
from played_games import decisions
from situation import Table, seat

from stockfinch.coach.table import read_table
from stockfinch.engine import BIRDS
from stockfinch.engine.internal import board_of, game_on
from stockfinch.search.internal import load_net
from stockfinch.search.tree._worker import Worker

PREDATORS = ["Barn Owl", "Barred Owl", "Cooper's Hawk"]


def worlds(view, count):
    worker = Worker(load_net())
    return [game_on(worker.world(board_of(view), 1, number)) for number in range(count)]


def test_bonus_cards_are_dealt_as_often_as_the_table_reading_says():
    rivals = seat(bonus=2, forest=PREDATORS), seat(bonus=1, grassland=["American Kestrel"])
    view = Table(seat(), *rivals).game
    dealt = [world.position()["players"] for world in worlds(view, 800)]
    for rival in read_table(view, 1).rivals:
        held = Counter(name for players in dealt for name in players[rival.seat - 1]["bonus"])
        shares = {name: held[name] / len(dealt) for name in rival.bonus}
        assert shares == pytest.approx(rival.bonus, abs=0.06)
    assert read_table(view, 1).rivals[0].bonus["Falconer"] > 0.2


def test_a_hand_suits_the_food_that_was_gathered():
    def share_eating_fish(food):
        view = Table(seat(), seat(food, hand=1)).game
        hands = [world.position()["players"][1]["hand"] for world in worlds(view, 200)]
        return sum("fish" in BIRDS[bird].cost for [bird] in hands) / len(hands)

    assert share_eating_fish("fish fish fish") > 2 * share_eating_fish("seed seed fruit")


@pytest.mark.parametrize("rules", [{}, {"expansions": "all"}, {"exclude": list(BIRDS)[45:]}])
def test_a_world_agrees_with_all_that_the_seat_has_seen(rules):
    for number, game in enumerate(decisions(3, **rules)):
        if number % 40 == 0 and not game.in_setup:
            view = game.view(game.to_move)
            for world in worlds(view, 1):
                seen = world.view(game.to_move).position()
                assert seen["players"] == view.position()["players"]
                assert world.position() == type(world).from_position(world.position()).position()
