"""The match's check of its own translation, on a turn as the referee would report it."""

import sys

import pytest
from rival_match._replay import Checkpoint, Step, check_turn
from rival_match._uwi import Engine, RefusalError

QUAIL = "California Quail"
CONVERT = {"do": "convert", "habitat": "grassland"}
ROW = {"do": "row", "habitat": "grassland"}
EGG = "egg:california-quail"
STEPS = [
    *(Step(1, None, token) for token in ("grassland", EGG, EGG, "pay:fish", EGG)),
    Step(1, QUAIL, EGG),
]


@pytest.fixture(scope="module")
def engine():
    with Engine([sys.executable, "-m", "stockfinch.cli", "uwi"]) as engine:
        yield engine


def player(eggs, fish, cubes=7):
    return {
        "cubes": cubes,
        "food": {"invertebrate": 0, "seed": 0, "fish": fish, "fruit": 0, "rodent": 0},
        "hand": [],
        "forest": [],
        "grassland": [{"bird": QUAIL, "eggs": eggs, "cached": 0, "tucked": 0}],
        "wetland": [],
    }


def position(own, *tasks):
    return {
        "round": 1,
        "to_move": 1,
        "goals": ["egg-sets", "total-birds", "birds-in-forest", "birds-in-wetland"],
        "feeder": ["fish", "seed"],
        "players": [own, {"cubes": 8, "hand": 2, "bonus": 1}],
        **({"pending": {"tasks": list(tasks)}} if tasks else {}),
    }


def check(engine, tasks=(CONVERT, ROW), eggs=4, points=4):
    checkpoints = [
        Checkpoint(position(player(0, 1, cubes=8)), ["grassland"], 0),
        Checkpoint(position(player(2, 1), *tasks), ["pay:fish"], 3),
    ]
    return check_turn(engine, checkpoints, STEPS, player(eggs, 0), {"birds": 3, "eggs": points})


def test_a_faithful_turn_passes(engine):
    assert check(engine) is None


def test_a_position_that_forgets_the_rest_of_the_row_is_caught(engine):
    assert check(engine, tasks=[CONVERT]).startswith("after grassland, tasks is")


def test_a_different_mat_or_score_is_caught(engine):
    assert check(engine, eggs=5).startswith("after pay:fish, grassland is")
    assert check(engine, points=5) == "after pay:fish, eggs is 4, not 5"


def test_the_engine_keeps_to_the_moves_offered(engine):
    offered = ["forest", "wetland"]
    assert engine.best_move(position(player(0, 1, cubes=8)), [], "nodes 1", offered) in offered


def test_a_refused_position_is_never_answered_from_the_one_before(engine):
    engine.best_move(position(player(0, 1, cubes=8)), [], "nodes 1", ["forest"])
    with pytest.raises(RefusalError, match="over its limit"):
        engine.best_move(position(player(9, 1, cubes=8)), [], "nodes 1", ["forest"])
