"""Searches, put into the words and numbers that the page shows."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stockfinch.engine import Game, InputError, line_text, parse_move
from stockfinch.search import Limit, Line, Searcher
from stockfinch.search.internal import Advice, Row, advise, before_news
from stockfinch.web.page._reasons import finite
from stockfinch.web.page._scene import Json
from stockfinch.web.page._stream import Emit

_LINES = 4
_OPENING_LINES = 8


@dataclass(frozen=True)
class Consultation:
    """A position to advise on, and what to rank beside its best turns."""

    game: Game
    seconds: float
    keep: Callable[[Advice], None]  # is given the finished advice, for its reasons
    compared: Sequence[str] = ()  # first moves
    played: Sequence[str] = ()  # the record from here on
    any_first_player: bool = False

    def __call__(self, emit: Emit, stop: threading.Event) -> None:
        """Emit a first opinion at once, and then better ones."""
        searcher = Searcher()

        def report(advice: Advice, done: bool = False) -> None:
            lines = [self._row_json(advice, row) for row in advice.rows]
            emit({"lines": lines, "nodes": advice.nodes, "solved": advice.is_solved, "done": done})

        for limit in (Limit(nodes=1), Limit(movetime=self.seconds)):
            advice = advise(
                searcher,
                self.game,
                limit,
                lines=_OPENING_LINES if self.game.in_setup else _LINES,
                played=self.played,
                compared=[[move] for move in self.compared],
                any_first_player=self.any_first_player,
                stop=stop,
                on_progress=report if limit.movetime else None,
            )
            if limit.movetime and not stop.is_set():
                self.keep(advice)
            report(advice, done=limit.movetime is not None)

    def _row_json(self, advice: Advice, row: Row) -> Json:
        line = row.line
        moves = map(parse_move, line.pv)
        is_opening = advice.view.in_setup
        asked = zip(self.compared, advice.compared, strict=True)
        return line_json(advice.view, line) | {
            "text": advice.text(row),
            # No move can be made at a table that is still to be dealt.
            "moves": before_news(advice.view, line.pv) if self.game.to_move else [],
            "gives_up": [move.card or move.foods[0] for move in moves] if is_opening else None,
            "rank": row.rank,
            "played": row is advice.played,
            "compared": [move for move, own in asked if own is row],
            "margin": round(line.margin, 1),  # here, so that it rounds as the gaps do
            "gap": _gap_json(advice, row),
        }


def _gap_json(advice: Advice, row: Row) -> Json | None:
    """A line's margin less the best's, or the best's less that of the line ``against`` it."""
    others = [each for each in advice.rows if each is not row]
    if not others:
        return None
    other = (advice.runner_up or others[0]) if row is advice.best else advice.best
    return {
        "against": advice.rows.index(other),
        "points": round(round(row.line.margin, 1) - round(other.line.margin, 1), 1),
        "error": finite(advice.error(other if row is advice.best else row)),
        "close": advice.is_close(row),
    }


def line_json(game: Game, line: Line) -> Json:
    return {
        "move": line.move,
        "text": line_text(game, line.pv),
        "win": line.win,
        "margin": line.margin,
        "score": line.score,
        "categories": dict(line.categories),
    }


def opening_game(players: int, own: Json, table: Json, place: int | None) -> Game:
    """A setup in which the first seat chooses, and plays in that ``place`` of the turn order."""
    if len(own["hand"]) != 5 or len(own["bonus"]) != 2:
        raise InputError("name five birds and two bonus cards")
    if place is not None and place > players:
        raise InputError(f"nobody plays in place {place} of {players}")
    order = {"to_move": 1, "first_player": (1 - (place or 1)) % players + 1}
    others = [{"hand": 5, "bonus": 2}] * (players - 1)
    setup = {"pending": {"setup": True}, "players": [own, *others]}
    return Game.from_position(table | order | setup)
