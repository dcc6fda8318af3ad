"""Searches, put into the words and numbers that the page shows."""

import math
import random
import threading
from collections.abc import Sequence

from stockfinch.engine import Game, InputError, line_text
from stockfinch.search import Analysis, Limit, Line, Searcher
from stockfinch.web._scene import Json
from stockfinch.web._stream import Emit

_LINES = 4
_OPENING_LINES = 8


def advise(
    game: Game, seconds: float, moves: Sequence[str] | None, emit: Emit, stop: threading.Event
) -> None:
    """Emit the best lines, or those of ``moves``: a first opinion, and then better ones."""
    searcher = Searcher()
    count = len(moves) if moves else _OPENING_LINES if game.in_setup else _LINES
    count = min(count, len(moves or game.sensible_moves())) or 1
    view = game.view(game.to_move) if game.to_move else game

    def report(analysis: Analysis, done: bool = False) -> None:
        lines = [line_json(view, line) for line in _distinct(analysis.lines, view.in_setup)]
        emit({"lines": lines, "nodes": analysis.nodes, "done": done})

    report(searcher.search(view, Limit(nodes=1), moves=moves, multipv=count))
    limit = Limit(movetime=seconds)
    found = searcher.search(view, limit, moves=moves, multipv=count, stop=stop, on_progress=report)
    report(found, done=True)


def line_json(game: Game, line: Line) -> Json:
    return {
        "move": line.move,
        "moves": _playable(game, line.pv),
        "text": line_text(game, line.pv),
        "win": line.win,
        "margin": line.margin,
        "score": line.score,
        "error": line.error if math.isfinite(line.error) else None,
        "categories": dict(line.categories),
    }


def opening_game(players: int, own: Json, table: Json) -> Game:
    """A setup in which the first seat is to choose. What ``table`` leaves out is dealt."""
    if len(own["hand"]) != 5 or len(own["bonus"]) != 2:
        raise InputError("name five birds and two bonus cards")
    others = [{"hand": 5, "bonus": 2}] * (players - 1)
    game = Game.from_position({**table, "pending": {"setup": True}, "players": [own, *others]})
    dealer = random.Random(0)
    while odds := game.chance_outcomes():
        game.push(dealer.choices(list(odds), list(odds.values()))[0])
    return game


def _distinct(lines: Sequence[Line], as_sets: bool) -> list[Line]:
    """An opening is a set, so lines that start differently may keep the same things."""
    kept: dict[object, Line] = {}
    for line in lines:
        kept.setdefault(frozenset(line.pv) if as_sets else line.move, line)
    return list(kept.values())


def _playable(game: Game, tokens: Sequence[str]) -> list[str]:
    """The start of a line, up to the first chance event or other seat's decision."""
    game, seat, made = game.copy(), game.to_move, []
    for token in tokens:
        if game.to_move != seat or token not in game.legal_moves():
            break
        game.push(token)
        made.append(token)
    return made
