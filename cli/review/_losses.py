"""Insights across games in the terminal, and the reviews that they wait for."""

import dataclasses
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from stockfinch.cli._screen import Screen
from stockfinch.coach.practice import GameLoss, Insights, Library, Share

OUTPUT_VERSION = 1
_BAR = 12  # columns
_LEGEND = (
    "Lost is points of margin a game, and ± its standard error. Decisions leave out the trivial: "
    "those in which no sensible move looks half a point worse than another."
)


def review_waiting(library: Library, nodes: int | None) -> bool:
    """Return whether all were done. Ctrl-C keeps those that were."""
    from tqdm import tqdm  # slow to import, and insights usually open without it

    layout = "Reviewing {desc} {bar} {percentage:3.0f}%, {remaining} left"
    with tqdm(total=1, bar_format=layout, leave=False, disable=None, file=sys.stderr) as bar:

        def advance(done: float, total: int) -> None:
            bar.set_description_str(f"{min(int(done) + 1, total)} of {total}", refresh=False)
            bar.update(done / total - bar.n)

        try:
            library.review(nodes, advance)
        except KeyboardInterrupt:
            return False
    return True


def document(insights: Insights | None) -> dict[str, Any] | None:
    return dataclasses.asdict(insights) if insights else None


def show(
    screen: Screen, insights: Insights, command: Callable[[GameLoss], str], *, over_time: bool
) -> None:
    """``command`` is what reviews one of the games."""
    screen.show(Text(" ".join(insights.sentences), "bold"))
    if over_time and len(insights.periods) > 1:
        screen.show("", _periods(insights))
    screen.show(*_tables(insights), "", Text(_LEGEND, "dim"))
    if insights.worst:
        screen.show("", Text("The costliest games", "heading"))
    for game in insights.worst:
        screen.show_unwrapped(f"{game.loss:5.1f}  {command(game)}")


def _tables(insights: Insights) -> Iterator[RenderableType]:
    yield from ("", _shares("By round", insights.rounds), "", _shares("By kind", insights.kinds))
    if insights.habits:
        table = _table("Wrong actions", "Lost", "Faults")
        for habit in insights.habits:
            table.add_row(habit.text, f"{habit.loss:.1f}", str(habit.faults))
        yield from ("", table)


def _shares(title: str, shares: Sequence[Share]) -> Table:
    table = _table(title, "Lost", "±", "Faults", "Decisions")
    for share in shares:
        counts = str(share.faults), str(share.decisions)
        table.add_row(share.label, f"{share.loss:.1f}", _error(share.error), *counts)
    return table


def _periods(insights: Insights) -> Table:
    table = _table("Over time", "Lost", "±")
    table.add_column(overflow="crop")
    most = max(period.loss for period in insights.periods) or 1
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    for period in insights.periods:
        first, last = period.first, period.last
        label = f"Game {first}" if first == last else f"Games {first}-{last}"
        bar = block * round(_BAR * period.loss / most)
        table.add_row(label, f"{period.loss:.1f}", _error(period.error), bar)
    return table


def _table(title: str, *figures: str) -> Table:
    table = Table(box=None, header_style="heading", pad_edge=False)
    table.add_column(title, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _error(error: float | None) -> str:
    return "-" if error is None else f"{error:.1f}"
