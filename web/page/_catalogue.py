"""What is printed on the cards, the goal tiles and the mat, for the page to draw."""

import functools
from typing import Any

from stockfinch.engine import (
    BIRDS,
    BONUS_CARDS,
    FACES,
    FOODS,
    GOALS,
    HABITATS,
    PRESETS,
    Bird,
    Game,
    bonus_text,
    cost_text,
    goal_text,
    power_text,
)
from stockfinch.engine.internal import ACTION_NAMES, CATEGORIES, MAX_DOCUMENT_BYTES, NESTS
from stockfinch.search.internal import MAX_LEVEL

_ROW_SLOTS = 5
_PLAYER_COUNTS = range(2, 6)


@functools.cache
def catalogue() -> dict[str, Any]:
    start = Game(seed=0).position()
    return {
        "birds": {name: _bird(bird) for name, bird in BIRDS.items()},
        "bonus": {name: bonus_text(name) for name in BONUS_CARDS},
        "goals": {goal: goal_text(goal) for goal in GOALS},
        "rows": {
            habitat: {
                "action": ACTION_NAMES[habitat],
                "spaces": [_space(habitat, birds) for birds in range(_ROW_SLOTS + 1)],
            }
            for habitat in HABITATS
        },
        "egg_costs": [_egg_cost(birds) for birds in range(_ROW_SLOTS)],
        "rounds": len(start["goals"]),
        "turns": {players: _turns(players) for players in _PLAYER_COUNTS},
        "dice": len(start["feeder"]),
        "tray_slots": len(start["tray"]),
        "nests": NESTS,
        "foods": FOODS,
        "faces": FACES,
        "categories": CATEGORIES,
        "presets": PRESETS,
        "levels": MAX_LEVEL,
        "max_file_bytes": MAX_DOCUMENT_BYTES,
    }


def _bird(bird: Bird) -> dict[str, Any]:
    printed = (
        "name",
        "points",
        "nest",
        "egg_limit",
        "wingspan",
        "habitats",
        "cost",
        "pays_any_one",
    )
    return {key: getattr(bird, key) for key in printed} | {
        "cost_text": cost_text(bird.name),
        "colour": bird.power and bird.power.colour,
        "power": power_text(bird.name),
        "bonus": [name for name, card in BONUS_CARDS.items() if card.matches(bird)],
    }


# The mat's numbers are read off the engine by trying them, so that they cannot disagree with it.


def _turns(players: int) -> list[dict[str, Any]]:
    """How each turn of a game that seat 1 opens begins, and then how the game ends."""
    game, turns = Game(players, seed=0), []
    while True:
        if game.task is None or game.task.name == "action":
            position = game.position()
            cubes = [player["cubes"] for player in position["players"]]
            opener = position["first_player"]
            turns.append(
                {"round": game.round, "opener": opener, "mover": game.to_move, "cubes": cubes}
            )
        if game.is_over:
            return turns
        moves = game.legal_moves()
        game.push("grassland" if "grassland" in moves else moves[0])


def _space(habitat: str, birds: int) -> dict[str, Any]:
    """What a row of this many birds yields, and whether it offers a conversion."""
    game = _rich_position(habitat, birds)
    game.push(habitat)
    steps = {task["do"]: task for task in game.position()["pending"]["tasks"]}
    count = next(steps[name]["count"] for name in ("die", "lay", "draw") if name in steps)
    return {"count": count, "converts": "convert" in steps}


def _egg_cost(birds: int) -> int:
    game = _rich_position("forest", birds)
    game.push(next(move for move in game.legal_moves() if move.endswith(":forest")))
    return game.task.count if game.task and game.task.name == "pay-eggs" else 0


def _rich_position(habitat: str, birds: int) -> Game:
    """A seat with this many birds in one row, and cards, food and eggs to spare."""
    roomy = [name for name, bird in BIRDS.items() if bird.egg_limit >= 3]
    in_hand, *others = [name for name in roomy if habitat in BIRDS[name].habitats]
    elsewhere = HABITATS[HABITATS.index(habitat) - 1]
    layers = [n for n in roomy if BIRDS[n].habitats == (elsewhere,)][:2]
    seat = {
        "cubes": 8,
        "food": dict.fromkeys(FOODS, 5),
        "hand": [in_hand],
        habitat: others[:birds],
        elsewhere: [{"bird": name, "eggs": 2} for name in layers],
    }
    table = {"round": 1, "to_move": 1, "goals": GOALS[:8:2], "feeder": FOODS}
    return Game.from_position({**table, "players": [seat, {"cubes": 8}]})
