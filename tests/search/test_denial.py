"""What a seat is about to do to its rival counts before it is done."""

import numpy as np
import pytest
from situation import GOALS, perch, position, seat

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher
from stockfinch.search.features._blocks import BLOCKS
from stockfinch.search.net._net import Net
from stockfinch.search.net._net_file import encode_net, load_net
from stockfinch.search.tree._worker import Worker


def input_in(block, game):
    """The one that is on for seat 1, counted from the block's start."""
    inputs = Worker(load_net()).forecast(game.view(1)._board, 0, True)[0]
    return next((each - BLOCKS[block].start for each in inputs if each in BLOCKS[block]), None)


def test_denial_is_part_of_the_margin_but_not_of_the_score(tmp_path):
    net = Net(load_net().shape | {"denial": 1})
    arrays, width = {k: np.asarray(v) for k, v in net.arrays().items()}, net.shape["width"]
    arrays["rows"].reshape(-1, width)[BLOCKS["clock"], :: width // 2] = 128  # one feature is 1
    arrays["denial"][:: width // 2] = 2048  # half a unit, of four points
    arrays["usual_denial"][:] = 0.5
    (tmp_path / "my.net").write_bytes(encode_net(net, {}))
    opinion = Searcher(net=tmp_path / "my.net").evaluate(Game.from_position(position()), 1)
    assert (opinion.margin, opinion.score) == pytest.approx((1.5, 0))


def test_the_shipped_net_sees_that_drawing_denies_a_rival_the_trays_raven():
    tray = ["Common Raven", "Hooded Warbler", "Wild Turkey"]
    game = Game.from_position(position(seat("seed"), seat("rodent seed fish"), tray=tray))
    lines = Searcher().search(game, Limit(nodes=1), moves=["wetland", "forest"], multipv=2).lines
    rivals = {line.move: line.score - line.margin for line in lines}
    assert rivals["wetland"] < rivals["forest"] - 1


@pytest.mark.parametrize(("food", "plays"), [("seed", 0), ("seed invertebrate", 1)])
def test_an_extra_play_counts_the_birds_that_can_be_paid_for(food, plays):
    hand = ["Downy Woodpecker", "Carolina Chickadee", "Mallard"]
    game = Game.from_position(position(seat(food, hand=hand, wetland=[perch("Osprey", eggs=1)])))
    assert input_in("extra-play", game) is None
    game.push("play:downy-woodpecker:forest")
    if "pay:seed" in game.legal_moves():
        game.push("pay:seed")
    assert input_in("extra-play", game) % 4 == plays


@pytest.mark.parametrize(("rivals_eggs", "lead"), [(0, 2), (3, -1)])
def test_eggs_still_to_be_laid_count_towards_the_rounds_goal(rivals_eggs, lead):
    seats = seat(wetland=["Osprey"]), seat(wetland=[perch("Mallard", eggs=rivals_eggs)])
    game = Game.from_position(position(*seats, round=2, goals=GOALS))
    assert input_in("goal-laying", game) is None
    game.push("grassland")
    assert input_in("goal-laying", game) % 9 - 4 == lead
