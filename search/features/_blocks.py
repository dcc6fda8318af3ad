"""The net's inputs, declared once: the build, net files and training all go by this table.

Each input is on or off, and belongs to a block that a net file lists by name. Released nets depend
on what a block means: add new blocks at the end, and never alter one. The build runs this file, so
it imports nothing of Stockfinch.
"""

import itertools
import math

# An axis that grows with the catalogue comes first in its block, so that a net which knows less of
# it reads the same. Each has its length in the base game, and the room that is kept for it.
GROWING_AXES = {"bird": (188, 512), "bonus": (26, 62), "food": (5, 6), "task": (35, 64)}

# The axes of each block's index, outermost first: so many kinds, or a scale ("~"). In training, the
# inputs of a block learn from each other along its axes. A bare number is a size with no axes.
BASE_AXES: dict[str, str | int] = {
    "clock": "2 4 ~9",
    "table": 16,
    "order": "4 5",
    "phase": 18,
    "mat-bird": "bird 3",
    "row-length": "3 ~6",
    "row-shape": 216,
    "rival-row": "3 ~6",
    "rival-bird": "bird",
    "eggs": "~16",
    "room": "~25",
    "room-by-row": "~6 ~13",
    "room-to-end": "~9 3 ~16",
    "power-room": "2 ~8",
    "food": "food ~7",
    "food-total": "~16",
    "food-balance": "food ~7",
    "hand-size": "~13",
    "hidden-hand": "~10",
    "hand-round": "bird 4",
    "hand-row": "bird 6",
    "hand-need": "bird 5",
    "hand-shape": "~10 5 6",
    "hand-fit": "~7 2 3 2",
    "best-play": "~14 4",
    "next-play": "~14 4",
    "bonus-count": "bonus ~10",
    "bonus-hope": "~6 4 4",
    "hidden-bonus": 7,
    "tray-bird": "bird 3",
    "tray-shape": "~10 5 6",
    "tray-fit": "~7 2 3 2",
    "next-tray-shape": "~10 5 6",
    "next-tray-fit": "~7 2 3 2",
    "feeder-foods": "3 2 2 2 2 2",
    "feeder-wanted": "3 4 2 ~6",
    "feeder-play": "2 ~14 2",
    "goal-count": "4 16 ~8",
    "goal-lead": "4 4 4 ~13",
    "goal-second": "4 3 ~7",
    "goal-race": "4 3 2 ~13",
    "goal-award": "4 ~8 4",
    "goal-reach": "4 4 ~8 5",
    "reach-lead": "4 4 4 ~13",
    "goal-swing": "4 ~7 ~7",
    "goal-hand": "4 4 4 2",
    "blue-goal": "4 4 ~6 3",
    "task": "task ~6",
    "waiting-bird": "bird",
    "active-bird": "bird",
    "debts": 12,
}
EXPANSION_AXES: dict[str, str | int] = {
    "rules": "3 4",
    "oceania-row": "3 ~6 4",
    "extra-turns": 7,
    "round-end": "2 3",
    "deferred": 3,
    "nectar-held": "~5 ~9",
    "nectar-spent": "3 ~8",
    "nectar-lead": "3 4 2 ~11",
    "feeder-nectar": "3 ~4",
    "expansion-goal": "24 2 ~13",
    "cubes-placed": "4 ~5",
}
AXES = BASE_AXES | EXPANSION_AXES


def axis_lengths(block: str, *, is_base: bool = False) -> list[int]:
    return [
        GROWING_AXES[axis][not is_base] if axis in GROWING_AXES else int(axis.lstrip("~"))
        for axis in str(AXES[block]).split()
    ]


# Input 0 stands for none.
_ENDS = list(itertools.accumulate((math.prod(axis_lengths(name)) for name in AXES), initial=1))
BLOCKS = {name: range(*ends) for name, ends in zip(AXES, itertools.pairwise(_ENDS), strict=True)}
# The part of each block that a net for the base game has.
BASE_BLOCKS = {
    name: BLOCKS[name][: math.prod(axis_lengths(name, is_base=True))] for name in BASE_AXES
}
INPUT_COUNT = _ENDS[-1]
