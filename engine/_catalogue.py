"""The base game's cards, read from the tables in ``data/``."""

import csv
from dataclasses import dataclass
from pathlib import Path

from stockfinch.engine._powers import Power, parse_power


@dataclass(frozen=True)
class Bird:
    """The printed facts of a bird card."""

    name: str
    points: int
    nest: str  # one of NESTS, "star" or "none"
    egg_limit: int
    wingspan: int  # in centimetres
    habitats: tuple[str, ...]
    cost: tuple[str, ...]  # foods, or "wild"
    pays_any_one: bool  # the cost is one of its foods, not all of them
    tags: frozenset[str]  # "swift-start", and what the name holds: body, colour, person, place
    power: Power | None


@dataclass(frozen=True)
class BonusCard:
    """What a bonus card counts, and what the count is worth."""

    name: str
    counts: str  # the kind of test, such as "eats" or "shortest-row"
    argument: str  # what that test compares with, such as "seed"
    points_each: int
    tiers: tuple[tuple[int, int], ...]  # (least count, points), rising

    def points(self, count: int) -> int:
        reached = (points for least, points in self.tiers if count >= least)
        return max(reached, default=self.points_each * count)

    def matches(self, bird: Bird) -> bool:
        """Whether the printed bird qualifies. False for cards that count eggs, rows or a hand."""
        argument = self.argument
        match self.counts:
            case "named":
                return argument in bird.tags
            case "eats":
                return argument in bird.cost
            case "eats-only":
                return set(bird.cost) == {argument}
            case "nest":
                return bird.nest in (argument, "star")
            case "lives-only":
                return bird.habitats == (argument,)
            case "points-below":
                return bird.points < int(argument)
            case "wingspan-above":
                return bird.wingspan > int(argument)
            case "wingspan-up-to":
                return bird.wingspan <= int(argument)
            case "flocking":
                return bird.power is not None and bird.power.is_flocking
            case "predator":
                return bird.power is not None and bird.power.is_predator
            case _:
                return False


def read_table(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parent / "data" / name).open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table))


def _bird(row: dict[str, str]) -> Bird:
    return Bird(
        name=row["name"],
        points=int(row["points"]),
        nest=row["nest"],
        egg_limit=int(row["egg_limit"]),
        wingspan=int(row["wingspan"]),
        habitats=tuple(row["habitats"].split("/")),
        cost=tuple(row["cost"].replace("/", " ").replace("+", " ").split()),
        pays_any_one="/" in row["cost"],
        tags=frozenset(row["tags"].split()),
        power=parse_power(row["power"]) if row["power"] else None,
    )


def _bonus_card(row: dict[str, str]) -> BonusCard:
    counts, _, argument = row["counts"].partition(" ")
    scale = dict(entry.split(":") for entry in row["points"].split())
    points_each = int(scale.pop("each", 0))
    tiers = tuple((int(least), int(points)) for least, points in scale.items())
    return BonusCard(row["name"], counts, argument, points_each, tiers)


BIRDS = {bird.name: bird for bird in map(_bird, read_table("birds.csv"))}
BONUS_CARDS = {card.name: card for card in map(_bonus_card, read_table("bonus_cards.csv"))}

_TOURNAMENT_BANS = ("Chihuahuan Raven", "Common Raven", "Franklin's Gull", "Killdeer")
# Named groups of cards that every interface can leave out.
PRESETS = {
    "swift-start": tuple(name for name, bird in BIRDS.items() if "swift-start" in bird.tags),
    "tournament": _TOURNAMENT_BANS,
    "arena": (*_TOURNAMENT_BANS, "Wood Duck"),
}
