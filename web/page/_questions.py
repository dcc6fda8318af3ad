"""The engine's question as the page asks it, and why a card is no answer to it."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from stockfinch.engine import Game, InputError, Option, UnknownNameError, describe, parse_move
from stockfinch.engine.internal import UNKNOWN, capitalized, names_in
from stockfinch.search.internal import deciding_view
from stockfinch.web.page._moves import cards_held
from stockfinch.web.page._session import Session

_UNSEEN = "an unseen card"


def question(session: Session, game: Game) -> dict[str, Any] | None:
    task = game.task
    if task is None:
        return None
    asked, sensible = describe(game), set(game.sensible_moves())
    is_opponent = session.seats[task.seat - 1].role == "opponent"
    unseen = _face_down(game, asked.options) if is_opponent else []
    options = [
        vars(option)
        | {"label": _named(option.label, session), "sensible": option.token in sensible}
        | {"target": move.target, "seat": move.seat}
        for option in (*asked.options, *unseen)
        for move in [parse_move(option.token)]
    ]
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
        "keeps_one": _keeps_one(game, asked.kind),
        "watched": is_watched,
        "has_advice": not is_watched and deciding_view(game) is not None,
        "random": random.choices(list(odds), list(odds.values()))[0] if odds else None,
    }


def _face_down(game: Game, options: Sequence[Option]) -> list[Option]:
    """The engine lists these only for unknown cards, but a rival may hide a known one too."""
    variants: dict[str, list[Option]] = defaultdict(list)
    for option in options:
        if option.kind in ("tuck", "give") and option.bird:
            variants[_naming(option.token, UNKNOWN)].append(option)
    return [
        replace(own, token=token, label=own.label.replace(str(own.bird), _UNSEEN, 1), bird=UNKNOWN)
        for token, [own, *others] in variants.items()
        if others and token not in game.legal_moves() and _is_accepted(game, token)
    ]


def _keeps_one(game: Game, kind: str) -> bool:
    """Whether new cards are to be discarded until only one is left."""
    discards = game.legal_moves()
    if kind not in ("keep", "keep-bonus") or f"discard:{UNKNOWN}" in discards:
        return False
    trial = game.copy()
    for token in discards[1:]:
        if not trial.task or trial.task.name != kind or token not in trial.legal_moves():
            return False
        trial.push(token)
    return len(discards) > 1


def _naming(token: str, card: str) -> str:
    """The same move with another card."""
    kind, _, *place = token.split(":")
    return ":".join([kind, card, *place])


def why_not(session: Session, card: str) -> str:
    """The engine's reason for refusing each move that would name this card here."""
    game, birds = session.game, session.game.ruleset.birds
    names = names_in(game.ruleset)
    is_playing = game.task is not None and game.task.name in ("action", "extra-bird")
    try:
        card = names.bird(card) if is_playing else names.card(card)
    except UnknownNameError as error:
        return f"{capitalized(str(error))}."
    if is_playing:
        tokens = [f"play:{card}:{habitat}" for habitat in birds[card].habitats]
    else:
        moves = (move for move in map(parse_move, game.legal_moves()) if move.card)
        one_of_each = {move.kind: move.token for move in moves if "-" not in move.kind}
        tokens = [_naming(token, card) for _, token in sorted(one_of_each.items())]
    reasons = dict.fromkeys(filter(None, (_refusal(game, token) for token in tokens)))
    return f"{capitalized(_named('; '.join(reasons) or f'{card} is not possible here', session))}."


def _is_accepted(game: Game, token: str) -> bool:
    return _refusal(game, token) is None


def _refusal(game: Game, token: str) -> str | None:
    try:
        game.copy().push(token)
    except InputError as error:
        return str(error).partition(" is not legal: ")[2]
    return None


def _named(text: str, session: Session) -> str:
    def with_name(match: re.Match[str]) -> str:
        name = session.names[int(match[1]) - 1]
        # "Which bird does You draw?" will not do.
        return f"{match[0]} ({name})" if name.lower() == "you" else name

    return re.sub(r"\bseat ([1-5])\b", with_name, text)
