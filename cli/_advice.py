"""The best few whole turns, and how one differs from the best. Hints and ``analyze`` share it."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Table
from rich.text import Text

from stockfinch.cli._play_table import CATEGORY_NAMES
from stockfinch.cli._screen import words
from stockfinch.engine import Game, line_text
from stockfinch.search import Limit, Line, Searcher
from stockfinch.search._opening_value import value_opening

_NOISE_ERRORS = 2


def beside_best(
    searcher: Searcher, game: Game, limit: Limit, ranked: Sequence[Line], moves: Sequence[str]
) -> tuple[Line, Line]:
    """The best line and the one that starts with a move, or is a whole opening, valued alike."""
    best = ranked[0]
    for line in ranked:
        if set(moves) == set(line.pv if game.in_setup else [line.move]):
            return best, line
    if game.in_setup:
        view = game.view(game.to_move or 1)
        ours, theirs = (value_opening(searcher, view, pv, limit) for pv in (best.pv, moves))
        return ours, theirs
    pair = searcher.search(game, limit, moves=[best.move, moves[0]], multipv=2).lines
    by_move = {line.move: line for line in pair}
    return by_move[best.move], by_move[moves[0]]


def ranking(
    game: Game, lines: Sequence[Line], marks: Sequence[str], *, tokens: bool = False
) -> Table:
    table = Table(box=None, header_style="heading", pad_edge=False)
    for heading in ("", "Win", "Margin", "Score"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Keep" if game.in_setup else "Turn", overflow="fold")
    for mark, line in zip(marks, lines, strict=False):
        sentence = words(line_text(game, line.pv))
        if tokens and not game.in_setup:
            sentence.append(f" [{line.move}]", "dim")
        figures = f"{line.win:.0%}", f"{line.margin:+z.1f}", f"{line.score:.0f}"
        table.add_row(Text(mark, "heading"), *figures, sentence)
    return table


def comparison(game: Game, best: Line, other: Line) -> Group:
    if other is best:
        return Group(words(f"This is the best: {line_text(game, best.pv)}", "bold"))
    title = words(f"Compared with the best: {line_text(game, other.pv)}", "bold")
    noise = _NOISE_ERRORS * max(best.error, other.error)
    is_close = not game.in_setup and abs(best.margin - other.margin) < noise
    note = f"The margins differ by less than the search's noise of {noise:.1f} points."
    return Group(title, expectations(best, other, "This"), *[note] * is_close)


def expectations(best: Line, other: Line, other_name: str) -> Table:
    """Expected final points by category, which says why one line is better."""
    table = Table(box=None, header_style="heading", pad_edge=False)
    table.add_column("Expected at the end")
    for heading in ("Best", other_name, "Change"):
        table.add_column(heading, justify="right")
    rows = [
        (name, best.categories[key], other.categories[key]) for key, name in CATEGORY_NAMES.items()
    ]
    rows += [("Score", best.score, other.score), ("Margin", best.margin, other.margin)]
    rows += [("Win chance, %", 100 * best.win, 100 * other.win)]
    for name, first, second in rows:
        style = "" if name in CATEGORY_NAMES.values() else "bold"
        table.add_row(
            name, f"{first:z.1f}", f"{second:z.1f}", f"{second - first:+z.1f}", style=style
        )
    return table
