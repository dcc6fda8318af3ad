"""The page's own routes. They are private: programs use the HTTP API under /api/v1."""

import json
import threading
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

import tomli_w
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from stockfinch.engine import Game, InputError
from stockfinch.engine import _fields as fields
from stockfinch.engine._files import parse_document
from stockfinch.web import _advice, _moves, _reviews
from stockfinch.web import _requests as bodies
from stockfinch.web._api_refusals import DocumentRoute
from stockfinch.web._catalogue import catalogue
from stockfinch.web._scene import Json, live_scene, log, scene, story, without_secrets
from stockfinch.web._session import (
    MAX_TITLE,
    Segment,
    Session,
    plain,
    read_seats,
    read_session,
)
from stockfinch.web._store import Store, file_text
from stockfinch.web._stream import Emit, Jobs

router = APIRouter(prefix="/page", include_in_schema=False, route_class=DocumentRoute)


async def _store(request: Request) -> Store:
    return request.app.state.store  # type: ignore[no-any-return]


async def _jobs(request: Request) -> Jobs:
    return request.app.state.jobs  # type: ignore[no-any-return]


async def _content(request: Request) -> bytes:
    return await request.body()


Games = Annotated[Store, Depends(_store)]
Searches = Annotated[Jobs, Depends(_jobs)]
Content = Annotated[bytes, Depends(_content)]


@router.get("/catalogue")
def cards() -> Response:
    return JSONResponse(catalogue())


@router.get("/games")
def list_games(games: Games) -> Response:
    return JSONResponse(games.summaries())


@router.post("/games")
def new_game(body: bodies.NewGame, games: Games) -> Json:
    seats = read_seats(fields.Field(body.seats, "seats", InputError), body.mode)
    if body.position is None:
        options = body.model_dump(include={"goal_side", "first_player", "exclude"})
        game = Game(len(seats), **options)
    elif body.mode == "table":
        game = Game.from_position(without_secrets(body.position))
    else:
        game = Game.from_position(body.position)
    if game.players != len(seats):
        raise InputError(f"the position has {game.players} seats, not {len(seats)}")
    if body.mode == "play":
        game = game.sample_world(_moves.fresh_seed())
    title = plain(body.title or " vs ".join(seat.name for seat in seats), MAX_TITLE)
    return {"id": games.add(_moves.settled(Session(body.mode, title, seats, (Segment(game),))))}


@router.post("/import")
def import_game(name: str, content: Content, games: Games) -> Json:
    session = replace(read_session(parse_document(content), name), revision=0)
    game = session.game
    if session.mode == "play" and not game.is_over and "seed" not in game.position():
        session = session.continued(game.sample_world(_moves.fresh_seed()), "redeal")
    if session.mode != "analysis":
        session = _moves.settled(session)
    return {"id": games.add(session), "mode": session.mode}


@router.get("/games/{game_id}")
def show_game(game_id: str, games: Games, seat: int | None = None) -> Response:
    return JSONResponse(live_scene(games.get(game_id), seat))


@router.delete("/games/{game_id}")
def delete_game(game_id: str, games: Games) -> Json:
    games.delete(game_id)
    return {}


@router.get("/games/{game_id}/export")
def export_game(game_id: str, games: Games, seat: int | None = None) -> Response:
    return Response(file_text(games.get(game_id).seen_by(seat)), media_type="application/json")


@router.get("/games/{game_id}/log")
def whole_log(game_id: str, games: Games, seat: int | None = None) -> Response:
    session = games.get(game_id)
    return JSONResponse(list(log(session, session.viewer(seat))))


@router.get("/games/{game_id}/story")
def tell_story(game_id: str, games: Games, seat: int | None = None) -> Response:
    session = games.get(game_id)
    return JSONResponse(story(session.seen_by(seat)) | {"viewer": session.viewer(seat)})


@router.post("/games/{game_id}/move")
def move(game_id: str, body: bodies.Moves, games: Games) -> Response:
    session = games.get(game_id, body.revision)
    moved = _moves.after_own_moves(session, body.moves, session.viewer(body.seat))
    return JSONResponse(live_scene(games.update(game_id, moved), body.seat))


@router.post("/games/{game_id}/take-back")
def take_back(game_id: str, body: bodies.Look, games: Games) -> Response:
    # No revision is asked for: a bot may have moved while the click was on its way.
    earlier = _moves.taken_back(games.get(game_id))
    if earlier is None:
        raise InputError("there is nothing to take back")
    return JSONResponse(live_scene(games.update(game_id, earlier), body.seat))


@router.post("/games/{game_id}/correct")
def correct(game_id: str, body: bodies.Correction, games: Games) -> Json:
    session = games.get(game_id, body.revision)
    if session.mode != "table":
        raise InputError("only a game at a real table can be corrected")
    corrected = session.continued(Game.from_position(without_secrets(body.position)), "correction")
    games.update(game_id, _moves.settled(corrected))
    return {}


@router.post("/games/{game_id}/asking")
def set_asking(game_id: str, body: bodies.Asking, games: Games) -> Response:
    changed = _moves.settled(replace(games.get(game_id), asks_all=body.asks_all))
    return JSONResponse(live_scene(games.update(game_id, changed), body.seat))


@router.post("/games/{game_id}/bot")
def bot_turn(game_id: str, body: bodies.Change, games: Games, searches: Searches) -> Response:
    session = games.get(game_id, body.revision)

    def work(emit: Emit, stop: threading.Event) -> None:
        moved = _moves.after_bot_turn(session, stop)
        if not stop.is_set():
            emit(live_scene(games.update(game_id, moved), body.seat))

    return searches.stream(work)


@router.post("/games/{game_id}/board")
def board(game_id: str, body: bodies.BoardRequest, games: Games) -> Response:
    fork = body.fork(games.get(game_id))
    found = body.branch_off(fork)
    game = found.game
    if body.as_mover and game.to_move:
        game = game.view(game.to_move)
    branch = list(log(found, None, len(fork.game.moves))) if body.branch else []
    return JSONResponse(scene(found, game) | {"log": branch})


@router.post("/games/{game_id}/advice")
def advice(game_id: str, body: bodies.AdviceRequest, games: Games, searches: Searches) -> Response:
    game = body.find(games.get(game_id)).game
    return searches.stream(partial(_advice.advise, game, body.seconds, body.moves))


@router.post("/games/{game_id}/review")
def review(game_id: str, body: bodies.ReviewRequest, games: Games, searches: Searches) -> Response:
    session = games.get(game_id).seen_by(body.seat)
    return searches.stream(partial(_reviews.review, session, body.seats))


@router.post("/games/{game_id}/attempt")
def attempt(game_id: str, body: bodies.Attempt, games: Games, searches: Searches) -> Response:
    game = body.find(games.get(game_id)).game
    return searches.stream(partial(_reviews.grade_attempt, game, body.moves))


@router.post("/opening")
def opening(body: bodies.OpeningRequest, searches: Searches) -> Response:
    own = body.model_dump(include={"hand", "bonus"})
    table = body.model_dump(include={"goals", "tray", "goal_side"})
    game = _advice.opening_game(body.players, own, table)
    return searches.stream(partial(_advice.advise, game, body.seconds, None))


@router.post("/position")
def convert_position(content: Content, form: Literal["json", "toml"] = "json") -> Response:
    """Check a position or a record, and write its position as a file would hold it."""
    position = Game.from_document(parse_document(content)).position()
    text = tomli_w.dumps(position) if form == "toml" else json.dumps(position, indent=1) + "\n"
    return Response(text, media_type=f"application/{form}")
