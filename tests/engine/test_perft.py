"""Pinned counts of lines. A change to one is a change to the rules, or to the luck of a seed."""

import math
from pathlib import Path

import pytest

from stockfinch.engine import Game

SAMPLES = Path(__file__).parent / "version1"
EXAMPLE = Path(__file__).parents[2] / "examples" / "position.toml"


def lines_by_push_and_pop(game, depth):
    if depth == 0:
        return 1
    lines = 0
    for token in game.legal_moves():
        game.push(token)
        lines += lines_by_push_and_pop(game, depth - 1)
        game.pop()
    return lines


def seeded_example(seed, **keys):
    return Game.from_position(Game.read(EXAMPLE).position() | {"seed": seed} | keys)


def test_a_table_is_laid_with_four_goals_and_five_dice():
    goals, rolls = 16 * 14 * 12 * 10, math.comb(5 + 5, 5)
    assert [Game().perft(depth) for depth in (0, 1, 4)] == [1, 16, goals]
    game = Game()
    for _ in range(4):
        game.push(game.legal_moves()[0])
    assert game.perft(2) == rolls * 180


@pytest.mark.parametrize("players", [2, 5])
def test_an_opening_gives_up_five_of_ten_things_and_one_of_two(players):
    assert Game(players, seed=players).perft(6) == math.perm(10, 5) * 2


@pytest.mark.parametrize(
    ("path", "counts"),
    [
        (EXAMPLE, [5, 25, 270, 2910, 24145]),
        (SAMPLES / "position-mid-turn.json", [2, 6, 14, 56, 238]),
        (SAMPLES / "position-view.toml", [2, 6, 14, 1764, 220500]),
        (SAMPLES / "record-masked.json", [3, 85, 1385, 50624, 202805]),
        (SAMPLES / "record-finished.json", [0, 0, 0, 0, 0]),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_pinned_counts(path, counts):
    assert [Game.read(path).perft(depth) for depth in range(1, 6)] == counts


@pytest.mark.parametrize(("seed", "counts"), [(1, [539, 2401313]), (2, [511, 1712028])])
def test_pinned_counts_with_the_luck_of_a_seed(seed, counts):
    assert [seeded_example(seed).perft(depth) for depth in (4, 10)] == counts


@pytest.mark.parametrize("deck", [[], ["Osprey", "Brant"]])
def test_the_compiled_count_is_that_of_push_and_pop(deck):
    game = seeded_example(3, deck=deck)
    assert game.perft(5) == lines_by_push_and_pop(game, 5)
