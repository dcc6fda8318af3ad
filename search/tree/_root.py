"""Checks a search request, and reduces it to what the seat to move may know."""

from collections.abc import Iterable

from stockfinch.engine import Game, InputError
from stockfinch.engine.internal import board_of, move_number


def root_of(game: Game, moves: Iterable[str] | None, multipv: int) -> tuple[Game, list[str]]:
    """The deciding seat's view, and the moves to choose among."""
    seat = game.to_move
    if seat is None:
        cause = "the game is over" if game.is_over else f"chance is due ({game.chance})"
        raise InputError(f"there is nothing to decide: {cause}")
    if not cards_are_known(game, seat):
        raise InputError(f"seat {seat} is to move, but holds unknown cards; name them to search")
    if not isinstance(multipv, int) or multipv < 1:
        raise InputError("multipv must be a whole number, 1 or more")
    view = game.view(seat)
    allowed = view.legal_moves()
    if moves is not None:
        chosen = {move_number(view, token) for token in moves}
        allowed = [token for token in allowed if move_number(view, token) in chosen]
        if not allowed:
            raise InputError("there are no moves to search")
    sensible = [token for token in view.sensible_moves() if token in allowed]
    wasteful = [token for token in allowed if token not in sensible]
    # Wasteful moves are searched only to make up the number of lines asked for.
    return view, sensible + wasteful[: max(0, multipv - len(sensible))]


def without_twins(allowed: list[int], distinct: list[int], lines: int) -> list[int]:
    """Of moves that would do the same, one is searched, unless more lines are wanted."""
    if not set(distinct).issubset(allowed):
        return allowed
    twins = [move for move in allowed if move not in distinct]
    return distinct + twins[: max(0, lines - len(distinct))]


def numbers_of(view: Game, tokens: Iterable[str]) -> list[int]:
    """The core's numbers for a run of moves."""
    game, numbers = view.copy(), []
    for token in tokens:
        numbers.append(move_number(game, token))
        game.push(token)
    return numbers


def cards_are_known(position: Game, seat: int) -> bool:
    return not any(board_of(position).unknown_counts(seat - 1))
