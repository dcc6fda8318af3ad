"""How a session begins: from the new game's form, or from a file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from stockfinch.engine import HABITATS, Game, InputError
from stockfinch.engine.internal import UNKNOWN, Field, joined, numbered
from stockfinch.web.page import _moves
from stockfinch.web.page._requests import NewGame, Rules
from stockfinch.web.page._scene import without_secrets
from stockfinch.web.page._session import (
    MAX_TITLE,
    Segment,
    Session,
    plain,
    read_seats,
    read_session,
)

_BIRDS_IN_A_TITLE = 2


def started(form: NewGame) -> Session:
    seats = read_seats(Field(form.seats, "seats", InputError), form.mode)
    if form.position is None:
        settings = {"goal_side", "first_player", "exclude", *Rules.model_fields}
        game = Game(len(seats), **form.model_dump(include=settings))
    elif form.mode == "table":
        game = Game.from_position(without_secrets(form.position))
    else:
        game = Game.from_position(form.position)
    if game.players != len(seats):
        raise InputError(f"the position has {game.players} seats, not {len(seats)}")
    if form.mode == "play":
        game = game.sample_world(_moves.fresh_seed())
    usual = _about(game) if form.mode == "analysis" else " vs ".join(seat.name for seat in seats)
    title = plain(form.title, MAX_TITLE) or plain(usual, MAX_TITLE)
    return _moves.settled(Session(form.mode, title, seats, (Segment(game),)))


def imported(document: Mapping[str, Any], file_name: str) -> Session:
    session = replace(read_session(document, file_name), revision=0)
    game = session.game
    if session.mode == "play" and not game.is_over and "seed" not in game.position():
        session = session.continued(game.sample_world(_moves.fresh_seed()), "redeal")
    return session if session.mode == "analysis" else _moves.settled(session)


def _about(game: Game) -> str:
    """A title that tells one position from another."""
    player: Mapping[str, Any] = game.position()["players"][game.turn - 1]
    turns = numbered(player["cubes"], "turn")
    when = "Setup" if game.in_setup else f"Round {game.round}, {turns} left"
    on_mat = [perch["bird"] for habitat in HABITATS for perch in player[habitat]]
    birds = [bird for bird in (*player["hand"], *on_mat) if bird != UNKNOWN]
    return f"{when}: {joined(birds[:_BIRDS_IN_A_TITLE])}" if birds else when
