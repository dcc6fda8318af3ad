"""The catalogue's notation for powers: docs/powers.md describes it."""

import functools
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from stockfinch.engine._terms import ALL_FOODS, FOODS, HABITATS, NESTS

COLOURS = ("brown", "white", "pink", "teal", "yellow")

# The words that are no modifiers, and what each is when it is left out.
FIELDS = {"count": 1, "foods": FOODS, "nest": None, "habitat": None, "wingspan": None}

_MARKS = re.compile(r"[|>;()]|[^|>;()]+")


class NotationError(ValueError):
    """A power says something that the core would not carry out exactly."""


@dataclass(frozen=True)
class Step:
    """A verb and its words. A field that the notation leaves out does not restrict it."""

    verb: str
    count: int = 1
    foods: tuple[str, ...] = FOODS  # these five stand for any food, and so for nectar too
    nest: str | None = None  # one, or several joined by "/"
    habitat: str | None = None
    wingspan: int | None = None  # that a bird must be under
    modifiers: frozenset[str] = frozenset()

    @property
    def names_food(self) -> bool:
        return self.foods != FOODS

    @property
    def given_fields(self) -> list[str]:
        return [field for field, blank in FIELDS.items() if getattr(self, field) != blank]

    def has(self, *modifiers: str) -> bool:
        return not self.modifiers.isdisjoint(modifiers)

    def suffix(self, prefix: str) -> str | None:
        """What follows a prefix in one of the modifiers: ``3`` for ``over-limit-``."""
        words = (word for word in self.modifiers if word.startswith(prefix))
        return next((word.removeprefix(prefix) for word in words), None)


class Chain(NamedTuple):
    first: "Node"
    rest: "Node"


class Sequence(NamedTuple):
    parts: tuple["Node", ...]


class Choice(NamedTuple):
    branches: tuple["Node", ...]


Node: TypeAlias = Step | Chain | Sequence | Choice


@functools.cache
def parse_program(notation: str) -> Node:
    marks = [mark.strip() for mark in reversed(_MARKS.findall(notation)) if mark.strip()]
    program = _sequence(marks)
    if marks:
        raise NotationError(f"unexpected {marks[-1]!r}")
    return program


def parse_step(text: str) -> Step:
    verb, *words = text.split()
    fields: dict[str, object] = {}
    modifiers = set()
    for word in words:
        key, value = _field_of(word)
        if key in fields or word in modifiers:
            raise NotationError(f"{word!r} repeats or contradicts another word of {text!r}")
        if key:
            fields[key] = value
        else:
            modifiers.add(word)
    return Step(verb, modifiers=frozenset(modifiers), **fields)  # type: ignore[arg-type]


def check_words(step: Step, allowed: Collection[str]) -> None:
    """``allowed`` holds fields, modifiers, and forms such as ``over-limit-N`` and ``eats-FOOD``."""
    forms = {field: field for field in step.given_fields}
    for word in sorted(step.modifiers):
        form = word if word in allowed else _form_of(word)
        if word in FIELDS or not word.islower() or form not in allowed:
            raise NotationError(f"{step.verb} does not take {word!r}")
        if forms.setdefault(form, word) != word:
            raise NotationError(f"{word!r} repeats or contradicts {forms[form]!r}")
    if refused := [form for form in forms if form not in allowed]:
        raise NotationError(f"{step.verb} does not take {refused[0]!r}")


def steps_of(node: Node) -> list[Step]:
    """In the order in which they are written."""
    if isinstance(node, Step):
        return [node]
    return [
        step for part in (node if isinstance(node, Chain) else node[0]) for step in steps_of(part)
    ]


def _form_of(word: str) -> str:
    return "eats-FOOD" if word.startswith("eats-") else re.sub("[0-9]+", "N", word)


def _field_of(word: str) -> tuple[str, object]:
    parts = word.split("/")
    if word.isdecimal():
        return "count", int(word)
    if word.endswith("cm") and word[:-2].isdecimal():
        return "wingspan", int(word[:-2])
    if word in HABITATS:
        return "habitat", word
    if len(set(parts)) < len(parts):
        raise NotationError(f"{word!r} repeats itself")
    if set(parts) <= {*NESTS, "star"}:
        return "nest", word
    if set(parts) <= set(ALL_FOODS) and set(parts) != set(FOODS):
        return "foods", tuple(parts)
    return "", None


def _take(marks: list[str], mark: str) -> bool:
    return marks[-1:] == [mark] and bool(marks.pop())


def _sequence(marks: list[str]) -> Node:
    parts = [_chain(marks)]
    while _take(marks, ";"):
        parts.append(_chain(marks))
    return Sequence(tuple(parts)) if parts[1:] else parts[0]


def _chain(marks: list[str]) -> Node:
    branches = [_atom(marks)]
    while _take(marks, "|"):
        branches.append(_atom(marks))
    first = Choice(tuple(branches)) if branches[1:] else branches[0]
    return Chain(first, _chain(marks)) if _take(marks, ">") else first


def _atom(marks: list[str]) -> Node:
    if _take(marks, "("):
        inside = _sequence(marks)
        if not _take(marks, ")"):
            raise NotationError("a bracket is not closed")
        return inside
    if not marks or marks[-1] in "|>;)":
        raise NotationError("a step is missing")
    return parse_step(marks.pop())
