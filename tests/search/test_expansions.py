"""The search plays every ruleset, from its own seat's view alone."""

import itertools
import random

import pytest
from played_games import decisions
from situation import WITH_NECTAR, owning, round_end

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher

RULESETS = [
    {"expansions": "all"},
    {"expansions": "european"},
    {"expansions": "asia", "mat": "oceania"},
    {"expansions": "oceania", "nectar": False},
]


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_same_view_gives_the_same_search_bit_for_bit(players):
    # The rarer tasks are where gifts, shown cards and copies could leak.
    searched = dict.fromkeys(["action", "pay-food", "pay-eggs", "lay-eggs", "draw", "die"], 2)
    for seed in range(3):
        for game in decisions(players, seed=seed, expansions="all"):
            searched[game.task.name] = searched.get(game.task.name, 0) + 1
            if searched[game.task.name] % 16 > 2:
                continue
            view = game.view(game.to_move)
            first, *others = (
                Searcher().search(world, Limit(nodes=4), multipv=2).lines
                for world in (game, view, view.sample_world(1))
            )
            assert others == [first, first]


@pytest.mark.parametrize(("level", "rules"), list(zip(range(1, 9), itertools.cycle(RULESETS))))
def test_every_level_plays_a_whole_game_whose_lines_add_up(level, rules):
    game = Game(2 + level % 3, seed=level, **rules)
    searcher, rng = Searcher(level=level), random.Random(level)
    while game.to_move:
        line = searcher.search(game, Limit(nodes=rng.choice([1, 1, 4]))).lines[0]
        assert sum(line.categories.values()) == pytest.approx(line.score, abs=0.01)
        assert ("nectar" in line.categories) == game.ruleset.nectar
        game.push(line.move)
    assert min(player.total for player in game.score().players) > 15


@pytest.mark.parametrize("level", [1, 6])
def test_the_net_alone_takes_sure_points_from_the_last_powers(level):
    eaters, foods = ("Common Starling", "Eurasian Collared-Dove"), ("fish", "seed fruit nectar")
    for bird, food, rivals in itertools.product(eaters, foods, ("Osprey", "Brant", "Mallard")):
        seats = owning(bird, food=food), owning(rivals, spent_nectar={"wetland": 2})
        game = round_end(*seats, round=4, seed=1, **WITH_NECTAR).game
        while game.to_move:
            game.push(Searcher(level=level).search(game).best)
        assert game.score().players[0].tucked == len(food.split())
