"""One seat's moves in one turn: what was really played, and when two lines are the same turn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stockfinch.engine import Game, parse_move

# These name nothing, so only their place in a line says which power they answer.
_YES_AND_NO = ("use", "skip")


class Stretch(NamedTuple):
    """Moves that a seat made with no news between them: no card, roll or rival's decision."""

    view: Game  # as the seat knew it before the first
    moves: tuple[str, ...]


def stretches(view: Game, tokens: Iterable[str]) -> tuple[list[Stretch], bool]:
    """The deciding seat's part in the rest of this turn, and whether ``tokens`` reach its end.

    ``tokens`` are a record's, with chance and the other seats' decisions. An opening is a turn.
    """
    game, seat = view.copy(), view.to_move
    found: list[Stretch] = []
    has_news = True
    for token in tokens:
        if seat and game.to_move == seat:
            before, moves = Stretch(game.view(seat), ()) if has_news else found.pop()
            found.append(Stretch(before, (*moves, parse_move(token).token)))
        has_news = game.to_move != seat
        game.push(token)
        if _has_ended(view, game):
            return found, True
    return found, False


def before_news(view: Game, moves: Iterable[str]) -> tuple[str, ...]:
    """The start of one seat's line, as far as it can be played before any news."""
    game = view.copy()
    made: list[str] = []
    for token in moves:
        if made and (game.to_move != view.to_move or _has_ended(view, game)):
            break
        game.push(token)
        made.append(parse_move(token).token)
    return tuple(made)


def is_same_turn(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two lines from one position make the same moves, in whatever order."""
    return _unordered(one) == _unordered(other)


def is_start_of(view: Game, moves: Sequence[str], line: Sequence[str]) -> bool:
    """Whether ``moves`` begin a line, or begin another order of it that ends the same."""
    planned = before_news(view, line)
    rest = list(planned)
    for move in moves:
        if move not in rest:
            return False
        rest.remove(move)
    return _end_of(view, [*moves, *rest]) == _end_of(view, planned)


def _end_of(view: Game, moves: Iterable[str]) -> Game | None:
    game = view.copy()
    for token in moves:
        if game.to_move != view.to_move or token not in game.legal_moves():
            return None
        game.push(token)
    return game


def _unordered(line: Sequence[str]) -> list[tuple[str, int]]:
    return sorted((token, at if token in _YES_AND_NO else 0) for at, token in enumerate(line))


def _has_ended(start: Game, now: Game) -> bool:
    if start.in_setup:
        return now.to_move != start.to_move or not now.in_setup
    # A view must be shown a rival's bonus cards to go on, of which a whole record says nothing.
    is_stopped = now.task is None or now.task.name == "action" or now.chance == "reveal"
    return is_stopped or now.round != start.round
