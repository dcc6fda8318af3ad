"""The cards and goals, read from the tables in ``data/``. Expansions are read when first needed."""

import csv
import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from stockfinch.engine._terms import NECTAR
from stockfinch.engine.powers._notation import steps_of
from stockfinch.engine.powers._power import Power, parse_power, program_of

DATA = Path(__file__).parent / "data"
BASE = "base"

_BONUS_VERBS = ("bonus", "salvage", "score-bonus", "copy-bonus")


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
                return any(step.verb in _BONUS_VERBS or step.has("bonus") for step in steps)
            case _:
                return False


class Goal(NamedTuple):
    name: str
    set: str
    counts: str  # a measure of the core, and then words of the powers' notation
    text: str


def read_table(name: str) -> Iterator[dict[str, str]]:
    with (DATA / name).open(encoding="utf-8", newline="") as table:
        yield from csv.DictReader(table)


def _bird(row: dict[str, str]) -> Bird:
    return Bird(
        name=row["name"],
        points=int(row["points"]),
        nest=row["nest"],
        egg_limit=int(row["egg_limit"]),
        wingspan=0 if row["wingspan"] == "*" else int(row["wingspan"]),
        habitats=tuple(row["habitats"].split("/")),
        cost=tuple(row["cost"].replace("/", " ").replace("+", " ").split()),
        pays_any_one="/" in row["cost"],
        tags=frozenset(row["tags"].split()),
        power=parse_power(row["power"]) if row["power"] else None,
        set=row["set"],
        beak=row["beak"],
    )


def _bonus_card(row: dict[str, str]) -> BonusCard:
    counts, _, argument = row["counts"].partition(" ")
    scale = dict(entry.split(":") for entry in row["points"].split())
    points_each = int(scale.pop("each", 0))
    tiers = tuple((int(least), int(points)) for least, points in scale.items())
    return BonusCard(row["name"], counts, argument, points_each, tiers, row["set"])


# A card's number is its place in its table, so new cards go at the end.
_BIRD_ROWS = tuple(read_table("birds.csv"))
BIRD_NAMES = tuple(row["name"] for row in _BIRD_ROWS)
BIRDS = {
    row["name"]: _bird(row)
    for row in itertools.takewhile(lambda row: row["set"] == BASE, _BIRD_ROWS)
}
# A reprint has a line of its own, which wins where its set is in play.
BONUS_PRINTINGS = tuple(map(_bonus_card, read_table("bonus_cards.csv")))
BONUS_CARDS = {card.name: card for card in BONUS_PRINTINGS if card.set == BASE}
ALL_BONUS_CARDS = {card.name: card for card in BONUS_PRINTINGS} | BONUS_CARDS
# Neighbours 2n and 2n+1 are the two sides of one tile.
ALL_GOALS = {row["name"]: Goal(**row) for row in read_table("goals.csv")}
GOALS = tuple(name for name, goal in ALL_GOALS.items() if goal.set == BASE)


@functools.cache
def all_birds() -> dict[str, Bird]:
    return BIRDS | {row["name"]: _bird(row) for row in _BIRD_ROWS[len(BIRDS) :]}


def bird_card(name: str) -> Bird:
    """A bird of any set, by its printed name."""
    return BIRDS.get(name) or all_birds()[name]


def is_bonus_card(name: str | None) -> bool:
    return name in ALL_BONUS_CARDS
