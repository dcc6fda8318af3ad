"""Advice for a person: the best few turns, each once, and any others where they rank among them.

One search values them all on the same worlds, so all the numbers of an ``Advice`` agree.
"""

import dataclasses
import math
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from stockfinch.engine import Game, InputError, line_text
from stockfinch.search._searcher import Searcher
from stockfinch.search._setups import deciding_view, missing_parts
from stockfinch.search._turns import Stretch, before_news, is_same_turn, stretches
from stockfinch.search._types import Limit, Line
from stockfinch.search.review._pace import scaled
from stockfinch.search.tree._findings import Findings, Placed, Request, Sampling
from stockfinch.search.tree._lines import evaluation_of
from stockfinch.search.tree._root import root_of

NOISE_ERRORS = 2  # a gap of fewer standard errors may be the search's own luck
_INTERVAL_ERRORS = 2.0  # in half of a 95% interval; benchmarks/coverage.py checks that it holds
# Several first moves can be one turn, such as two eggs or two dice in either order.
_FIRST_MOVES_A_TURN = 3
_LATER_SHARE = 0.25  # of the limit, for the played turn's decisions that followed news


@dataclass(frozen=True, eq=False)
class Row:
    line: Line
    rank: int | None  # in ``Advice.lines``, from 1; None for a line that is not among them
    plan: int  # in ``Sampling.plans``
    planned: Line  # the line as it was simulated, before any later slip of a played turn


@dataclass(frozen=True)
class Advice:
    # The lines are legal here. At an unknown table its goals, feeder and tray are stand-ins, never
    # to be shown.
    view: Game
    lines: tuple[Line, ...]  # the best turns, best first, each with another first move
    rows: tuple[Row, ...]  # what to show: those, the played and the compared, best first
    played: Row | None
    compared: tuple[Row, ...]  # in the order asked
    nodes: int
    seconds: float
    sampling: Sampling | None
    missing: Sequence[str]  # of the goals, feeder and tray, those that are stand-ins in ``view``
    _record: Sequence[str]  # the played turn with its cards and rolls, which its words depend on

    @property
    def best(self) -> Row:
        return next(row for row in self.rows if row.rank == 1)

    @property
    def runner_up(self) -> Row | None:
        return next((row for row in self.rows if row.rank == 2), None)

    @property
    def is_solved(self) -> bool:
        return self.sampling is not None and self.sampling.is_solved

    def error(self, row: Row) -> float:
        """Half of the 95% interval of a row's gap to the best. For the best, that of its lead."""
        if row.rank != 1:
            return _INTERVAL_ERRORS * row.line.error
        if self.runner_up:
            return self.error(self.runner_up)
        return _INTERVAL_ERRORS * self.sampling.lead_error if self.sampling else 0.0

    def is_close(self, row: Row) -> bool:
        """Whether a row and the best are too close to call. For the best, whether any row is."""
        if row.rank == 1:
            return any(self.is_close(other) for other in self.rows if other is not row)
        # As they are shown, so that a reader comes to the same verdict.
        gap = round(self.lines[0].margin, 1) - round(row.line.margin, 1)
        return round(abs(gap), 1) <= round(self.error(row), 1)

    def text(self, row: Row) -> str:
        """A row as a sentence, with no full stop."""
        if row is not self.played:
            return line_text(self.view, row.line.pv)
        text = line_text(self.view, self._record)
        # A refusal has no words of its own, and may be all that tells the turn from another.
        is_unclear = any(text == self.text(other) for other in self.rows if other is not row)
        return text + "; decline the rest" * (is_unclear and row.line.pv[-1] == "skip")


def advise(
    searcher: Searcher,
    game: Game,
    limit: Limit,
    *,
    lines: int,
    played: Iterable[str] = (),
    compared: Iterable[Sequence[str]] = (),
    any_first_player: bool = False,
    stop: threading.Event | None = None,
    on_progress: Callable[[Advice], None] | None = None,
) -> Advice:
    """``played`` is a record's moves from here on; a turn that they do not finish gets no row.

    Each of ``compared`` is a move or several, which the search completes, or a whole opening.
    Each of the ``lines`` is another turn, so there may be fewer than were asked for.
    """
    view, sensible = root_of(deciding_view(game) or game, None, 1)
    starts = [_start(view, moves) for moves in compared]
    record = list(played)
    turn, is_whole = stretches(view, record)
    turn = turn if is_whole else []
    choices = [stretch for stretch in turn[1:] if _has_choice(stretch)]
    slips: list[Findings] = []
    for stretch in choices:
        request = Request(compared=[stretch.moves])
        share = scaled(limit, _LATER_SHARE / len(choices))
        slips.append(searcher._decide(stretch.view, share, request, stop, None))
    if choices and limit.movetime:
        limit = dataclasses.replace(limit, movetime=limit.movetime * (1 - _LATER_SHARE))

    def advice_of(findings: Findings) -> Advice:
        best = _each_turn_once(findings.lines)[:lines]
        table = _Rows(best)
        own = table.add_played(findings.compared[-1], turn, slips) if turn else None
        others = tuple(table.add(placed) for placed in findings.compared[: len(starts)])
        searches = [findings, *slips]
        nodes, seconds = sum(s.nodes for s in searches), sum(s.seconds for s in searches)
        listed = tuple(line for _, line in best)
        rows, sampling, missing = table.in_order(), findings.sampling, missing_parts(game)
        return Advice(view, listed, rows, own, others, nodes, seconds, sampling, missing, record)

    def report(findings: Findings) -> None:
        if on_progress:
            on_progress(advice_of(findings))

    is_main = view.task is not None and view.task.name in ("opening", "action")
    multipv = lines if is_main else max(lines, min(_FIRST_MOVES_A_TURN * lines, len(sensible)))
    request = Request(None, multipv, any_first_player, starts + [s.moves for s in turn[:1]])
    return advice_of(searcher._decide(game, limit, request, stop, report if on_progress else None))


class _Rows:
    """The best lines, and each other line at its place, unless it is one of them."""

    def __init__(self, best: Sequence[Placed]) -> None:
        self._places: dict[Row, float] = {
            Row(line, rank, place, line): place for rank, (place, line) in enumerate(best, start=1)
        }

    def in_order(self) -> tuple[Row, ...]:
        return tuple(sorted(self._places, key=self._places.__getitem__))

    def add(self, placed: Placed) -> Row:
        row = self._find(placed) or Row(placed.line, None, placed.place, placed.line)
        self._places.setdefault(row, placed.place)
        return row

    def add_played(self, start: Placed, turn: Sequence[Stretch], later: Iterable[Findings]) -> Row:
        """The turn is worth what its start was, less what each later decision gave away."""
        moves = tuple(move for stretch in turn for move in stretch.moves)
        line = planned = dataclasses.replace(start.line, pv=moves)
        for findings in later:
            best, made = findings.lines[0].line, findings.compared[0].line
            line = _after_slip(turn[0].view, line, best, made)
        if line is planned and (same := self._find(Placed(start.place, line))):
            row = dataclasses.replace(
                same, line=dataclasses.replace(same.line, move=line.move, pv=moves)
            )
            self._places[row] = self._places.pop(same)
            return row
        row = Row(line, None, start.place, planned)
        ahead = [place for each, place in self._places.items() if _beats(each.line, line)]
        self._places[row] = start.place if line is planned else max([start.place, *ahead]) + 0.5
        return row

    def _find(self, placed: Placed) -> Row | None:
        same_moves = [row for row in self._places if is_same_turn(row.line.pv, placed.line.pv)]
        same_end = [row for row, place in self._places.items() if place == placed.place]
        return next(iter(same_moves + same_end), None)


def _start(view: Game, moves: Sequence[str]) -> tuple[str, ...]:
    start = before_news(view, moves)
    if not start or (view.in_setup and not stretches(view, start)[1]):
        raise InputError("compare a whole opening" if view.in_setup else "name a move to compare")
    return start


def _has_choice(stretch: Stretch) -> bool:
    game = stretch.view.copy()
    for move in stretch.moves:
        if game.sensible_moves() != [move]:
            return True
        game.push(move)
    return False


def _each_turn_once(lines: Iterable[Placed]) -> list[Placed]:
    kept: list[Placed] = []
    for place, line in lines:
        if not any(place == at or is_same_turn(line.pv, other.pv) for at, other in kept):
            kept.append(Placed(place, line))
    return kept


def _after_slip(view: Game, line: Line, best: Line, made: Line) -> Line:
    """A line's value if a later decision is ``made``, where the search had counted on ``best``."""
    gap = best.margin - made.margin
    if gap <= NOISE_ERRORS * made.error:
        return line
    win = line.win * min(1.0, made.win / best.win) if best.win else line.win
    points = [
        own + made.categories[name] - best.categories[name] for name, own in line.categories.items()
    ]
    value = evaluation_of(view, [win, line.margin - gap, sum(points), *points])
    return dataclasses.replace(line, **vars(value), error=math.hypot(line.error, made.error))


def _beats(line: Line, other: Line) -> bool:
    return line.margin > other.margin and line.win >= other.win
