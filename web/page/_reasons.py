"""Why one turn beats another, as the page shows it."""

import collections
import math
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace

from stockfinch.coach.reasons import Contrast, Reasons, explain
from stockfinch.engine import Game, InputError
from stockfinch.engine.internal import capitalized
from stockfinch.search import GradedDecision, Limit, Searcher
from stockfinch.search.internal import Advice, Row, advise
from stockfinch.web.page._scene import Json
from stockfinch.web.page._stream import Emit

_MOST_KEPT = 64
_NODES_A_TABLE = 2000  # for a reviewed mistake, shared among the seats
_SECOND_LOOK = "This is a second search, so its gap may differ from the review's."
_SECOND_THOUGHTS = "A second search ranks the played turn first, so the review's verdict is unsure."


class KeptAdvice:
    """The latest finished searches, each under a ticket that only its asker knows.

    Reasons come from the very search that is on the screen, so their numbers agree with it.
    """

    def __init__(self) -> None:
        self._kept: collections.OrderedDict[str, Advice] = collections.OrderedDict()
        self._lock = threading.Lock()

    def keep(self, ticket: str | None, advice: Advice) -> None:
        if ticket is None:
            return
        with self._lock:
            self._kept[ticket] = advice
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)

    def get(self, ticket: str) -> Advice:
        if (advice := self._kept.get(ticket)) is None:
            raise InputError("the server no longer has this advice")
        return advice


def explain_line(advice: Advice, line: int, emit: Emit, stop: threading.Event) -> None:
    """``line`` counts the advice's rows from 0."""
    if line >= len(advice.rows):
        raise InputError(f"this advice has no line {line}")
    emit(_answer(explain(advice, advice.rows[line])))


def explain_mistake(game: Game, mistake: GradedDecision, emit: Emit, stop: threading.Event) -> None:
    """A review keeps no simulations, so the place is searched again. ``game`` stands there."""
    if game.to_move != mistake.seat:
        raise InputError("the game has no such decision")
    searcher, limit = Searcher(seed=len(game.moves)), Limit(nodes=_NODES_A_TABLE // game.players)
    turns = [mistake.best.pv, mistake.played.pv]
    advice = advise(searcher, game, limit, lines=1, compared=turns, stop=stop)
    if stop.is_set():
        return
    better, played = advice.compared
    if better is played:
        raise InputError("a second search finds that the two turns come to the same")
    first, second = sorted((better, played), key=advice.rows.index)
    answer = _answer(explain(_between(advice, first, second)))
    emit(answer | {"note": _SECOND_LOOK if first is better else _SECOND_THOUGHTS})


def _between(advice: Advice, first: Row, second: Row) -> Advice:
    """Only these two turns, though the search may have found a third that it likes more."""
    error = math.hypot(*(row.line.error for row in (first, second) if row is not advice.best))
    rows = replace(first, rank=1), replace(second, rank=2, line=replace(second.line, error=error))
    return replace(advice, lines=tuple(row.line for row in rows), rows=rows, compared=())


def _answer(reasons: Reasons | None) -> Json:
    if reasons is None:
        raise InputError("there is only one way to play this, so there is nothing to compare")
    return reasons_json(reasons)


def reasons_json(reasons: Reasons) -> Json:
    """Chances are rounded here, as the sentences round them."""
    parts = [
        {
            "label": capitalized(part.label),
            "note": _with_minus(part.note),
            "points": part.points,
            "error": finite(part.error),
        }
        for part in reasons.parts
    ]
    return {
        "best": reasons.best,
        "other": reasons.other,
        "text": _with_minus(reasons.text),
        "gap": {"points": reasons.gap, "error": finite(reasons.error)},
        "parts": parts,
        "tables": [table for table in _tables(reasons) if table["rows"]],
        "basis": f"The parts are from {reasons.worlds} simulations of each turn, and what follows "
        f"from {reasons.games} games played to the end. ± is a 95% interval of the difference.",
    }


def finite(error: float | None) -> float | None:
    """JSON has no infinity, which is the error of a line that has not been simulated."""
    return round(error, 1) if error is not None and math.isfinite(error) else None


def _with_minus(text: str) -> str:
    return re.sub(r"(?<![^( ])-(?=\d)", "\N{MINUS SIGN}", text)


def _tables(reasons: Reasons) -> Iterator[Json]:
    def table(title: str, rows: list[Json]) -> Json:
        return {"headings": [title, "Best", "Other", ""], "rows": rows}

    def row(label: str, cells: Sequence[object], note: str = "") -> Json:
        return {"label": capitalized(label), "note": note, "cells": cells}

    races = reasons.races
    green = [row(race.label, _chances(race.chance), race.counts) for race in races if race.chance]
    blue = [row(race.label, _means(race.points), race.counts) for race in races if not race.chance]
    rivals = [row(race.label, _means(race.rival_points)) for race in races]
    yield table("Chance of first place", green)
    yield table("Points in the goals", blue)
    turns = [row(own.label, [_likely(own.best), _likely(own.other)]) for own in reasons.next_turns]
    yield {"headings": ["What follows", "Best", "Other"], "rows": turns}
    yield table("The top rival's points", rivals)
    yield table("A rival soon draws", [row(t.bird, _chances(t.chance)) for t in reasons.taken])


def _chances(chance: Contrast) -> list[str]:
    return [f"{chance.best:.0%}", f"{chance.other:.0%}", f"±{chance.error:.0%}"]


def _means(points: Contrast) -> list[str]:
    return [f"{points.best:.1f}", f"{points.other:.1f}", f"±{points.error:.1f}"]


def _likely(actions: Sequence[tuple[str, float]]) -> list[str]:
    return [f"{share:.0%} {action}" for action, share in actions]
