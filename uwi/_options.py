"""The settings that an engine announces, and the checking of values for them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from stockfinch.engine import InputError
from stockfinch.engine.internal import quote

OptionValue: TypeAlias = int | bool | str

MAX_MULTIPV = 1000
WANTS_MOVES = "wants-moves"  # a feature: the engine is sent the masked moves too
PLAYS_EXPANSIONS = "expansions"  # a feature: the engine plays every ruleset

_EMPTY = "<empty>"
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,30}")
_ANNOUNCEMENT = re.compile(r"option name (.+?) type (spin|check|string|combo|button)( .*)?")


@dataclass(frozen=True)
class Option:
    """One ``option`` line. ``type`` is ``spin``, ``check``, ``string``, ``combo`` or ``button``."""

    name: str
    type: str
    default: OptionValue
    min: int | None = None
    max: int | None = None
    choices: tuple[str, ...] = ()

    def parse(self, value: object) -> OptionValue:
        """Check a value, typed or as text. Raises ``InputError``."""
        text = str(value).strip()
        if self.type == "spin":
            return whole_number(self.name, text, self.min, self.max)
        choices = ("true", "false") if self.type == "check" else self.choices
        if choices:
            choice = pick(f"value of {self.name}", text, choices)
            return choice == "true" if self.type == "check" else choice
        if not text.isprintable():
            raise InputError(f"{self.name} must be printable text on one line, not {quote(text)}")
        return "" if text == _EMPTY else text


def whole_number(name: str, text: str, least: int | None, most: int | None) -> int:
    if _WHOLE_NUMBER.fullmatch(text):
        number = int(text)
        if (least is None or number >= least) and (most is None or number <= most):
            return number
    bounds = "".join(f" {word} {n}" for word, n in (("from", least), ("to", most)) if n is not None)
    raise InputError(f"{name} must be a whole number{bounds}, not {quote(text)}")


def pick(kind: str, typed: str, words: Collection[str]) -> str:
    """The word that was typed, in any letter case."""
    spellings = {word.lower(): word for word in words}
    if typed.lower() in spellings:
        return spellings[typed.lower()]
    import difflib

    close = difflib.get_close_matches(typed[:80].lower(), spellings, n=1)
    expected = f"expected one of {', '.join(words)}" if words else "there are none"
    hint = f"did you mean {spellings[close[0]]}?" if close else expected
    raise InputError(f"unknown {kind} {quote(typed)}; {hint}")


def find_option(options: Iterable[Option], typed: str) -> Option:
    by_name = {option.name: option for option in options}
    return by_name[pick("option", typed, by_name)]


def _write_value(value: OptionValue) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value) or _EMPTY


def write_setoption(name: str, value: OptionValue) -> str:
    return f"setoption name {name} value {_write_value(value)}"


def write_option(option: Option) -> str:
    fields = [("default", _write_value(option.default)), ("min", option.min), ("max", option.max)]
    fields += (("var", choice) for choice in option.choices)
    tail = "".join(f" {key} {value}" for key, value in fields if value is not None)
    return f"option name {option.name} type {option.type}{tail}"


def read_option(line: str) -> Option:
    """Read an engine's announcement. Raises ``InputError``."""
    match = _ANNOUNCEMENT.fullmatch(" ".join(line.split()))
    if match is None:
        raise InputError(f"{quote(line)} is not 'option name NAME type TYPE default VALUE'")
    name, kind, tail = match.groups("")
    keys = "default" if kind == "string" else "default|min|max|var"
    parts = re.split(rf" ({keys})(?= |$)", tail)
    fields = [(key, text.strip()) for key, text in zip(parts[1::2], parts[2::2], strict=True)]
    given = dict(fields)
    least, most = (
        whole_number(f"the {key} of {name}", given[key], None, None) if key in given else None
        for key in ("min", "max")
    )
    choices = tuple(text for key, text in fields if key == "var")
    default = Option(name, kind, "", least, most, choices).parse(given.get("default", ""))
    return Option(name, kind, default, least, most, choices)
