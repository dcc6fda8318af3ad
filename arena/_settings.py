"""What a tournament is: read alike from flags, from a person's file and from its own folder."""

import dataclasses
import math
import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stockfinch.arena._starts import Start, position_of, read_starts
from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.engine.internal import (
    MAX_SEED,
    Field,
    Vocabulary,
    goal_side_name,
    names_in,
    quote,
    read_document,
)
from stockfinch.search.internal import MAX_NODES
from stockfinch.uwi.internal import GRACE_SECONDS

# A folder has the lowest version that can hold it, so that as many releases as can will read it.
_BASE_VERSION, _RULES_VERSION, _NEWEST_VERSION = 1, 2, 3
MAX_BOTS = 32
MAX_SEATS = 5
MAX_GAMES = 10**7
FORMATS = ("match", "round-robin", "gauntlet")
LIMIT_KEYS = ("nodes", "turn_time", "clock", "increment")
RULES_KEYS = ("expansions", "nectar", "mat")
SPRT_KEYS = ("sprt", "sprt_margin")
_NEWEST_KEYS = ("sprt_margin", "starts")

_MAX_SECONDS = 10**6
_MAX_ELO = 1000
_MAX_MARGIN = 100
_LONGEST_TEXT = 10_000
_DEFAULT_GAMES = 100
_DEFAULT_SPRT_GAMES = 100_000
_DEFAULT_TIMEOUT = 30.0
_DEFAULT_ERROR_RATE = 0.05
_format_name = Vocabulary("format", FORMATS)


@dataclass(frozen=True)
class Entrant:
    """One place in the standings. The same bot may be entered twice."""

    bot: str
    name: str
    options: Mapping[str, str]


@dataclass(frozen=True)
class Settings:
    """All that decides the results. Times are in seconds."""

    bots: tuple[Entrant, ...]
    format: str
    seats: int
    games: int
    seed: int
    nodes: int | None
    turn_time: float | None
    clock: float | None
    increment: float
    timeout: float  # for one reply, where no clock runs
    grace: float  # how late a reply may be, where one does
    goals: str
    exclude: tuple[str, ...]
    sprt: tuple[float, float] | None  # the Elo gains of H0 and H1
    alpha: float
    beta: float
    expansions: tuple[str, ...]
    nectar: bool
    mat: str
    sprt_margin: tuple[float, float] | None  # the leads of H0 and H1, in points
    starts: tuple[Mapping[str, Any], ...]  # positions with no seed, which the deals take in turn

    @property
    def ruleset(self) -> Ruleset:
        return Ruleset.of(self.expansions, self.nectar, self.mat)

    @property
    def labels(self) -> list[str]:
        """A distinct and printable name for each entrant."""
        labels: list[str] = []
        copies: Counter[str] = Counter()
        for entrant in self.bots:
            label = name = printable(entrant.name)
            while label in labels:
                copies[name] += 1
                label = f"{name} #{copies[name] + 1}"
            labels.append(label)
        return labels

    def table(self) -> dict[str, Any]:
        """A key that the first release lacks is left out unless it is needed, for its sake."""
        table = {k: v for k, v in dataclasses.asdict(self).items() if k not in RULES_KEYS}
        if self.grace == GRACE_SECONDS:
            del table["grace"]
        table = {k: v for k, v in table.items() if v or k not in _NEWEST_KEYS}
        return table | self.ruleset.settings

    def document(self) -> dict[str, Any]:
        version = _BASE_VERSION if self.ruleset.is_base else _RULES_VERSION
        if any(getattr(self, key) for key in _NEWEST_KEYS):
            version = _NEWEST_VERSION
        return {"version": version, **self.table()}


# The last four say how to run a tournament, and have no bearing on its results.
KEYS = ("version", *Settings.__annotations__, "out", "jobs", "log", "scheduler")
# Those in every folder.
STORED_KEYS = {"version", *Settings.__annotations__} - {"grace", *RULES_KEYS, *_NEWEST_KEYS}


def printable(text: str) -> str:
    """Spell out the characters that would steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def read_fields(path: Path) -> dict[str, Field]:
    """The keys of a tournament file, each knowing the file's name for its errors."""
    try:
        document = read_document(path)
        # First, since a newer version is the cause of any key that is unknown.
        Field(document.get("version"), "version", InputError).version(_NEWEST_VERSION)
        fields = Field(document, "", InputError).table(KEYS)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return {key: Field(field.value, f"{path}: {key}", InputError) for key, field in fields.items()}


def read_settings(fields: Mapping[str, Field]) -> Settings:
    """Check every key, and fill in the defaults. Without a seed, one is drawn."""
    fields["version"].version(_NEWEST_VERSION)
    bots = tuple(map(read_entrant, fields["bots"].items(MAX_BOTS)))
    if len(bots) < 2:
        fields["bots"].refuse("name at least two bots; the same one may be named twice")
    starts = read_starts(fields["starts"])
    if starts:
        fields = _with_defaults_of(starts[0], fields)
    format_name, seats = _read_format(fields, len(bots))
    sprt = _read_sprt(fields["sprt"], format_name, _MAX_ELO, "Elo gains", "0 and 20")
    sprt_margin = _read_sprt(fields["sprt_margin"], format_name, _MAX_MARGIN, "margins", "0 and 1")
    if sprt and sprt_margin:
        fields["sprt_margin"].refuse("give an SPRT in Elo or in points, not both")
    if fields["turn_time"].given and fields["clock"].given:
        fields["clock"].refuse("give a clock or a time per turn, not both")
    if fields["increment"].value and not fields["clock"].given:
        fields["increment"].refuse("needs a clock")

    ruleset = _read_ruleset(fields)
    grace = _number(fields["grace"], 0, _MAX_SECONDS)
    tables = {"match": 1, "gauntlet": len(bots) - 1, "round-robin": math.comb(len(bots), seats)}
    cycle = tables[format_name] * seats
    cycle *= max(1, len(starts))
    wanted = _DEFAULT_SPRT_GAMES if sprt or sprt_margin else _DEFAULT_GAMES
    games = min(math.ceil(wanted / cycle) * cycle, MAX_GAMES)
    settings = Settings(
        bots=bots,
        format=format_name,
        seats=seats,
        games=fields["games"].integer(0, MAX_GAMES, default=games),
        seed=fields["seed"].integer(0, MAX_SEED, default=secrets.randbelow(MAX_SEED)),
        nodes=fields["nodes"].integer(1, MAX_NODES) if fields["nodes"].given else None,
        turn_time=_number(fields["turn_time"], 0.001, _MAX_SECONDS),
        clock=_number(fields["clock"], 0.001, _MAX_SECONDS),
        increment=_number(fields["increment"], 0, _MAX_SECONDS) or 0.0,
        timeout=_number(fields["timeout"], 0.001, _MAX_SECONDS) or _DEFAULT_TIMEOUT,
        grace=GRACE_SECONDS if grace is None else grace,
        goals=fields["goals"].word(goal_side_name) if fields["goals"].given else "green",
        exclude=_read_exclusions(fields["exclude"], seats, ruleset),
        sprt=sprt,
        alpha=_number(fields["alpha"], 0.0001, 0.4) or _DEFAULT_ERROR_RATE,
        beta=_number(fields["beta"], 0.0001, 0.4) or _DEFAULT_ERROR_RATE,
        **dataclasses.asdict(ruleset),
        sprt_margin=sprt_margin,
        starts=tuple(map(position_of, starts)),
    )
    for start in starts:
        _check_start(start, settings)
    return settings


def show_setting(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if value in (None, (), {}):
        return "not set"
    return quote(list(value) if isinstance(value, tuple) else value)


def read_entrant(field: Field) -> Entrant:
    if not isinstance(field.value, Mapping):
        return Entrant(read_text(field), read_text(field), {})
    keys = field.table(Entrant.__annotations__)
    bot = read_text(keys["bot"])
    options = {name: _option_value(value) for name, value in keys["options"].entries()}
    return Entrant(bot, read_text(keys["name"]) if keys["name"].given else bot, options)


def read_text(field: Field) -> str:
    text = field.word(str)
    if not text.strip() or "\0" in text or len(text) > _LONGEST_TEXT:
        field.refuse(f"expected 1 to {_LONGEST_TEXT} characters of text, not {quote(text)}")
    return text


def _option_value(field: Field) -> str:
    if isinstance(field.value, bool):
        return "true" if field.value else "false"
    return str(field.value) if isinstance(field.value, int | float) else field.word(str)


def _with_defaults_of(start: Start, fields: Mapping[str, Field]) -> dict[str, Field]:
    """The rules go together: if any of them is given, the others have their usual defaults."""
    has_rules = any(fields[key].given for key in RULES_KEYS)
    defaults = {
        key: dataclasses.replace(start.place, value=value)
        for key, value in start.settings.items()
        if not (fields[key].given or (has_rules and key in RULES_KEYS))
    }
    return {**fields, **defaults}


def _check_start(start: Start, settings: Settings) -> None:
    for key, value in start.settings.items():
        if value != getattr(settings, key):
            own, wanted = show_setting(value), show_setting(getattr(settings, key))
            start.place.refuse(f"{key} is {own} in this position, and {wanted} in the tournament")


def _read_format(fields: Mapping[str, Field], bots: int) -> tuple[str, int]:
    if fields["format"].given:
        name = fields["format"].word(_format_name)
    else:
        fit_one_table = bots <= fields["seats"].integer(2, MAX_SEATS, default=MAX_SEATS)
        name = "match" if fit_one_table else "round-robin"
    seats = fields["seats"].integer(2, MAX_SEATS, min(bots, MAX_SEATS) if name == "match" else 2)
    if name == "match" and bots > seats:
        fields["format"].refuse(
            f"{bots} bots do not fit {seats} seats; use round-robin or gauntlet"
        )
    if name == "round-robin" and bots < seats:
        fields["format"].refuse(f"a round robin at {seats} seats needs at least {seats} bots")
    return name, seats


def _read_sprt(
    field: Field, format_name: str, most: float, kind: str, example: str
) -> tuple[float, float] | None:
    if not field.given:
        return None
    gains = [_number(item, -most, most) or 0.0 for item in field.items()]
    if len(gains) != 2 or gains[0] >= gains[1]:
        field.refuse(f"expected two {kind}, the lower first, such as {example}")
    if format_name != "match":
        field.refuse(f"needs a match, not a {format_name}")
    return gains[0], gains[1]


def _read_ruleset(fields: Mapping[str, Field]) -> Ruleset:
    """One key is added at a time, so that a refusal names the one that does not fit."""
    fields["nectar"].boolean()
    given: dict[str, Any] = {}
    for key in RULES_KEYS:
        given[key] = fields[key].value
        try:
            ruleset = Ruleset.of(**given)
        except InputError as error:
            fields[key].refuse(str(error))
    return ruleset


def _read_exclusions(field: Field, seats: int, ruleset: Ruleset) -> tuple[str, ...]:
    items = [field] if isinstance(field.value, str) else field.items()
    names = [name for item in items for name in item.word(str).split(",") if name.strip()]
    try:
        cards = sorted(names_in(ruleset).excluded(names))
        # This refuses a deck that is too thin to play with.
        Game(seats, seed=0, exclude=cards, **dataclasses.asdict(ruleset))
    except InputError as error:
        field.refuse(str(error))
    return tuple(cards)


def _number(field: Field, least: float, most: float) -> float | None:
    if not field.given:
        return None
    value = field.value
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        field.refuse(f"expected a number from {least} to {most}, not {quote(value)}")
    return float(value)
