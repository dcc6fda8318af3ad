"""What a search is asked, and what it answers."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from stockfinch.engine import InputError

MAX_NODES = 10**15
MAX_SECONDS = 10**9


@dataclass(frozen=True)
class Limit:
    """How long to think. Times are in seconds. With nothing set, the searcher's default applies."""

    nodes: int | None = None  # simulations for this decision
    movetime: float | None = None  # for this decision
    time: float | None = None  # on the deciding seat's clock
    increment: float = 0.0  # added at the start of each of its turns
    turns_to_go: int | None = None  # that ``time`` must last for, this one included
    infinite: bool = False  # until stopped

    def __post_init__(self) -> None:
        for name in ("nodes", "turns_to_go"):
            count = getattr(self, name)
            if count is not None and not (isinstance(count, int) and 1 <= count <= MAX_NODES):
                raise InputError(f"{name} must be a whole number from 1 to {MAX_NODES}")
        for name in ("movetime", "time", "increment"):
            seconds = getattr(self, name)
            if seconds is not None and not (math.isfinite(seconds) and 0 <= seconds <= MAX_SECONDS):
                raise InputError(f"{name} must be from 0 to {MAX_SECONDS} seconds")

    @property
    def is_default(self) -> bool:
        return (self.nodes, self.movetime, self.time) == (None, None, None) and not self.infinite


@dataclass(frozen=True)
class Evaluation:
    """What one seat can expect at the end of the game."""

    win: float  # chance, from 0 to 1; a shared win counts as its share
    margin: float  # points ahead of the best opponent
    score: float
    categories: Mapping[str, float]  # ``score`` split into birds, bonus, goals, eggs, and so on


@dataclass(frozen=True)
class Line(Evaluation):
    """A move, valued for the seat that makes it."""

    move: str
    pv: tuple[str, ...]  # the move, and that seat's likely decisions in the rest of the turn
    visits: int
    error: float  # the standard error of this line's margin less the best line's


@dataclass(frozen=True)
class Analysis:
    """The lines of a search, best first."""

    lines: tuple[Line, ...]
    nodes: int
    seconds: float

    @property
    def best(self) -> str:
        return self.lines[0].move
