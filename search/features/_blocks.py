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

# The axes of each block's index, outermost first, as name:length. "~" marks a scale. In training,
# the inputs of a block learn from each other along its axes. A bare number is a size with no axes.
BASE_AXES: dict[str, str | int] = {
    "clock": "own:2 round:4 cubes:~9",
    "table": 16,  # own, players and blue goals
    "order": "players:4 place:5",
    "phase": 18,  # own, and where in the game or the turn
    "mat-bird": "bird row:3",
    "row-length": "row:3 length:~6",
    "row-shape": 216,  # the three rows' lengths together
    "rival-row": "row:3 length:~6",
    "rival-bird": "bird",
    "eggs": "eggs:~16",
    "room": "room:~25",
    "room-by-row": "grassland:~6 room:~13",
    "room-to-end": "turns:~9 pace:3 room:~16",
    "power-room": "named-nest:2 room:~8",
    "food": "food held:~7",
    "food-total": "held:~16",
    "food-balance": "food spare:~7",
    "hand-size": "cards:~13",
    "hidden-hand": "cards:~10",
    "hand-round": "bird round:4",
    "hand-row": "bird longest-row:6",
    "hand-need": "bird need:5",
    "hand-shape": "points:~10 need:5 slot:6",
    "hand-fit": "bonus:~7 goal:2 later-goals:3 payable:2",
    "best-play": "worth:~14 choices:4",
    "next-play": "worth:~14 choices:4",
    "bonus-count": "bonus count:~10",
    "bonus-hope": "short:~6 gain:4 in-hand:4",
    "hidden-bonus": 7,  # a rival's bonus cards
    "tray-bird": "bird timing:3",
    "tray-shape": "points:~10 need:5 slot:6",
    "tray-fit": "bonus:~7 goal:2 later-goals:3 payable:2",
    "next-tray-shape": "points:~10 need:5 slot:6",
    "next-tray-fit": "bonus:~7 goal:2 later-goals:3 payable:2",
    "feeder-foods": "timing:3 rodent:2 fruit:2 fish:2 seed:2 invertebrate:2",
    "feeder-wanted": "timing:3 wanted:4 reroll:2 dice:~6",
    "feeder-play": "timing:2 worth:~14 can-play:2",
    "goal-count": "ahead:4 goal:16 count:~8",
    "goal-lead": "round:4 ahead:4 family:4 lead:~13",
    "goal-second": "ahead:4 players:3 lead:~7",
    "goal-race": "cubes:4 leaders-cubes:3 by-eggs:2 lead:~13",
    "goal-award": "round:4 points:~8 cubes:4",
    "goal-reach": "ahead:4 family:4 spare:~8 rivals-spare:5",
    "reach-lead": "round:4 ahead:4 family:4 lead:~13",
    "goal-swing": "cubes:4 lead-once:~7 lead-always:~7",
    "goal-hand": "ahead:4 family:4 matches:4 payable:2",
    "blue-goal": "ahead:4 family:4 count:~6 cubes:3",
    "task": "task amount:~6",
    "waiting-bird": "bird",
    "active-bird": "bird",
    "debts": 12,  # discards owed, and pink birds spent
    "extra-play": "worth:~14 choices:4",
    "goal-laying": "rivals-cubes:4 gain:~4 lead:~9",
}
EXPANSION_AXES: dict[str, str | int] = {
    "rules": "mat-and-nectar:3 round:4",
    "oceania-row": "row:3 length:~6 round:4",
    "extra-turns": 7,
    "round-end": "yellow:2 order:3",
    "deferred": 3,  # steps put off until the turn ends
    "nectar-held": "held:~5 cubes:~9",
    "nectar-spent": "row:3 spent:~8",
    "nectar-lead": "row:3 round:4 any-spent:2 lead:~11",
    "feeder-nectar": "timing:3 dice:~4",
    "expansion-goal": "goal:24 is-now:2 standing:~13",
    "cubes-placed": "action:4 cubes:~5",
}
AXES = BASE_AXES | EXPANSION_AXES


def axis_lengths(block: str, *, is_base: bool = False) -> list[int]:
    return [
        GROWING_AXES[axis][not is_base]
        if axis in GROWING_AXES
        else int(axis.rpartition(":")[2].lstrip("~"))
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
