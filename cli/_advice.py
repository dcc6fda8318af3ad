"""The best few whole turns, and how one differs from the best. Hints and ``analyze`` share it."""

import dataclasses
import itertools
import time
from collections.abc import Sequence

from rich.console import Group
from rich.table import Table
from rich.text import Text

from stockfinch.cli._play_table import CATEGORY_NAMES
from stockfinch.cli._screen import words
from stockfinch.engine import BONUS_CARDS, Game, line_text, parse_move
from stockfinch.search import Analysis, Limit, Line, Searcher

_OPENING_NODES = 6000
_OPENING_SHORTLIST = 12
_NOISE_ERRORS = 2


def ranked_lines(searcher: Searcher, game: Game, limit: Limit, count: int) -> Analysis:
    """At setup each line is a whole keep, since its parts may be given up in any order."""
    if not game.in_setup or _is_bonus_due(game):
        return searcher.search(game, limit, multipv=count)
    started = time.perf_counter()
    searcher.search(game, Limit(nodes=1))  # refuses what cannot be searched
    glances = [_value_keep(searcher, game, keep, Limit(nodes=1)) for keep in _keeps(game)]
    glances.sort(key=lambda glance: -max(line.margin for line in glance.lines))
    shortlist = [glance.lines[0].pv[:-1] for glance in glances[: max(count, _OPENING_SHORTLIST)]]
    share = _share(limit, len(shortlist), time.perf_counter() - started)
    looks = [_value_keep(searcher, game, keep, share) for keep in shortlist]
    lines = sorted((line for look in looks for line in look.lines), key=lambda line: -line.margin)
    nodes = sum(look.nodes for look in looks)
    return Analysis(tuple(lines[:count]), nodes, time.perf_counter() - started)


def beside_best(
    searcher: Searcher, game: Game, limit: Limit, ranked: Sequence[Line], moves: Sequence[str]
) -> tuple[Line, Line]:
    """The best line and the one that starts with a move, or is a whole opening, valued alike."""
    best = ranked[0]
    for line in ranked:
        if set(moves) == set(line.pv if game.in_setup else [line.move]):
            return best, line
    if game.in_setup:
        look = _value_keep(searcher, game, moves[:-1], _share(limit, _OPENING_SHORTLIST, 0.0))
        return best, next(line for line in look.lines if line.pv[-1] == moves[-1])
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


def _is_bonus_due(game: Game) -> bool:
    return all(parse_move(token).card in BONUS_CARDS for token in game.legal_moves())


def _keeps(game: Game) -> list[tuple[str, ...]]:
    """Each set of birds and food that the seat could still give up."""
    trial, count = game.view(game.to_move or 1), 0
    things = trial.legal_moves()
    while not _is_bonus_due(trial):
        trial.push(trial.legal_moves()[0])
        count += 1
    return list(itertools.combinations(things, count))


def _value_keep(searcher: Searcher, game: Game, given_up: Sequence[str], limit: Limit) -> Analysis:
    """A line for each bonus card. Every keep is searched from one seed, and so meets like luck."""
    trial = game.view(game.to_move or 1)
    for token in given_up:
        trial.push(token)
    searcher.new_game()
    analysis = searcher.search(trial, limit, multipv=2)
    wholes = [((*given_up, line.move), line) for line in analysis.lines]
    lines = tuple(dataclasses.replace(line, move=pv[0], pv=pv) for pv, line in wholes)
    return dataclasses.replace(analysis, lines=lines)


def _share(limit: Limit, parts: int, seconds_spent: float) -> Limit:
    nodes = _OPENING_NODES if limit.is_default else limit.nodes
    seconds = limit.movetime and max(0.0, limit.movetime - seconds_spent) / parts
    return Limit(nodes=nodes and max(1, nodes // parts), movetime=seconds)
