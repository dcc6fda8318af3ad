"""All that one search can be asked, and all that it finds. ``Analysis`` is the public part."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from stockfinch.engine.internal import Board
from stockfinch.search._setups import Tables, table_seed
from stockfinch.search._types import Analysis, Line
from stockfinch.search.net._net import Net

if TYPE_CHECKING:
    from stockfinch.search.tree._replay import Replay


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
class Sampling:
    """How a search sampled its worlds: all that it takes to run them again."""

    view: Board
    tables: Tables | None  # at an unknown table, each world has its own in place of the view
    net: Net
    seed: int
    turns_left: int  # after this one
    horizon: int  # the further turns that the seat plays in a simulation
    worlds: int  # that every plan has run
    plans: Sequence[tuple[int, ...]]  # their moves, by place
    lead_error: float  # the standard error of the best plan's lead over the next, if there is one
    is_solved: bool  # the last turn was worked out, and not simulated

    def replay(self, seat: int, event_kinds: Iterable[int]) -> "Replay":
        from stockfinch.search.tree._replay import Replay  # the engine starts without it

        return Replay(self.net, seat, event_kinds)

    def world(self, number: int) -> tuple[Board, int, int]:
        """Where a world starts, its seed, and its number among the worlds of that seed."""
        if self.tables:
            return self.tables.table(number), table_seed(self.seed, number), 0
        return self.view, self.seed, number


@dataclass(frozen=True)
class Findings:
    lines: tuple[Placed, ...]
    compared: tuple[Placed, ...]
    nodes: int
    seconds: float
    sampling: Sampling | None  # None if the line is the rest of an earlier search's plan

    @property
    def analysis(self) -> Analysis:
        return Analysis(tuple(line for _, line in self.lines), self.nodes, self.seconds)
