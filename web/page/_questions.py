"""The engine's question as the page asks it, and why a card is no answer to it."""

import random
import re
from typing import Any

from stockfinch.engine import BIRDS, Game, IllegalMoveError, describe, parse_move
from stockfinch.engine.internal import UNKNOWN, capitalized
from stockfinch.search.internal import deciding_view
from stockfinch.web.page._moves import cards_held
from stockfinch.web.page._session import Session

_UNSEEN_TUCK = {"token": "tuck:?", "label": "Tuck an unseen card", "kind": "tuck", "bird": UNKNOWN}


def question(session: Session, game: Game) -> dict[str, Any] | None:
    task = game.task
    if task is None:
        return None
    asked, sensible = describe(game), set(game.sensible_moves())
    options = [
        vars(option)
        | {"label": _named(option.label, session), "sensible": option.token in sensible}
        for option in asked.options
    ]
    # The engine lists this only for unknown cards, but a rival tucks known ones face down too.
    tokens = [option.token for option in asked.options if option.kind == "tuck" and option.bird]
    is_opponent = session.seats[task.seat - 1].role == "opponent"
    if is_opponent and len(tokens) > 1 and _UNSEEN_TUCK["token"] not in tokens:
        options.append({**_UNSEEN_TUCK})
    odds = game.chance_outcomes()
    is_watched = game.to_move is not None and (
        is_opponent or UNKNOWN in cards_held(game, task.seat)
    )
    return {
        "seat": task.seat,
        "kind": asked.kind,
        "chance": game.chance,
        "text": _named(asked.text, session),
        "bird": asked.bird,
        "options": options,
        "watched": is_watched,
        "has_advice": not is_watched and deciding_view(game) is not None,
        "random": random.choices(list(odds), list(odds.values()))[0] if odds else None,
    }


def why_not(session: Session, card: str) -> str:
    """The engine's reason for refusing each move that would name this card here."""
    game = session.game
    kinds = {move.kind for move in map(parse_move, game.legal_moves()) if move.card}
    if game.task and game.task.name in ("action", "extra-bird"):
        if card not in BIRDS:
            return f"{card} is not a bird."
        tokens = [f"play:{card}:{habitat}" for habitat in BIRDS[card].habitats]
    else:
        tokens = [f"{kind}:{card}" for kind in sorted(kinds)]
    reasons = dict.fromkeys(filter(None, (_refusal(game, token) for token in tokens)))
    return f"{capitalized(_named('; '.join(reasons) or f'{card} is not possible here', session))}."


def _refusal(game: Game, token: str) -> str | None:
    try:
        game.copy().push(token)
    except IllegalMoveError as error:
        return str(error).partition(" is not legal: ")[2]
    return None


def _named(text: str, session: Session) -> str:
    def with_name(match: re.Match[str]) -> str:
        name = session.names[int(match[1]) - 1]
        # "Which bird does You draw?" will not do.
        return f"{match[0]} ({name})" if name.lower() == "you" else name

    return re.sub(r"\bseat ([1-5])\b", with_name, text)
