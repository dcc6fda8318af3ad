"""From names to the built-in bots."""

import itertools

import pytest

from stockfinch.bots import make_bot
from stockfinch.engine import Game, InputError
from stockfinch.search import Limit


def opening(bot, seed, limit):
    game = Game(seed=2)
    bot.new_game(seed)
    while game.in_setup:
        game.push(bot.choose(game.view(game.to_move), limit))
    return game.moves


@pytest.mark.parametrize(
    "name", ["random", "greedy", "ismcts", "stockfinch", " Stockfinch:Level = 3, hash=1 "]
)
def test_a_bot_repeats_itself_from_the_same_seed(name):
    with make_bot(name) as bot:
        assert opening(bot, 5, Limit(nodes=20)) == opening(bot, 5, Limit(nodes=20))


@pytest.mark.parametrize(
    ("name", "plain", "nodes"),
    [
        ("greedy", "stockfinch", 1),
        ("stockfinch:nodes=30", "stockfinch", 30),
        ("ismcts:nodes=30", "ismcts", 30),
    ],
)
def test_a_limit_in_the_name_replaces_the_referees(name, plain, nodes):
    own = opening(make_bot(name), 1, Limit(nodes=300))
    assert own == opening(make_bot(plain), 1, Limit(nodes=nodes))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("stockfish", "did you mean stockfinch?"),
        ("./my_bot", "use random, greedy, ismcts, stockfinch or cmd:COMMAND"),
        ("random:nodes=5", "unknown option 'nodes'; random has: none"),
        ("stockfinch:level", "give level one value"),
        ("stockfinch:level=2,level=3", "give level one value"),
        ("stockfinch:level=9", "1 to 8"),
        ("ismcts:nodes=1e3", "nodes must be a whole number"),
        ("ismcts:nodes=0", "nodes must be a whole number from 1"),
        ("greedy:net=absent.net", "absent.net"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(InputError) as caught:
        make_bot(name)
    assert str(caught.value).startswith(f"bot '{name}': ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "rules",
    [
        {"expansions": "all"},
        {"expansions": "european,oceania", "nectar": False},
        {"mat": "oceania"},
    ],
    ids=str,
)
def test_every_bot_and_level_plays_every_ruleset(rules):
    names = ["random", "greedy", "ismcts", *(f"stockfinch:level={n}" for n in range(1, 9))]
    bots, game = itertools.cycle(map(make_bot, names)), Game(3, seed=1, **rules)
    while seat := game.to_move:
        game.push(next(bots).choose(game.view(seat), Limit(nodes=4)))
    assert all(seat.birds for seat in game.score().players)
