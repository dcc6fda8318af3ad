"""Positions with all expansions, for the tests of the page."""

from stockfinch.engine import Game

GOALS = ["no-goal", "beaks-left", "birds-over-4-points", "rodents-and-fish-in-costs"]


def nectar_table(*moves, **own):
    """Seat 1's last turn of round 2, with one of most things that only the expansions have."""
    seat = {
        "cubes": 1,
        "food": {"invertebrate": 2, "seed": 2, "fish": 1, "fruit": 1, "nectar": 2},
        "hand": ["Red Kite", "Common Moorhen"],
        "bonus": ["Ethologist"],
        "goal_points": [0],
        "spent_nectar": {"forest": 2},
        "actions": {"play": 2, "forest": 1},
        "forest": [{"bird": "Common Blackbird", "sideways": True, "eggs": 2}, "Common Chaffinch"],
        "grassland": [{"bird": "Eurasian Magpie", "cached_food": {"fish": 1, "nectar": 2}}],
    }
    rival = {"cubes": 0, "hand": 1, "bonus": 1, "goal_points": [0], "actions": {"grassland": 2}}
    game = Game.from_position(
        {
            "expansions": "all",
            "round": 2,
            "to_move": 1,
            "goals": GOALS,
            "feeder": ["seed/nectar", "fruit/nectar", "fish", "invertebrate/seed"],
            "tray": ["Kea", "", "Mandarin Duck"],
            "players": [seat | own, rival],
        }
    )
    for move in moves:
        game.push(move)
    return game


def at_the_rounds_end(**own):
    """The Eurasian Magpie is about to cache two foods."""
    position = nectar_table(**own).position()
    position["players"][0]["cubes"] = 0
    position["pending"] = {"tasks": [{"do": "end-round", "phase": "teal"}]}
    return Game.from_position(position | {"first_player": 1})
