"""The fields of an observation, each entry a byte. docs/frameworks.md explains them."""

import numpy as np

from stockfinch.adapters._versions import Version
from stockfinch.engine import HABITATS, Ruleset
from stockfinch.engine.internal import ROW_SLOTS

Shapes = dict[str, int | tuple[int, ...]]

_ROUNDS, _PILES, _PHASES, _ROWS = 4, 2, 2, len(HABITATS)
_MAT = (_ROWS, ROW_SLOTS)


def observation_fields(
    version: Version, ruleset: Ruleset, cards: int, bonus_cards: int, players: int
) -> np.dtype[np.void]:
    """The table's fields, and then each seat's."""
    foods, tasks = len(ruleset.foods), len(version.tasks)
    table: Shapes = {
        "round": _ROUNDS,
        "blue_goals": (),
        "goals": (_ROUNDS, len(ruleset.goals)),
        "feeder": len(ruleset.faces),
        "deck_sizes": _PILES,
        "task": tasks,
        "task_count": (),
        "task_card": cards,
        "later_tasks": tasks,
        "row_to_go": _ROWS,
        "discards_owed": (),
        "tray": cards,
        "offered": cards,
        "gone": cards,
    }
    seat: Shapes = {
        "to_move": (),
        "has_turn": (),
        "opened_round": (),
        "cubes": (),
        "food": foods,
        "goal_points": _ROUNDS,
        "held_counts": _PILES,
        "held": cards,
        "maybe_held": cards,
        "mat": (_ROWS, cards),
        **dict.fromkeys(("eggs", "cached", "tucked", "spent"), _MAT),
    }
    if version.has_expansions:
        table |= {
            "round_end": _PHASES,
            "task_power": cards,
            "task_made": (),
            "task_foods": foods,
            "deferred_tasks": tasks,
            "gained": foods,
            "took": foods,
            "discarded": cards,
            "aside": cards,
        }
        seat |= {
            "actions": _ROWS + 1,
            "spent_nectar": _ROWS,
            "drawn_counts": _PILES,
            "aside_count": (),
            "cached_food": (*_MAT, foods),
            **dict.fromkeys(("sideways", "activated", "laid_on"), _MAT),
            "copied_bonus": bonus_cards,
        }
    return np.dtype([*_bytes(table), ("seats", _bytes(seat), players)])


def _bytes(shapes: Shapes) -> list[tuple[str, type[np.uint8], int | tuple[int, ...]]]:
    return [(name, np.uint8, shape) for name, shape in shapes.items()]
