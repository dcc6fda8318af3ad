"""Where each ruleset's figures are: the user's own, or else those that are shipped."""

from pathlib import Path

import platformdirs

from stockfinch.coach.cards._tallies import Tallies, decode
from stockfinch.engine import InputError, Ruleset
from stockfinch.engine.internal import read_content

SHIPPED = Path(__file__).parent / "data"


def own_file(ruleset: Ruleset) -> Path:
    return platformdirs.user_data_path("stockfinch", appauthor=False) / "cards" / _name(ruleset)


def file_in_use(ruleset: Ruleset) -> Path | None:
    return next(filter(Path.exists, (own_file(ruleset), SHIPPED / _name(ruleset))), None)


def read_tallies(path: Path, ruleset: Ruleset) -> tuple[Tallies, bytes]:
    try:
        content = read_content(path)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    tallies = decode(content, path)
    if tallies.ruleset != ruleset:
        flags = rule_flags(tallies.ruleset)
        remedy = f"use {flags}" if flags else "leave out the flags for rules"
        raise InputError(f"{path}: has the figures of other rules; {remedy}")
    return tallies, content


def rule_flags(ruleset: Ruleset) -> str:
    """The fewest flags that choose these rules."""
    names = "all" if ruleset.expansions == Ruleset.of("all").expansions else ruleset.expansions
    flags = [f"--expansions {names if isinstance(names, str) else ','.join(names)}"] * bool(names)
    flags += ["--no-nectar"] * (ruleset.nectar != Ruleset.of(names).nectar)
    flags += [f"--mat {ruleset.mat}"] * (ruleset != Ruleset.of(names, ruleset.nectar))
    return " ".join(flags)


def _name(ruleset: Ruleset) -> str:
    words = rule_flags(ruleset).replace("--expansions", "").replace(",", " ").replace("--", "")
    return "-".join(["base"] * (not ruleset.expansions) + words.split()) + ".json"
