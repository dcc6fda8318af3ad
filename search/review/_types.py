"""What a game review finds.

Anything found has a place: in game number ``segment`` of those reviewed, from 0, after ``index``
moves. ``game.truncated(index)`` is that position.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from stockfinch.search._types import Line

# The least loss, in points, that earns each grade.
FAULTS = {"inaccuracy": 0.5, "mistake": 2.0, "blunder": 5.0}
GRADES = ("best", "good", *FAULTS)


@dataclass(frozen=True)
class GradedDecision:
    """A choice, beside the best one. For an opening, each line's ``pv`` is the whole of it."""

    segment: int
    index: int
    round: int
    seat: int
    moves: tuple[str, ...]  # as played: one token, or those of an opening
    grade: str  # one of GRADES
    loss: float  # points of margin; 0 for ``best`` and ``good``
    error: float  # the standard error of best.margin - played.margin
    played: Line
    best: Line

    @property
    def categories(self) -> dict[str, float]:
        """What the best move would add to each part of the seat's own score."""
        own = self.played.categories
        return {name: points - own[name] for name, points in self.best.categories.items()}


@dataclass(frozen=True)
class Luck:
    """A seat's deal, draw or roll, against the average of what could have come."""

    segment: int
    index: int
    round: int
    seat: int
    moves: tuple[str, ...]  # the chance tokens
    points: float  # of margin; below 0 is bad luck


@dataclass(frozen=True)
class WinChances:
    """One point of the graph: the start of a turn, or where the moves end."""

    segment: int
    index: int
    round: int
    win: tuple[float, ...]  # by seat; each graded seat's is its own opinion
    margin: tuple[float, ...]  # by seat: the expected final lead over its best rival


@dataclass(frozen=True)
class SeatReview:
    """One seat's totals."""

    seat: int
    grades: Mapping[str, int]  # how many decisions got each grade
    ungraded: int  # decisions made with cards that the record does not name
    loss: float  # skill: the points that its decisions gave away
    luck: float  # the points that its deal, draws and rolls were worth
    categories: Mapping[str, float]  # what the best moves would have added to its own score
    mistakes: tuple[GradedDecision, ...]  # its three costliest, worst first


@dataclass(frozen=True)
class Review:
    """``graph``, ``decisions`` and ``luck`` are in the order of play."""

    graph: tuple[WinChances, ...]
    decisions: tuple[GradedDecision, ...]
    luck: tuple[Luck, ...]
    seats: tuple[SeatReview, ...]
    mistakes: tuple[GradedDecision, ...]  # the three costliest of all seats reviewed
    complete: bool  # False if it was stopped
