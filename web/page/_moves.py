"""Moving a session on. People are asked only where there is something to say."""

import secrets
import threading
from collections.abc import Sequence

from stockfinch.engine import Game, IllegalMoveError
from stockfinch.engine.internal import UNKNOWN, automatic_move
from stockfinch.search import Limit, Searcher
from stockfinch.web.page._session import Session

_TURN_SECONDS = 1.0
_ASIDE_SECONDS = 0.2  # for a decision in someone else's turn


def fresh_seed() -> int:
    return secrets.randbits(53)


def cards_held(game: Game, seat: int) -> list[str]:
    player = game.position()["players"][seat - 1]
    return [*player["hand"], *player["bonus"]]


def _draws_unseen(session: Session, game: Game, seat: int) -> bool:
    if session.mode == "table":
        return session.seats[seat - 1].role == "opponent"
    return UNKNOWN in cards_held(game, seat)


def bot_to_move(session: Session, game: Game) -> bool:
    return game.to_move is not None and session.seats[game.to_move - 1].role == "bot"


def unasked_move(session: Session, game: Game) -> str | None:
    """The move to make without asking, if there is one."""
    task = game.task
    if task is None or task.name == "action":
        return None
    if game.chance:
        is_private = task.name in ("deal-hand", "deal-bonus", "deal-discard")
        is_unseen = task.name == "deal-tuck" or (
            is_private and _draws_unseen(session, game, task.seat)
        )
        return "deal:?" if is_unseen and "deal:?" in game.legal_moves() else None
    moves = game.legal_moves()
    if task.name == "opening":
        is_secret = "keep:?" in moves and set(cards_held(game, task.seat)) == {UNKNOWN}
        return "keep:?" if is_secret else None
    if session.asks_all and not bot_to_move(session, game):
        return moves[0] if len(moves) == 1 else None
    return automatic_move(game)


def settled(session: Session) -> Session:
    game = session.game.copy()
    while token := unasked_move(session, game):
        game.push(token)
    return session.with_game(game)


def after(session: Session, tokens: Sequence[str]) -> Session:
    """Make all of these moves, or none, and then the automatic ones."""
    game = session.game.copy()
    for token in tokens:
        game.push(token)
    return settled(session.with_game(game))


def after_own_moves(session: Session, tokens: Sequence[str], viewer: int | None) -> Session:
    """As ``after``, but a refusal is worded from the viewer's knowledge, and so tells no secret."""
    if viewer is not None:
        view = session.game.view(viewer)
        for token in tokens:
            if view.to_move != viewer:
                raise IllegalMoveError(f"{session.names[viewer - 1]} cannot move now")
            view.push(token)
    return after(session, tokens)


def after_bot_turn(session: Session, stop: threading.Event) -> Session:
    """Let the bot that is to move decide until its turn ends or another seat is asked."""
    game, seat = session.game.copy(), session.game.to_move
    if seat is None or not bot_to_move(session, game):
        return session
    searcher = Searcher(level=session.seats[seat - 1].level, seed=fresh_seed())
    seconds = _TURN_SECONDS if game.in_setup or game.turn == seat else _ASIDE_SECONDS
    while True:
        analysis = searcher.search(game, Limit(time=seconds, turns_to_go=1), stop=stop)
        seconds = max(0.0, seconds - analysis.seconds)
        game.push(analysis.best)
        while token := unasked_move(session, game):
            game.push(token)
        if game.to_move != seat or (game.task and game.task.name == "action"):
            return session.with_game(game)


def is_a_stop(session: Session, game: Game) -> bool:
    """Whether a question starts here. An opening is one question, though it is six moves."""
    if game.in_setup and game.to_move:
        gave_up = game.position()["players"][game.to_move - 1].get("gave_up", [])
        if set(gave_up) - {UNKNOWN}:
            return False
    return unasked_move(session, game) is None
