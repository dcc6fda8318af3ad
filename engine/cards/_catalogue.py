"""The cards and goals, read from the tables in ``data/``. Expansions are read when first needed."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from stockfinch.engine._terms import (
    ALL_FOODS,
    EXPANSIONS,
    HABITATS,
    LARGEST_COST,
    NECTAR,
    NESTS,
    ROW_SLOTS,
)
from stockfinch.engine._vocabulary import slug
from stockfinch.engine.cards._columns import (
    CatalogueError,
    Reader,
    number,
    one_of,
    read_cells,
    read_table,
    some_of,
)
from stockfinch.engine.powers._notation import check_words, parse_step, steps_of
from stockfinch.engine.powers._power import Power, parse_power, program_of
from stockfinch.engine.powers._selectors import BIRD_WORDS, HOST_WORDS, MOST_WINGSPAN, selector_of
from stockfinch.engine.powers._verb import verb_of

BASE = "base"

_NAME_TAGS = ("body", "colour", "person", "place")
_SLOTS = len(HABITATS) * ROW_SLOTS


@dataclass(frozen=True)
class Bird:
    """The printed facts of a bird card."""

    name: str
    points: int
    nest: str  # one of NESTS, "star" or "none"
    egg_limit: int
    wingspan: int  # in centimetres; 0 for a flightless bird, whose wingspan is whatever suits
    habitats: tuple[str, ...]
    cost: tuple[str, ...]  # foods, or "wild"
    pays_any_one: bool  # the cost is one of its foods, not all of them
    tags: frozenset[str]  # "swift-start", and what the name holds: body, colour, person, place
    power: Power | None
    set: str = BASE  # or an expansion
    beak: str = "neither"  # the way that it points: left, right, both or neither

    @property
    def needs_nectar(self) -> bool:
        return NECTAR in self.cost or (self.power is not None and NECTAR in self.power.notation)


@dataclass(frozen=True)
class BonusCard:
    """What a bonus card counts, and what the count is worth."""

    name: str
    counts: str  # the kind of test, such as "eats" or "shortest-row"
    argument: str  # what that test compares with, such as "seed"
    points_each: int
    tiers: tuple[tuple[int, int], ...]  # (least count, points), rising
    set: str = BASE

    def points(self, count: int) -> int:
        reached = (points for least, points in self.tiers if count >= least)
        return max(reached, default=self.points_each * count)

    def matches(self, bird: Bird) -> bool:
        """Whether the printed bird qualifies. False for cards that count anything else."""
        argument, power = self.argument, bird.power
        match self.counts:
            case "named":
                return argument in bird.tags
            case "eats":
                return argument in bird.cost
            case "eats-only":
                return {*bird.cost} == {argument}
            case "cost-size":
                return not bird.pays_any_one and len(bird.cost) == int(argument)
            case "nest":
                return bird.nest in (argument, "star")
            case "egg-limit-up-to":
                return bird.egg_limit <= int(argument)
            case "lives-only":
                return bird.habitats == (argument,)
            case "several-habitats":
                return len(bird.habitats) > 1
            case "points-below":
                return bird.points < int(argument)
            case "wingspan-above":
                return bird.wingspan > int(argument) or not bird.wingspan
            case "wingspan-up-to":
                return bird.wingspan <= int(argument)
            case "flocking":
                return power is not None and power.is_flocking
            case "predator":
                return power is not None and power.is_predator
            case "bonus-powers":
                steps = steps_of(program_of(power)) if power else []
                return any(verb_of(step).handles_bonus_cards or step.has("bonus") for step in steps)
            case _:
                return False


class Goal(NamedTuple):
    name: str
    set: str
    counts: str  # a measure of the core, and then words of the powers' notation
    text: str


_set = one_of(BASE, *EXPANSIONS)
_span = number(1, MOST_WINGSPAN)
_cost_food, _any_one_of = one_of(*ALL_FOODS, "wild"), some_of(ALL_FOODS, "/")
_habitat, _slot_count = one_of(*HABITATS), number(1, _SLOTS)
# The kinds of bonus card, and what each takes as its argument.
_BONUS_ARGUMENTS: dict[str, Reader] = {
    "named": one_of(*_NAME_TAGS),
    "nest": one_of(*NESTS),
    "cached": _any_one_of,
    **dict.fromkeys(("eats", "eats-only"), _cost_food),
    **dict.fromkeys(("wingspan-above", "wingspan-up-to"), _span),
    **dict.fromkeys(("lives-only", "nest-kinds", "wingspan-run", "points-run"), _habitat),
    **dict.fromkeys(("cost-size", "egg-limit-up-to", "points-below", "eggs-at-least"), _slot_count),
    **dict.fromkeys(
        (
            *("several-habitats", "flocking", "predator", "bonus-powers", "hand-cards", "food"),
            *("with-tucked", "with-full-nest", "shortest-row", "colour-columns", "row-colours"),
            *("nest-sets", "nest-columns"),
        ),
        one_of(""),
    ),
}
# What a goal can count, and the words that each takes.
_GOAL_WORDS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(
        ("birds", "eggs"), tuple(word for word in BIRD_WORDS if word not in HOST_WORDS)
    ),
    **dict.fromkeys(("costs", "food", "cached"), ("foods",)),
    **dict.fromkeys(("egg-sets", "longest-row", "filled-columns", "hand", "cubes", "nothing"), ()),
}


def _name(cell: str) -> str:
    """It must make one word of a move's token."""
    if cell != " ".join(cell.split()) or not slug(cell).replace("-", "").isalnum():
        raise ValueError("may hold only letters, digits, hyphens, apostrophes and single spaces")
    return cell


@functools.cache
def _cost(cell: str) -> tuple[str, ...]:
    if "/" in cell and "+" in cell:
        raise ValueError(f"{cell!r} mixes + and /")
    foods = _any_one_of(cell) if "/" in cell else map(_cost_food, cell.split("+") if cell else ())
    if len(cost := tuple(foods)) > LARGEST_COST:
        raise ValueError(f"{cell!r} is more than {LARGEST_COST} food")
    return cost


def _bonus_test(cell: str) -> tuple[str, str]:
    counts, _, argument = cell.partition(" ")
    if counts not in _BONUS_ARGUMENTS:
        raise ValueError(f"{counts!r} is not one of {', '.join(_BONUS_ARGUMENTS)}")
    _BONUS_ARGUMENTS[counts](argument)
    return counts, argument


def _bonus_scale(cell: str) -> tuple[int, tuple[tuple[int, int], ...]]:
    """``each:2``, or tiers such as ``2:3 4:7``."""
    if cell.startswith("each:"):
        return _slot_count(cell.removeprefix("each:")), ()
    pairs = (entry.partition(":")[::2] for entry in cell.split(" "))
    tiers = tuple((_slot_count(least), _points(points)) for least, points in pairs)
    if any(low[0] >= high[0] or low[1] >= high[1] for low, high in itertools.pairwise(tiers)):
        raise ValueError(f"the tiers of {cell!r} do not rise")
    return 0, tiers


def _goal_count(cell: str) -> str:
    if cell.partition(" ")[0] not in _GOAL_WORDS:
        raise ValueError(f"{cell!r} does not start with one of {', '.join(_GOAL_WORDS)}")
    step = parse_step(cell)
    check_words(step, _GOAL_WORDS[step.verb])
    selector_of(step)
    return cell


_points = number(0, 99)
_BIRD_COLUMNS: dict[str, Reader] = {
    "name": _name,
    "set": one_of(*EXPANSIONS),  # the base game is fixed
    "points": _points,
    "nest": one_of(*NESTS, "star", "none"),
    "egg_limit": number(0, 9),
    "wingspan": lambda cell: 0 if cell == "*" else _span(cell),
    "habitats": some_of(HABITATS, "/"),
    "cost": _cost,
    "beak": one_of("left", "right", "both", "neither"),
    "tags": some_of((*_NAME_TAGS, "swift-start"), None),
    "power": lambda cell: parse_power(cell) if cell else None,
}
# The base game's lines are read at every start, so their costliest checks are left to a test.
_BASE_BIRD_COLUMNS: dict[str, Reader] = {
    **_BIRD_COLUMNS,
    "name": str,
    "set": str,
    "power": lambda cell: parse_power(cell, checks_wording=False) if cell else None,
}
_BONUS_COLUMNS = {"name": _name, "set": _set, "counts": _bonus_test, "points": _bonus_scale}
_GOAL_COLUMNS: dict[str, Reader] = {"name": _name, "set": _set, "counts": _goal_count, "text": str}


def _bird(row: dict[str, str], columns: dict[str, Reader] = _BIRD_COLUMNS) -> Bird:
    facts = read_cells("birds.csv", row, columns)
    facts["tags"] = frozenset(facts["tags"])
    return Bird(**facts, pays_any_one="/" in row["cost"])


def _bonus_card(row: dict[str, str]) -> BonusCard:
    name, card_set, test, scale = read_cells("bonus_cards.csv", row, _BONUS_COLUMNS).values()
    return BonusCard(name, test[0], test[1], scale[0], scale[1], card_set)


def _goal(row: dict[str, str]) -> Goal:
    return Goal(**read_cells("goals.csv", row, _GOAL_COLUMNS))


def _check_unique(table: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).most_common(1):
        if count > 1:
            raise CatalogueError(f"{table}: {name}: the name is taken")


# A card's number is its place in its table, so new cards go at the end.
_BIRD_ROWS = tuple(read_table("birds.csv"))
BIRD_NAMES = tuple(row["name"] for row in _BIRD_ROWS)
BIRDS = {
    row["name"]: _bird(row, _BASE_BIRD_COLUMNS)
    for row in itertools.takewhile(lambda row: row["set"] == BASE, _BIRD_ROWS)
}
# A reprint has a line of its own, which wins where its set is in play.
BONUS_PRINTINGS = tuple(map(_bonus_card, read_table("bonus_cards.csv")))
BONUS_CARDS = {card.name: card for card in BONUS_PRINTINGS if card.set == BASE}
ALL_BONUS_CARDS = {card.name: card for card in BONUS_PRINTINGS} | BONUS_CARDS
# Neighbours 2n and 2n+1 are the two sides of one tile.
_GOAL_SIDES = tuple(map(_goal, read_table("goals.csv")))
ALL_GOALS = {goal.name: goal for goal in _GOAL_SIDES}
GOALS = tuple(name for name, goal in ALL_GOALS.items() if goal.set == BASE)

_check_unique("birds.csv", (*BIRD_NAMES, *ALL_BONUS_CARDS))
_check_unique("bonus_cards.csv", (f"{card.name} ({card.set})" for card in BONUS_PRINTINGS))
_check_unique("goals.csv", (goal.name for goal in _GOAL_SIDES))
for _front, _back in itertools.zip_longest(_GOAL_SIDES[::2], _GOAL_SIDES[1::2]):
    if _back is None or _back.set != _front.set:
        raise CatalogueError(f"goals.csv: {_front.name}: the next line must be its tile's back")


@functools.cache
def all_birds() -> dict[str, Bird]:
    _check_unique("birds.csv", map(slug, (*BIRD_NAMES, *ALL_BONUS_CARDS)))
    return BIRDS | {row["name"]: _bird(row) for row in _BIRD_ROWS[len(BIRDS) :]}


def bird_card(name: str) -> Bird:
    """A bird of any set, by its printed name."""
    return BIRDS.get(name) or all_birds()[name]


def is_bonus_card(name: str | None) -> bool:
    return name in ALL_BONUS_CARDS
