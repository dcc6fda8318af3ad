"""The best few whole turns, and how one differs from the best. Hints and ``analyze`` share it."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Table
from rich.text import Text

from stockfinch.cli._screen import words
from stockfinch.cli.play._table import CATEGORY_NAMES
from stockfinch.search import Line
from stockfinch.search.internal import Advice, Row

GAP_NOTE = "Gap is a turn's margin less the best's, or the best's lead, with a 95% interval."


def percent(chance: float) -> str:
    """Rounding must not make a result look sure."""
    text = f"{chance:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < chance < 1 else text


def ranking(
    advice: Advice, marks: Sequence[str], *, is_narrow: bool, tokens: bool = False
) -> Table:
    """``marks`` are by rank. A line from outside the best few stands where it belongs, unmarked."""
    view = advice.view
    table = Table(box=None, header_style="heading", pad_edge=False)
    headings = ("Win", "Gap") if is_narrow else ("Win", "Margin", "Gap", "Score")
    for heading in ("", *headings):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Keep" if view.in_setup else "Turn", overflow="fold")
    for row in advice.rows:
        line = row.line
        sentence = words(advice.text(row))
        if tokens and not view.in_setup:
            sentence.append(f" [{line.move}]", "dim")
        if row is advice.played or row in advice.compared:
            sentence.append(" (played)" if row is advice.played else " (compared)", "bold")
        if row.rank != 1 and advice.is_close(row):
            sentence.append(" (too close to call)", "italic")
        figures = {
            "Win": percent(line.win),
            "Margin": f"{line.margin:+z.1f}",
            "Gap": _gap(advice, row),
            "Score": f"{line.score:z.1f}",
        }
        mark = marks[row.rank - 1] if row.rank else "-"
        table.add_row(Text(mark, "heading"), *(figures[name] for name in headings), sentence)
    return table


def _gap(advice: Advice, row: Row) -> str:
    other = advice.runner_up if row.rank == 1 else advice.best
    if other is None:
        return "-"
    gap = round(row.line.margin, 1) - round(other.line.margin, 1)
    return f"{gap:+z.1f} ±{advice.error(row):.1f}"


def comparison(advice: Advice, row: Row) -> Group:
    best, other, is_played = advice.lines[0], row.line, row is advice.played
    sentence = advice.text(row)
    if row.rank == 1:
        subject = "What was played" if is_played else "This"
        return Group(words(f"{subject} is the best: {sentence}", "bold"))
    subject = "Played, and compared" if is_played else "Compared"
    title = words(f"{subject} with the best: {sentence}", "bold")
    noise, is_close = advice.error(row), advice.is_close(row)
    note = f"The margins differ by no more than the search's noise of {noise:.1f} points."
    table = expectations(best, other, "Played" if is_played else "This")
    return Group(title, table, *[note] * is_close)


def expectations(best: Line, other: Line, other_name: str) -> Table:
    """Expected final points by category, which says why one line is better."""
    table = Table(box=None, header_style="heading", pad_edge=False)
    table.add_column("Expected at the end")
    for heading in ("Best", other_name, "Change"):
        table.add_column(heading, justify="right")
    rows = [
        (CATEGORY_NAMES[key], own, other.categories[key]) for key, own in best.categories.items()
    ]
    rows += [("Score", best.score, other.score), ("Margin", best.margin, other.margin)]
    rows += [("Win chance, %", 100 * best.win, 100 * other.win)]
    for name, first, second in rows:
        style = "" if name in CATEGORY_NAMES.values() else "bold"
        change = round(second, 1) - round(first, 1)  # so that the row adds up as it is shown
        table.add_row(name, f"{first:z.1f}", f"{second:z.1f}", f"{change:+z.1f}", style=style)
    return table
