"""The page's own routes. They are private: programs use the HTTP API under /api/v1."""

import json
import threading
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

import tomli_w
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from stockfinch.engine import Game, InputError, PositionError
from stockfinch.engine.internal import (
    LANGUAGES,
    Vocabulary,
    cards_called,
    parse_document,
    translations,
)
from stockfinch.engine.internal import Field as DocumentField
from stockfinch.web.api._refusals import DocumentRoute
from stockfinch.web.page import _correction, _moves, _reviews, _take_back
from stockfinch.web.page import _requests as bodies
from stockfinch.web.page._advice import Consultation, opening_game
from stockfinch.web.page._catalogue import catalogue
from stockfinch.web.page._fault_text import faults_in_words
from stockfinch.web.page._log import log
from stockfinch.web.page._new_session import imported, started
from stockfinch.web.page._questions import why_not
from stockfinch.web.page._reasons import KeptAdvice, explain_line, explain_mistake
from stockfinch.web.page._refusals import UnconfirmedError
from stockfinch.web.page._scene import Json, live_scene, scene, story
from stockfinch.web.page._session import (
    MAX_TITLE,
    plain,
    read_seats,
)
from stockfinch.web.page._store import Store, file_text
from stockfinch.web.page._stream import Emit, Jobs
from stockfinch.web.page._table_reading import reader, reading_json

router = APIRouter(prefix="/page", include_in_schema=False, route_class=DocumentRoute)
_language_name = Vocabulary("language", LANGUAGES)


async def _store(request: Request) -> Store:
    return request.app.state.store  # type: ignore[no-any-return]


async def _jobs(request: Request) -> Jobs:
    return request.app.state.jobs  # type: ignore[no-any-return]


async def _kept(request: Request) -> KeptAdvice:
    return request.app.state.advice  # type: ignore[no-any-return]


async def _content(request: Request) -> bytes:
    return await request.body()


Games = Annotated[Store, Depends(_store)]
Searches = Annotated[Jobs, Depends(_jobs)]
Kept = Annotated[KeptAdvice, Depends(_kept)]
Content = Annotated[bytes, Depends(_content)]


@router.get("/catalogue")
def cards() -> Response:
    return Response(catalogue(), media_type="application/json")


@router.get("/names/{language}")
def card_names(language: str) -> Response:
    return JSONResponse(translations(_language_name(language)))


@router.get("/called")
def find_cards(name: str) -> Response:
    """The cards that have this whole name in any language."""
    return JSONResponse(cards_called(name))


@router.get("/games")
def list_games(games: Games) -> Response:
    return JSONResponse(games.summaries())


@router.post("/games")
def new_game(body: bodies.NewGame, games: Games) -> Json:
    return {"id": games.add(started(body))}


@router.post("/import")
def import_game(name: str, content: Content, games: Games) -> Json:
    session = imported(parse_document(content), name)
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
def take_back(game_id: str, body: bodies.TakeBack, games: Games) -> Response:
    # No revision is asked for: a bot may have moved while the click was on its way.
    session = games.get(game_id)
    viewer, earlier = session.viewer(body.seat), _take_back.taken_back(session)
    if earlier is None:
        raise InputError("there is nothing to take back")
    if body.warn and (objection := _take_back.objection(session, earlier, viewer)):
        raise UnconfirmedError(objection)
    return JSONResponse(live_scene(games.update(game_id, earlier), viewer))


@router.post("/games/{game_id}/redo")
def redo(game_id: str, body: bodies.Change, games: Games) -> Response:
    session = games.get(game_id, body.revision)
    viewer, later = session.viewer(body.seat), _take_back.redone(session)
    if later is None:
        raise InputError("there is nothing to redo")
    return JSONResponse(live_scene(games.update(game_id, later), viewer))


@router.post("/games/{game_id}/changes")
def preview_correction(game_id: str, body: bodies.Correction, games: Games) -> Json:
    session = games.get(game_id, body.revision)
    game = _correction.corrected(session, body.position)
    return {"changes": _correction.changes(session.game, game, session.names)}


@router.post("/games/{game_id}/correct")
def correct(game_id: str, body: bodies.Correction, games: Games) -> Json:
    session = games.get(game_id, body.revision)
    game = _correction.corrected(session, body.position)
    games.update(game_id, _moves.settled(session.continued(game, "correction")))
    return {}


@router.post("/games/{game_id}/seats")
def reseat(game_id: str, body: bodies.Seating, games: Games) -> Json:
    session = games.get(game_id)
    viewer = session.viewer(body.seat)
    seats = read_seats(DocumentField(body.seats, "seats", InputError), session.mode)
    if len(seats) != len(session.seats):
        raise InputError(f"this game has {len(session.seats)} seats, not {len(seats)}")
    # Otherwise the page would be shown another person's cards, with no handover.
    if viewer is not None and seats[viewer - 1].role != "person":
        raise InputError("you cannot give your own seat to a bot")
    title = plain(body.title, MAX_TITLE) or session.title
    changed = replace(session, seats=seats, title=title)
    games.update(game_id, changed if session.mode == "analysis" else _moves.settled(changed))
    return {}


@router.post("/games/{game_id}/asking")
def set_asking(game_id: str, body: bodies.Asking, games: Games) -> Response:
    session = games.get(game_id)
    viewer = session.viewer(body.seat)
    changed = _moves.settled(replace(session, asks_all=body.asks_all))
    return JSONResponse(live_scene(games.update(game_id, changed), viewer))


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


@router.post("/games/{game_id}/why-not")
def explain_card(game_id: str, body: bodies.CardRequest, games: Games) -> Json:
    found = body.find(games.get(game_id))
    return {"reason": why_not(found, body.card)}


@router.post("/games/{game_id}/advice")
def advice(
    game_id: str, body: bodies.AdviceRequest, games: Games, searches: Searches, kept: Kept
) -> Response:
    session = games.get(game_id)
    game, played = body.find(session).game, body.played(session)
    keep = partial(kept.keep, body.ticket)
    return searches.stream(Consultation(game, body.seconds, keep, body.moves or (), played))


@router.post("/reasons")
def reasons(body: bodies.ReasonsRequest, searches: Searches, kept: Kept) -> Response:
    return searches.stream(partial(explain_line, kept.get(body.ticket), body.line))


@router.post("/games/{game_id}/reasons")
def reasons_for_mistake(
    game_id: str, body: bodies.Mistake, games: Games, searches: Searches
) -> Response:
    game = games.get(game_id).seen_by(body.seat).at(body.at).game
    return searches.stream(partial(explain_mistake, game, body.mistake))


@router.post("/games/{game_id}/reading")
def table_reading(game_id: str, body: bodies.ReadingRequest, games: Games) -> Json:
    session = games.get(game_id, body.revision)
    found = body.find(session)
    return reading_json(found.game, reader(found, session.viewer(body.seat)), session.names)


@router.post("/games/{game_id}/review")
def review(game_id: str, body: bodies.ReviewRequest, games: Games, searches: Searches) -> Response:
    session = games.get(game_id).seen_by(body.seat)
    return searches.stream(partial(_reviews.review, session, body.seats))


@router.post("/games/{game_id}/attempt")
def attempt(game_id: str, body: bodies.Attempt, games: Games, searches: Searches) -> Response:
    segment, length = games.get(game_id).seen_by(body.seat).locate(body.at)
    mistake = replace(body.mistake, index=length)
    return searches.stream(partial(_reviews.judge_attempt, segment.game, mistake, body.moves))


@router.post("/opening")
def opening(body: bodies.OpeningRequest, searches: Searches, kept: Kept) -> Response:
    keep, is_open = partial(kept.keep, body.ticket), body.place is None
    return searches.stream(Consultation(_dealt(body), body.seconds, keep, any_first_player=is_open))


@router.post("/opening/reading")
def opening_reading(body: bodies.Deal) -> Json:
    return reading_json(_dealt(body), 1, ["You", *(f"Rival {n}" for n in range(1, body.players))])


def _dealt(body: bodies.Deal) -> Game:
    own = body.model_dump(include={"hand", "bonus"})
    table = body.model_dump(include={"goals", "tray", "goal_side", *bodies.Rules.model_fields})
    return opening_game(body.players, own, table, body.place)


@router.post("/draft")
def check_draft(body: bodies.Draft) -> Json:
    """An edited position with all that follows from it, or what is wrong with it."""
    try:
        return {"position": _correction.worked_out(body.position).position(), "faults": []}
    except PositionError as error:
        faults = faults_in_words(str(error), body.position, body.names)
        return {"position": None, "faults": faults.splitlines()}


@router.post("/position")
def convert_position(content: Content, form: Literal["json", "toml"] = "json") -> Response:
    """Check a position or a record, and write its position as a file would hold it."""
    position = Game.from_document(parse_document(content)).position()
    text = tomli_w.dumps(position) if form == "toml" else json.dumps(position, indent=1) + "\n"
    return Response(text, media_type=f"application/{form}")
