"""What the page is shown of a game: the table, the question, and what has happened."""

import random
import re
from collections.abc import Iterator, Mapping
from typing import Any

from stockfinch.engine import Game, describe, narrate
from stockfinch.engine._schema import SecretsData
from stockfinch.engine._score import CATEGORIES
from stockfinch.engine._terms import UNKNOWN
from stockfinch.web._moves import (
    UNSEEN_DISCARD,
    bot_to_move,
    is_a_stop,
    is_watched,
    taken_back,
    unseen_discards,
)
from stockfinch.web._session import Session

Json = dict[str, Any]

_RECENT_MOVES = 80
_GAP_NOTES = {
    "correction": "The table was corrected.",
    "unseen-discard": "Cards were discarded unseen.",
    "redeal": "The hidden cards were dealt afresh.",
}


def heading(session: Session) -> Json:
    return {
        "mode": session.mode,
        "title": session.title,
        "revision": session.revision,
        "asks_all": session.asks_all,
        "seats": [vars(seat) for seat in session.seats],
    }


def live_scene(session: Session, seat: int | None) -> Json:
    """The game as it stands. In a game of several people, nothing until one says who they are."""
    game = session.game
    if session.has_secrets and seat is None and len(session.people) > 1:
        next_person = game.to_move if game.to_move in session.people else session.people[0]
        return heading(session) | {"handover": next_person}
    viewer = session.viewer(seat)
    waits_for_bot = bot_to_move(session, game)
    is_anothers = viewer is not None and game.to_move != viewer
    since = session.offsets()[-1] + len(game.moves) - _RECENT_MOVES
    view = game if viewer is None else game.view(viewer)
    return scene(session, view, asks=not (waits_for_bot or is_anothers)) | {
        "viewer": viewer,
        "to_move": game.to_move,
        "waits_for_bot": waits_for_bot,
        "handover": game.to_move if is_anothers and not waits_for_bot else None,
        "can_take_back": taken_back(session) is not None,
        "log": list(log(session, viewer, since)),
    }


def scene(session: Session, game: Game, asks: bool = True) -> Json:
    """Everything in ``game`` goes to the browser, so it must hold no secret."""
    position, score = without_secrets(game.position()), game.score()
    rounds = range(1, len(position["goals"]) + 1)
    scores = [vars(player) for player in score.players]
    return heading(session) | {
        "position": position,
        "turn": game.turn,
        "to_move": game.to_move,
        "in_setup": game.in_setup,
        "over": score.over,
        "winners": score.winners,
        "deck": game.deck_size,
        "scores": [own | {"shown": sum(own[name] or 0 for name in CATEGORIES)} for own in scores],
        "goals": [[vars(standing) for standing in game.goal_standings(n)] for n in rounds],
        "bonus": [
            {c: vars(game.bonus_standing(seat, c)) for c in player["bonus"] if c != UNKNOWN}
            for seat, player in enumerate(position["players"], 1)
        ],
        "question": _question(session, game) if asks else None,
    }


def without_secrets(position: Mapping[str, Any]) -> Json:
    """A position that holds neither a seed nor the deck's order."""
    return {key: value for key, value in position.items() if key not in SecretsData.__annotations__}


def story(session: Session) -> Json:
    """The whole log, and the places to stop at when stepping through it."""
    stops = []
    for segment, offset in zip(session.segments, session.offsets(), strict=True):
        for index, (game, token) in enumerate(segment.game.history()):
            if game.to_move and is_a_stop(session, game):
                starts_turn = game.task is not None and game.task.name in ("action", "opening")
                stops.append({"at": offset + index, "move": token, "starts_turn": starts_turn})
    end = session.offsets()[-1] + len(session.game.moves)
    stops.append({"at": end, "move": None, "starts_turn": True})
    score = session.game.score()
    totals = [player.total for player in score.players] if score.over else None
    return heading(session) | {"stops": stops, "log": list(log(session, None)), "totals": totals}


def log(session: Session, viewer: int | None, since: int = 0) -> Iterator[Json]:
    for segment, offset in zip(session.segments, session.offsets(), strict=True):
        if since > offset + len(segment.game.moves):
            continue
        if segment.cause in _GAP_NOTES and offset >= since:
            note = {"kind": segment.cause, "seat": None, "round": None}
            yield note | {"at": offset, "end": offset, "lines": [_GAP_NOTES[segment.cause]]}
        for turn in narrate(segment.game, viewer, session.names, since=max(0, since - offset)):
            if turn.events:
                yield {
                    "kind": turn.kind,
                    "seat": turn.seat,
                    "round": turn.round,
                    "at": offset + turn.start,
                    "end": offset + turn.end,
                    "lines": [event.text for event in turn.events],
                }


def _question(session: Session, game: Game) -> Json | None:
    task = game.task
    if task is None:
        return None
    question, sensible = describe(game), set(game.sensible_moves())
    options = [
        vars(option)
        | {"label": _named(option.label, session), "sensible": option.token in sensible}
        for option in question.options
    ]
    watched = is_watched(session, game, task.seat)
    if watched and unseen_discards(game):
        unseen = {"token": UNSEEN_DISCARD, "label": "Discard an unseen card", "kind": "discard"}
        options.insert(0, unseen | {"bird": UNKNOWN, "sensible": True})
    odds = game.chance_outcomes()
    return {
        "seat": task.seat,
        "kind": question.kind,
        "chance": game.chance,
        "text": _named(question.text, session),
        "bird": question.bird,
        "options": options,
        "watched": watched,
        "random": random.choices(list(odds), list(odds.values()))[0] if odds else None,
    }


def _named(text: str, session: Session) -> str:
    def with_name(match: re.Match[str]) -> str:
        name = session.names[int(match[1]) - 1]
        # "Which bird does You draw?" will not do.
        return f"{match[0]} ({name})" if name.lower() == "you" else name

    return re.sub(r"\bseat ([1-5])\b", with_name, text)
