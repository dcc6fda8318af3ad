"""Reads values out of parsed JSON or TOML, naming the place of any fault."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NoReturn, TypeVar

from stockfinch.engine._errors import InputError, UnknownNameError
from stockfinch.engine._vocabulary import fold, quote

_Value = TypeVar("_Value")
_Item = TypeVar("_Item")
_LONGEST_LIST = 500
_MOST_FAULTS = 12


def read_each(read: Callable[[_Item], _Value], items: Iterable[_Item]) -> list[_Value]:
    """Like ``map``, but it goes on past a fault, and then raises one error with a line for each."""
    values, faults = [], list[str]()
    for item in items:
        try:
            values.append(read(item))
        except InputError as error:
            kind = type(error)
            faults += str(error).splitlines()
            if len(faults) >= _MOST_FAULTS:
                break
    if faults:
        raise kind("\n".join(faults[:_MOST_FAULTS]))
    return values


def read_all(*steps: Callable[[], object]) -> None:
    """Run steps that do not depend on each other, and report the faults of all."""
    read_each(lambda step: step(), steps)


@dataclass(frozen=True)
class Field:
    """One value of a document, or its absence."""

    value: object
    path: str
    error: type[InputError]

    @property
    def given(self) -> bool:
        return self.value is not None

    def refuse(self, cause: str) -> NoReturn:
        raise self.error(f"{self.path}: {cause}" if self.path else cause)

    def table(self, keys: Collection[str]) -> dict[str, "Field"]:
        """A field for each allowed key. Keys match as names do; an absent table is empty."""
        fields = {key: self._child(key, None) for key in keys}

        def take(entry: tuple[str, Field]) -> None:
            typed, field = entry
            alike = (key for key in keys if fold(key) == fold(typed))
            key = typed if typed in fields else next(alike, None)
            if key is None:
                import difflib

                close = difflib.get_close_matches(typed[:80], keys, n=1)
                hint = f"did you mean {close[0]}?" if close else f"expected {', '.join(keys)}"
                self.refuse(f"unknown key {quote(typed)}; {hint}")
            if fields[key].given:
                self.refuse(f"{key} is given twice")
            fields[key] = field if key == typed else self._child(key, field.value)

        read_each(take, self.entries())
        return fields

    def entries(self) -> list[tuple[str, "Field"]]:
        if not self.given:
            return []
        if not isinstance(self.value, Mapping) or not all(isinstance(k, str) for k in self.value):
            self._refuse_type("a table of keys and values")
        return [(key, self._child(quote(key)[1:-1], value)) for key, value in self.value.items()]

    def items(self, most: int = _LONGEST_LIST) -> list["Field"]:
        """A field for each item, numbered from 1. An absent list is empty."""
        if not self.given:
            return []
        if not isinstance(self.value, list | tuple):
            self._refuse_type("a list")
        if len(self.value) > most:
            self.refuse(f"has {len(self.value)} entries; the most is {most}")
        return [
            Field(item, f"{self.path}[{number}]", self.error)
            for number, item in enumerate(self.value, start=1)
        ]

    def integer(self, least: int, most: int, default: int | None = None) -> int:
        if not self.given and default is not None:
            return default
        value = self.value
        if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int):
            self._refuse_type(f"a whole number from {least} to {most}")
        if not least <= value <= most:
            self.refuse(f"{quote(value)} is out of range; expected {least} to {most}")
        return value

    def boolean(self) -> bool:
        if self.given and not isinstance(self.value, bool):
            self._refuse_type("true or false")
        return bool(self.value)

    def word(self, read: Callable[[str], _Value], expected: str = "a name") -> _Value:
        if not isinstance(self.value, str):
            self._refuse_type(expected)
        try:
            return read(self.value)
        except UnknownNameError as error:
            self.refuse(str(error))

    def words(self, read: Callable[[str], _Value], most: int = _LONGEST_LIST) -> list[_Value]:
        return read_each(lambda item: item.word(read), self.items(most))

    def version(self, newest: int) -> None:
        if self.integer(1, 10**9, default=newest) > newest:
            self.refuse(f"{self.value} is from a newer Stockfinch; this one reads up to {newest}")

    def _child(self, key: str, value: object) -> "Field":
        return Field(value, f"{self.path}.{key}" if self.path else key, self.error)

    def _refuse_type(self, expected: str) -> NoReturn:
        if not self.given:
            self.refuse(f"is missing; expected {expected}")
        if isinstance(self.value, Mapping | list | tuple):
            found = "a table" if isinstance(self.value, Mapping) else "a list"
        else:
            found = quote(self.value)
        is_quoted_number = isinstance(self.value, str) and self.value.isdecimal()
        hint = "; write a number without quotes" * is_quoted_number
        self.refuse(f"expected {expected}, not {found}{hint}")
