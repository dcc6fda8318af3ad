"""Short games whose faults and luck are plain, for the tests of review."""

from stockfinch.engine import Game

EAGLE = "play:golden-eagle:grassland"  # eight points


def last_turns(*moves, rival_hand=("Mallard",), rival_bonus=("Falconer",), forest=()):
    """Each seat has one turn left. Seat 1 trails, and wins only by playing its eagle."""
    game = Game.from_position(
        {
            "round": 4,
            "to_move": 1,
            "goals": ["eggs-in-wetland", "birds-in-forest", "total-birds", "eggs-in-forest"],
            "feeder": ["seed", "fruit"],
            "tray": ["Killdeer", "Barn Owl", "Bewick's Wren"],
            "players": [
                {
                    "cubes": 1,
                    "food": {"rodent": 3},
                    "hand": ["Golden Eagle"],
                    "bonus": ["Fishery Manager"],
                    "goal_points": [0, 0, 0],
                    "forest": list(forest),
                },
                {
                    "cubes": 1,
                    "hand": list(rival_hand),
                    "bonus": list(rival_bonus),
                    "goal_points": [4, 0, 0],
                },
            ],
        }
    )
    for move in moves:
        game.push(move)
    return game


def wasted_last_turn(**changes):
    """Seat 1 takes a die instead of playing the eagle."""
    return last_turns("forest", "die:seed", **changes)


def opening(*moves, players=2):
    """Seat 1 is dealt Anhinga, Eastern Bluebird, Purple Gallinule, Cassin's Finch and a grebe."""
    game = Game(players, seed=1)
    for move in moves:
        game.push(move)
    return game
