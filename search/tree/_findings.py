"""All that one search can be asked, and all that it finds. ``Analysis`` is the public part."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from stockfinch.search._types import Analysis, Line


@dataclass(frozen=True)
class Request:
    moves: Iterable[str] | None = None
    multipv: int = 1
    any_first_player: bool = False
    # Runs of moves with no news between them, or whole openings. Each gets a line as well.
    compared: Sequence[Sequence[str]] = ()


class Placed(NamedTuple):
    """A line, and where its plan stands, from 0. Lines with one place have the same end."""

    place: int
    line: Line


@dataclass(frozen=True)
class Findings:
    lines: tuple[Placed, ...]
    compared: tuple[Placed, ...]
    nodes: int
    seconds: float

    @property
    def analysis(self) -> Analysis:
        return Analysis(tuple(line for _, line in self.lines), self.nodes, self.seconds)
