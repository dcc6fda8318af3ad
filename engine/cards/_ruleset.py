"""A game's rules: which sets are in play, whether there is nectar, and which mat is used."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from stockfinch.engine._errors import InputError, UnknownNameError
from stockfinch.engine._terms import ALL_FOODS, EXPANSIONS, FACES, FOODS, HABITATS, MATS, ROW_SLOTS
from stockfinch.engine._vocabulary import Vocabulary, quote
from stockfinch.engine.cards._catalogue import (
    ALL_GOALS,
    BASE,
    BIRDS,
    BONUS_PRINTINGS,
    Bird,
    BonusCard,
    all_birds,
)
from stockfinch.engine.cards._columns import CatalogueError, digits, one_of, read_cells, read_table
from stockfinch.engine.powers._compiler import compile_program
from stockfinch.engine.powers._notation import parse_program

CATEGORIES = ("birds", "bonus", "goals", "eggs", "cached", "tucked")
ALL_CATEGORIES = (*CATEGORIES, "nectar")

_NECTAR_FACES = (
    "invertebrate",
    "fish",
    "rodent",
    "invertebrate/seed",
    "seed/nectar",
    "fruit/nectar",
)
_TOURNAMENT_BANS = ("Chihuahuan Raven", "Common Raven", "Franklin's Gull", "Killdeer")
_expansion_name = Vocabulary("expansion", (*EXPANSIONS, "all", "none"), {"europe": "european"})
_mat_name = Vocabulary("mat", MATS)


class MatRow(NamedTuple):
    """One row of a mat. The numbers go by how many of its slots are covered."""

    yields: tuple[int, ...]
    conversions: tuple[int, ...]
    resets: tuple[int, ...]
    egg_prices: tuple[int, ...]
    conversion: str  # in the powers' notation: a cost, and then one more of the row's yield
    reset: str


@dataclass(frozen=True)
class Ruleset:
    """The three settings of a game, and all that follows from them. Make one with ``of``."""

    expansions: tuple[str, ...] = ()
    nectar: bool = False
    mat: str = "base"

    @staticmethod
    def of(
        expansions: str | Iterable[str] | None = None,
        nectar: bool | None = None,
        mat: str | None = None,
    ) -> "Ruleset":
        """``expansions`` are names, or ``all``. Oceania brings nectar, and nectar its mat."""
        sets = _expansions(expansions)
        if not isinstance(nectar, bool | None):
            raise InputError(f"nectar: expected true or false, not {quote(nectar)}")
        has_nectar = "oceania" in sets if nectar is None else nectar
        mat = _mat_name(mat) if mat is not None else "oceania" if has_nectar else "base"
        if has_nectar and "oceania" not in sets:
            raise InputError("nectar needs the Oceania expansion; add oceania to the expansions")
        if has_nectar and mat != "oceania":
            raise InputError(
                "nectar needs the Oceania mat, which has the spaces to spend it on; "
                "switch nectar off to play on the base mat"
            )
        return _shared(Ruleset(sets, has_nectar, mat))

    @property
    def is_base(self) -> bool:
        return not self.expansions and self.mat == "base"

    @functools.cached_property
    def birds(self) -> Mapping[str, Bird]:
        birds = all_birds() if self.expansions else BIRDS
        return MappingProxyType(
            {
                name: bird
                for name, bird in birds.items()
                if self._has(bird.set) and (self.nectar or not bird.needs_nectar)
            }
        )

    @functools.cached_property
    def bonus_cards(self) -> Mapping[str, BonusCard]:
        return MappingProxyType(
            {card.name: card for card in BONUS_PRINTINGS if self._has(card.set)}
        )

    @functools.cached_property
    def goals(self) -> tuple[str, ...]:
        return tuple(name for name, goal in ALL_GOALS.items() if self._has(goal.set))

    @property
    def foods(self) -> tuple[str, ...]:
        return ALL_FOODS if self.nectar else FOODS

    @property
    def faces(self) -> tuple[str, ...]:
        return _NECTAR_FACES if self.nectar else FACES

    @property
    def categories(self) -> tuple[str, ...]:
        """Of a score."""
        return ALL_CATEGORIES if self.nectar else CATEGORIES

    @functools.cached_property
    def presets(self) -> Mapping[str, tuple[str, ...]]:
        """Named groups of cards that every interface can leave out."""
        birds, bonus_cards = self.birds.values(), self.bonus_cards.values()
        presets = {
            "swift-start": tuple(bird.name for bird in birds if "swift-start" in bird.tags),
            "tournament": _TOURNAMENT_BANS,
            "arena": (*_TOURNAMENT_BANS, "Wood Duck"),
            "name-cards": tuple(card.name for card in bonus_cards if card.counts == "named"),
        }
        return MappingProxyType(presets | ({"base-birds": tuple(BIRDS)} if self.expansions else {}))

    @property
    def settings(self) -> dict[str, object]:
        """As keys of a position, or keywords of ``Game``. The base game has none."""
        if self.is_base:
            return {}
        return {"expansions": list(self.expansions), "nectar": self.nectar, "mat": self.mat}

    def row(self, habitat: str) -> MatRow:
        return _mat_rows(self.mat)[habitat]

    def __reduce__(self) -> tuple[object, ...]:
        return Ruleset.of, (self.expansions, self.nectar, self.mat)

    def _has(self, card_set: str) -> bool:
        return card_set == BASE or card_set in self.expansions


@functools.cache
def _shared(ruleset: Ruleset) -> Ruleset:
    """One object for each ruleset, so that its tables are worked out once."""
    return ruleset


@functools.cache
def _mat_rows(mat: str) -> dict[str, MatRow]:
    columns = {
        "row": one_of(*HABITATS),
        **dict.fromkeys(("yields", "conversions", "resets"), digits(ROW_SLOTS + 1)),
        "egg_prices": digits(ROW_SLOTS),
        "conversion": _conversion,
        "reset": _reset,
    }
    lines = (line for line in read_table("mats.csv") if line["mat"] == mat)
    rows = [read_cells("mats.csv", line, columns) for line in lines]
    if sorted(row["row"] for row in rows) != sorted(HABITATS):
        raise CatalogueError(f"mats.csv: {mat}: needs one line for each habitat")
    return {row.pop("row"): MatRow(**row) for row in rows}


def _conversion(cell: str) -> str:
    cost, *rest = compile_program(parse_program(cell), "mat")
    if not cost.verb.is_cost or len(rest) != 1 or cost.on_failure:
        raise ValueError(f"{cell!r} is not one cost and then one yield")
    return cell


def _reset(cell: str) -> str:
    if cell:
        compile_program(parse_program(cell), "mat")
    return cell


def _expansions(given: object) -> tuple[str, ...]:
    if isinstance(given, str):
        given = given[:200].replace(",", " ").split()
    if not isinstance(given, list | tuple | set | frozenset | None):
        raise UnknownNameError(f"expected a list of expansions, or all, not {quote(given)}")
    names = {_expansion_name(name) for name in given or ()}
    return tuple(name for name in EXPANSIONS if names & {name, "all"})


BASE_GAME = Ruleset.of()
PRESETS = dict(BASE_GAME.presets)
