"""Moving a session on, and back. People are asked only where there is something to say."""

import secrets
import threading
from collections.abc import Sequence
from dataclasses import replace

from stockfinch.engine import Game, IllegalMoveError, parse_move
from stockfinch.engine._terms import UNKNOWN
from stockfinch.search import Limit, Searcher
from stockfinch.web._session import Session

# Not a token of the engine, whose discard pile names every card.
UNSEEN_DISCARD = "discard:?"

_TURN_SECONDS = 1.0
_ASIDE_SECONDS = 0.2  # for a decision in someone else's turn


def fresh_seed() -> int:
    return secrets.randbits(53)


def is_watched(session: Session, game: Game, seat: int) -> bool:
    """Whether the cards that this seat draws stay unknown."""
    if session.mode == "table":
        return session.seats[seat - 1].role == "opponent"
    return any(game._board.unknown_counts(seat - 1))


def bot_to_move(session: Session, game: Game) -> bool:
    return game.to_move is not None and session.seats[game.to_move - 1].role == "bot"


def automatic_move(session: Session, game: Game) -> str | None:
    """The move to make without asking, if there is one."""
    task = game.task
    if task is None or task.name == "action":
        return None
    if game.chance:
        is_private = task.name in ("deal-hand", "deal-bonus")
        is_unseen = task.name == "deal-tuck" or (
            is_private and is_watched(session, game, task.seat)
        )
        return "deal:?" if is_unseen and "deal:?" in game.legal_moves() else None
    is_asked_all = session.asks_all and not bot_to_move(session, game)
    moves = game.legal_moves() if is_asked_all else game.sensible_moves()
    if "keep:?" in moves:
        return "keep:?"
    return moves[0] if len(moves) == 1 else None


def settled(session: Session) -> Session:
    game = session.game.copy()
    while token := automatic_move(session, game):
        game.push(token)
    return session.with_game(game)


def after(session: Session, tokens: Sequence[str]) -> Session:
    """Make all of these moves, or none, and then the automatic ones."""
    if UNSEEN_DISCARD in tokens:
        game = _after_unseen_discards(session.game, tokens)
        return settled(session.continued(game, "unseen-discard"))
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
        while token := automatic_move(session, game):
            game.push(token)
        if game.to_move != seat or (game.task and game.task.name == "action"):
            return session.with_game(game)


def taken_back(session: Session) -> Session | None:
    """The game at the last thing that a person was asked, if there was one."""
    while earlier := _one_step_back(session):
        session = earlier
        if is_a_stop(session, session.game) and not bot_to_move(session, session.game):
            return session
    return None


def is_a_stop(session: Session, game: Game) -> bool:
    """Whether a question starts here. An opening is one question, though it is six moves."""
    if game.in_setup and game.to_move:
        gave_up = game.position()["players"][game.to_move - 1].get("gave_up", [])
        if set(gave_up) - {UNKNOWN}:
            return False
    return automatic_move(session, game) is None


def _one_step_back(session: Session) -> Session | None:
    game = session.game.copy()
    if session.mode == "play":
        try:
            game.pop()
        except IllegalMoveError:
            return None
        return session.with_game(game)
    # A seed or a known deck deals the same card again, so look for a move that stays undone.
    for length in reversed(range(count := len(game.moves))):
        if len((shorter := game.truncated(length)).moves) < count:
            return session.with_game(shorter)
    return replace(session, segments=session.segments[:-1]) if session.segments[1:] else None


def unseen_discards(game: Game) -> list[str]:
    """The legal discards of cards that the seat is not known to hold."""
    if game.to_move is None:
        return []
    player = game.position()["players"][game.to_move - 1]
    known = {None, *player["hand"], *player["bonus"]}
    moves = map(parse_move, game.legal_moves())
    return [move.token for move in moves if move.kind == "discard" and move.card not in known]


def _after_unseen_discards(game: Game, tokens: Sequence[str]) -> Game:
    """Discard stand-ins, and then forget which they were. The result has no past."""
    game, stand_ins = game.copy(), set()
    for token in tokens:
        if token == UNSEEN_DISCARD:
            candidates = unseen_discards(game)
            if not candidates:
                raise IllegalMoveError("no unseen card can be discarded now")
            token = candidates[0]
            stand_ins.add(parse_move(token).card)
        game.push(token)
    if game.in_setup:
        raise IllegalMoveError("say what every opponent kept, all at once")
    position = game.position()
    position["discard"] = [card for card in position["discard"] if card not in stand_ins]
    position["bonus_discard"] = [
        card for card in position["bonus_discard"] if card not in stand_ins
    ]
    position.pop("reshuffled", None)  # it could not account for a card that is nowhere
    return Game.from_position(position)
