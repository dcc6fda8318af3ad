"""What the page is shown of a game: as it stands, at an earlier place, and as a story."""

from collections.abc import Mapping
from typing import Any

from stockfinch.engine import HABITATS, Game
from stockfinch.engine.internal import UNKNOWN, UNKNOWN_GIVEN_UP, SecretsData
from stockfinch.web.page._log import log
from stockfinch.web.page._moves import bot_to_move, is_a_stop
from stockfinch.web.page._questions import question
from stockfinch.web.page._session import Session
from stockfinch.web.page._take_back import taken_back

Json = dict[str, Any]

_RECENT_MOVES = 80
_TURN_STARTS = ("action", "opening", "end-round")


def heading(session: Session) -> Json:
    return {
        "mode": session.mode,
        "title": session.title,
        "revision": session.revision,
        "asks_all": session.asks_all,
        "has_secrets": session.has_secrets,
        "shared": session.is_shared,
        "people": {seat: session.names[seat - 1] for seat in session.people},
        "seats": [vars(seat) for seat in session.seats],
    }


def live_scene(session: Session, seat: int | None) -> Json:
    """The game as it stands. In a game of several people, nothing until one says who they are."""
    game = session.game
    if session.is_shared and seat is None:
        next_person = game.to_move if game.to_move in session.people else session.people[0]
        return heading(session) | {"handover": next_person}
    viewer = session.viewer(seat)
    waits_for_bot = bot_to_move(session, game)
    is_anothers = viewer is not None and game.to_move != viewer
    since = session.offsets()[-1] + len(session.segments[-1].moves) - _RECENT_MOVES
    view = game if viewer is None else game.view(viewer)
    return scene(session, view, asks=not (waits_for_bot or is_anothers)) | {
        "viewer": viewer,
        "to_move": game.to_move,
        "waits_for_bot": waits_for_bot,
        "handover": game.to_move if is_anothers and not waits_for_bot else None,
        "can_take_back": taken_back(session) is not None,
        "can_redo": bool(session.undone),
        "log": list(log(session, viewer, since)),
    }


def scene(session: Session, game: Game, asks: bool = True) -> Json:
    """Everything in ``game`` goes to the browser, so it must hold no secret."""
    position, score = without_secrets(game.position()), game.score()
    rounds = range(1, len(position["goals"]) + 1)
    scores, categories = [vars(player) for player in score.players], game.ruleset.categories
    return heading(session) | {
        "position": position,
        "turn": game.turn,
        "to_move": game.to_move,
        "in_setup": game.in_setup,
        "over": score.over,
        "winners": score.winners,
        "deck": game.deck_size,
        "scores": [own | {"shown": sum(own[name] or 0 for name in categories)} for own in scores],
        "goals": [[vars(standing) for standing in game.goal_standings(n)] for n in rounds],
        "nectar": {
            habitat: [vars(standing) for standing in game.nectar_standings(habitat)]
            for habitat in HABITATS
            if game.ruleset.nectar
        },
        "bonus": [
            _bonus_standings(game, seat, own) for seat, own in enumerate(position["players"], 1)
        ],
        "kept": [_kept(player) for player in position["players"]] if game.in_setup else None,
        "question": question(session, game) if asks else None,
    }


def _bonus_standings(game: Game, seat: int, player: Json) -> list[Json]:
    """Each known card that scores. Two birds may be the ``copier`` of the same one."""
    held = [(card, None) for card in player["bonus"] if card not in player.get("gave_up", ())]
    perches = (perch for habitat in HABITATS for perch in player[habitat])
    copied = [
        (perch["copied_bonus"], perch["bird"]) for perch in perches if "copied_bonus" in perch
    ]
    return [
        {"card": card, "copier": copier} | vars(game.bonus_standing(seat, card))
        for card, copier in (*held, *copied)
        if card != UNKNOWN
    ]


def _kept(player: Json) -> Json:
    """What a seat has not given up. A position lists it all until every seat has chosen."""
    gone = player.get("gave_up", [])
    kept: Json = {"food": {food: count - (food in gone) for food, count in player["food"].items()}}
    for key, unknown in zip(("hand", "bonus"), UNKNOWN_GIVEN_UP, strict=True):
        named = [card for card in player[key] if card not in (UNKNOWN, *gone)]
        kept[key] = named + [UNKNOWN] * (player[key].count(UNKNOWN) - gone.count(unknown))
    return kept


def without_secrets(position: Mapping[str, Any]) -> Json:
    """A position that holds neither a seed nor the deck's order."""
    return {key: value for key, value in position.items() if key not in SecretsData.__annotations__}


def story(session: Session) -> Json:
    """The whole log, and the places to stop at when stepping through it."""
    stops = []
    for segment, offset in zip(session.segments, session.offsets(), strict=True):
        for index, (game, token) in enumerate(segment.game.history()):
            if game.to_move and is_a_stop(session, game):
                starts_turn = game.task is not None and game.task.name in _TURN_STARTS
                stops.append({"at": offset + index, "move": token, "starts_turn": starts_turn})
    end = session.offsets()[-1] + len(session.segments[-1].moves)
    stops.append({"at": end, "move": None, "starts_turn": True})
    score = session.game.score()
    totals = [player.total for player in score.players] if score.over else None
    return heading(session) | {"stops": stops, "log": list(log(session, None)), "totals": totals}
