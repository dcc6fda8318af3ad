"""Reads the tables in ``data/``, and refuses a cell that its column cannot hold."""

import csv
import functools
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "data"

# Turns a cell into its value, or raises ``ValueError``.
Reader = Callable[[str], Any]


class CatalogueError(ValueError):
    """A line of a table is wrong. The message names the table, the line and the column."""


def read_table(name: str) -> Iterator[dict[str, str]]:
    with (DATA / name).open(encoding="utf-8", newline="") as table:
        lines = filter(None, csv.reader(table))
        columns = next(lines)
        for cells in lines:
            if len(cells) != len(columns):
                raise CatalogueError(f"{name}: {cells[0]}: needs {len(columns)} cells")
            yield dict(zip(columns, cells, strict=True))


def read_cells(table: str, row: Mapping[str, str], readers: Mapping[str, Reader]) -> dict[str, Any]:
    values = {}
    for column, read in readers.items():
        try:
            values[column] = read(row[column])
        except ValueError as error:
            raise CatalogueError(
                f"{table}: {next(iter(row.values()))}: {column}: {error}"
            ) from None
    return values


def one_of(*allowed: str) -> Reader:
    @functools.cache
    def read(cell: str) -> str:
        if cell not in allowed:
            raise ValueError(f"{cell!r} is not one of {', '.join(filter(None, allowed)) or 'none'}")
        return cell

    return read


def some_of(allowed: Collection[str], separator: str | None) -> Reader:
    """Different words. With None as the separator they are spaced, and there may be none."""
    read_word = one_of(*allowed)

    @functools.cache
    def read(cell: str) -> tuple[str, ...]:
        words = tuple(map(read_word, cell.split(separator)))
        if len(set(words)) < len(words):
            raise ValueError(f"{cell!r} repeats a word")
        return words

    return read


def number(least: int, most: int) -> Reader:
    @functools.cache
    def read(cell: str) -> int:
        if not (cell.isdecimal() and least <= int(cell) <= most):
            raise ValueError(f"{cell!r} is not a number from {least} to {most}")
        return int(cell)

    return read


def digits(length: int) -> Reader:
    def read(cell: str) -> tuple[int, ...]:
        if not (cell.isdecimal() and len(cell) == length):
            raise ValueError(f"{cell!r} is not {length} digits")
        return tuple(map(int, cell))

    return read
