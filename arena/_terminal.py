"""The progress bar and the final table."""

import sys
from pathlib import Path
from typing import Never, cast

from rich import box
from rich.console import Console
from rich.table import Table
from tqdm import tqdm

from stockfinch.arena._lines import Result
from stockfinch.arena._outputs import REPORT_FILE
from stockfinch.arena._settings import Settings, printable
from stockfinch.arena._sprt import SequentialTest
from stockfinch.arena._summary import Summary
from stockfinch.arena._wording import MISSING, conditions, elo, figure, findings, percent
from stockfinch.engine.internal import shell_command

_FORFEITS_SHOWN = 5
_LEADERS_SHOWN = 3
_NAME_WIDTH = 16
_PIPED_WIDTH = 200
_REDRAW_SECONDS = 0.2
_PIPED_REDRAW_SECONDS = 10


class Race:
    """The standing so far, in the few words that fit beside a bar."""

    def __init__(self, settings: Settings, sprt: SequentialTest | None) -> None:
        self._names = [_shorten(label) for label in settings.labels]
        self.sprt = sprt
        self._wins = [0.0] * len(self._names)
        self._seats_filled = [0] * len(self._names)
        self._forfeits = 0

    def add(self, result: Result) -> None:
        self._forfeits += result.fault is not None
        for seat, entrant in enumerate(result.entrants, start=1):
            self._seats_filled[entrant] += 1
            self._wins[entrant] += (seat in result.winners) / len(result.winners)

    def __str__(self) -> str:
        rows = zip(self._names, self._wins, self._seats_filled, strict=True)
        shares = [(name, wins / filled) for name, wins, filled in rows if filled]
        leaders = sorted(shares, key=lambda row: -row[1])[:_LEADERS_SHOWN]
        sprt = self.sprt
        parts = [f"LLR {sprt.llr:+z.2f} ({sprt.lower:+.2f}, {sprt.upper:+.2f})"] if sprt else []
        parts += [f"{name} {share:.1%}" for name, share in leaders]
        return ", ".join(parts + [f"{self._forfeits} forfeited"] * bool(self._forfeits))


def progress_bar(total: int, done: int, race: Race) -> "tqdm[Never]":
    # An SPRT ends when it is decided, which no count of games foretells.
    so_far = (
        "{n_fmt} games in {elapsed}, "
        if race.sprt
        else "{n_fmt}/{total_fmt} |{bar}| {elapsed}<{remaining}  "
    )
    return tqdm(
        total=total,
        initial=done,
        postfix=cast(str, race),  # tqdm turns it into text at each redraw
        bar_format=so_far + "{postfix}",
        mininterval=_REDRAW_SECONDS if sys.stderr.isatty() else _PIPED_REDRAW_SECONDS,
        miniters=1,
        smoothing=0,
        dynamic_ncols=True,
    )


def print_summary(summary: Summary, folder: Path) -> None:
    width = None if sys.stdout.isatty() else _PIPED_WIDTH
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    console.print(conditions(summary), "", sep="\n", soft_wrap=True)
    console.print(_standings_table(summary), "", _categories_table(summary), "", sep="\n")
    lines = ["Intervals are 95%, taken over deals.", *findings(summary)]
    for forfeit in summary.forfeits[:_FORFEITS_SHOWN]:
        lines.append(f"  Game {forfeit.game}, {forfeit.name}, {forfeit.ending}: {forfeit.cause}")
    if summary.forfeits:
        game = summary.forfeits[0].game
        command = shell_command("stockfinch", "tournament", "--out", folder, "--rerun", game)
        lines.append(f"To watch one again: {printable(command)}")
    lines.append(f"Report: {printable(str(folder / REPORT_FILE))}")
    console.print(*lines, sep="\n", soft_wrap=True)


def _standings_table(summary: Summary) -> Table:
    many_seats = summary.settings.seats > 2
    some_sit_out = any(row.games != summary.games for row in summary.standings)
    table = _table(*["Games"] * some_sit_out, "Wins", *["/ even"] * many_seats, "Margin", "Elo")
    for row in summary.standings:
        ratio = f"{row.win_rate.value / summary.even_share:.2f}" if row.win_rate else MISSING
        table.add_row(
            row.name,
            *[f"{row.games:,}"] * some_sit_out,
            percent(row.win_rate),
            *[ratio] * many_seats,
            figure(row.margin, sign="+"),
            elo(row.elo),
        )
    return table


def _categories_table(summary: Summary) -> Table:
    table = _table("Score", *map(str.capitalize, summary.settings.ruleset.categories))
    for row in summary.standings:
        means = (f"{points.value:.1f}" if points else MISSING for points in row.categories.values())
        table.add_row(row.name, figure(row.score), *means)
    return table


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("Bot", overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _shorten(name: str) -> str:
    """Keep the end, which is where two commands or two sets of options differ."""
    return name if len(name) <= _NAME_WIDTH else ".." + name[2 - _NAME_WIDTH :]
