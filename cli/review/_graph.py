"""A review's graph in block characters: win chances, and the margins of the graded seats."""

import math
import sys
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from stockfinch.cli._advice import percent
from stockfinch.search import Review
from stockfinch.search.internal import WinChances

_WIDTH = 60
_WIN_ROWS, _MARGIN_ROWS = 2, 3  # for each seat
_BLOCKS, _PLAIN_BLOCKS = " ▁▂▃▄▅▆▇█", " ___ooo##"
_LEAST_MARGIN_RANGE = 6  # points, so that a level game looks level
_FAULT_MARKS = {"mistake": "m", "blunder": "B"}
_OWN_OPINIONS = "Each graded seat is judged from its own cards, so the chances need not add up."


def graph(review: Review, names: Sequence[str]) -> Iterator[RenderableType]:
    # Counted back from the end, so that the result is always shown.
    points = review.graph[:: -math.ceil(len(review.graph) / _WIDTH)][::-1]
    graded = [seat.seat for seat in review.seats if any(seat.grades.values())]
    grid = Table.grid(padding=(0, 1))
    grid.add_column(overflow="fold")
    grid.add_column(no_wrap=True, min_width=len(points))
    grid.add_column(no_wrap=True, justify="right")

    grid.add_row("Chance", "to win, turn by turn", style="heading")
    below = "\n" * (_WIN_ROWS - 1)
    for seat, name in enumerate(names):
        wins = [point.win[seat] for point in points]
        grid.add_row(below + name, _band(wins, _WIN_ROWS), below + percent(wins[-1]))

    if graded:
        grid.add_row("Margin", "lowest to highest; m is a mistake, B a blunder", style="heading")
    below = "\n" * (_MARGIN_ROWS - 1)
    for seat in graded:
        margins = [point.margin[seat - 1] for point in points]
        low = math.floor(min(margins))
        high = max(math.ceil(max(margins)), low + _LEAST_MARGIN_RANGE)
        band = _band([(margin - low) / (high - low) for margin in margins], _MARGIN_ROWS)
        grid.add_row(below + names[seat - 1], band, f"{high:+}{below}{low:+}")
        if (marks := _fault_marks(review, seat, points)).strip():
            grid.add_row("", marks, style="problem")

    rounds = [point.round for point in points]
    starts = (
        str(now) if now != last else " " for last, now in zip([0, *rounds], rounds, strict=False)
    )
    grid.add_row("Round", "".join(starts), style="dim")
    yield grid
    if len(graded) > 1:
        yield Text(_OWN_OPINIONS, "dim")


def _band(shares: Sequence[float], rows: int) -> str:
    """A column for each share, from 0 to 1."""
    blocks = _BLOCKS if (sys.stdout.encoding or "").lower().startswith("utf") else _PLAIN_BLOCKS
    steps = len(blocks) - 1
    heights = [max(1, round(share * steps * rows)) for share in shares]
    return "\n".join(
        "".join(blocks[min(steps, max(0, height - row * steps))] for height in heights)
        for row in reversed(range(rows))
    )


def _fault_marks(review: Review, seat: int, points: Sequence[WinChances]) -> str:
    """Each stands beneath the first column that shows its cost."""
    marks = [" "] * len(points)
    for fault in sorted(review.decisions, key=lambda decision: decision.loss):
        if fault.seat == seat and fault.grade in _FAULT_MARKS:
            earlier = sum((p.segment, p.index) <= (fault.segment, fault.index) for p in points)
            marks[min(earlier, len(points) - 1)] = _FAULT_MARKS[fault.grade]
    return "".join(marks)
