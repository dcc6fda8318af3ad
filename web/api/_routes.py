"""The stateless HTTP API: each request carries its own game, and nothing is kept."""

import contextlib
import dataclasses
import threading
from collections.abc import Iterator
from importlib.metadata import version
from typing import Annotated, Any, Literal

from fastapi import APIRouter, FastAPI, HTTPException, Query, Request
from fastapi_offline import FastAPIOffline

from stockfinch import engine
from stockfinch.engine import Game, Ruleset
from stockfinch.search import Analysis, Limit, Review, Searcher, review_game
from stockfinch.search.internal import deciding_view, lacks_first_player
from stockfinch.uwi.internal import card_facts
from stockfinch.web._guards import API_PREFIX
from stockfinch.web.api import _models as models
from stockfinch.web.api._refusals import DocumentRoute, answer_errors_alike
from stockfinch.web.api._schemas import SCHEMAS, definitions, json_schema

MAX_SEARCHES = 2  # at one time

_SUMMARY = "Wingspan's rules and Stockfinch's advice. Each request carries its own game."
_CAUSES = {
    400: "Bad input, or an illegal move",
    413: "The body is too large",
    503: "Too many searches are running; try again after `Retry-After` seconds",
}


def add_api(app: FastAPI) -> None:
    """Serve the API under /api/v1, and its OpenAPI page at /api/v1/docs."""
    api = FastAPIOffline(
        title="Stockfinch",
        summary=_SUMMARY,
        version=version("stockfinch"),
        servers=[{"url": API_PREFIX}],
        redoc_url=None,
        static_url="/docs/assets",
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
    )
    api.state.searches = threading.BoundedSemaphore(MAX_SEARCHES)
    api.include_router(_routes)
    answer_errors_alike(api)
    _describe_documents(api)
    app.mount(API_PREFIX, api)


def _refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {code: {"model": models.Refusal, "description": _CAUSES[code]} for code in statuses}


_routes = APIRouter(route_class=DocumentRoute)


@_routes.post("/new", responses=_refusals(400, 413))
def new(request: models.NewRequest) -> models.Applied:
    """Start a game. Without a seed, you supply each card and roll as a move."""
    return _applied(Game(**dict(request)), None)


@_routes.post("/legal", responses=_refusals(400, 413))
def legal(request: models.GameRequest) -> models.Legal:
    """The pending question, and every legal answer."""
    return _legal(request.game())


@_routes.post("/apply", responses=_refusals(400, 413))
def apply(request: models.ApplyRequest) -> models.Applied:
    """Make moves. Send the position or the record that comes back with your next request."""
    return _applied(request.game(), request.seat)


@_routes.post("/analyze", responses=_refusals(400, 413, 503))
def analyze(request: models.AnalyzeRequest, http: Request) -> models.Analyzed:
    """Rank the moves of the seat to move, from that seat's view alone."""
    with _search_slot(http):
        game = request.game()
        analysis = _search(game, request)
    view = deciding_view(game)
    assert view is not None
    assert view.to_move is not None
    moves = [
        models.RankedMove(
            multipv=rank, text=engine.line_text(view, line.pv), **dataclasses.asdict(line)
        )
        for rank, line in enumerate(analysis.lines, start=1)
    ]
    return models.Analyzed(
        seat=view.to_move,
        bestmove=analysis.best,
        moves=moves,
        nodes=analysis.nodes,
        time=round(analysis.seconds * 1000),
    )


@_routes.post("/narrate", responses=_refusals(400, 413))
def narrate(request: models.NarrateRequest) -> models.Narrated:
    """The moves so far in sentences, turn by turn. With `seat`, only what that seat may know."""
    turns = engine.narrate(request.game(), request.seat, request.names, since=request.since)
    return models.Narrated(turns=turns)


@_routes.post("/review", responses=_refusals(400, 413, 503))
def review(request: models.ReviewRequest, http: Request) -> Review:
    """Grade each decision from its seat's view. One that is cut off has `complete` false."""
    limit = Limit(nodes=request.nodes, movetime=request.movetime and request.movetime / 1000)
    with _search_slot(http), _cutoff(models.MAX_REVIEW_SECONDS) as stop:
        return review_game(request.game(), request.seats, limit, stop=stop)


@_routes.get("/cards", responses=_refusals(400), response_model_exclude_unset=True)
def cards(query: Annotated[models.CardsQuery, Query()]) -> models.Cards:
    """Every bird, bonus card and goal of a ruleset: by default, of the base game."""
    ruleset = Ruleset.of(",".join(query.expansions), query.nectar, query.mat)
    return models.Cards(**card_facts(ruleset))


@_routes.get("/schemas/{name}", responses=_refusals(400))
def schemas(
    name: Literal["position", "position-input", "record", "record-input"],
) -> dict[str, Any]:
    """The JSON Schema of a position or a record, as it is written or as it is accepted."""
    return json_schema(name)


def _legal(game: Game) -> models.Legal:
    question = engine.describe(game)
    return models.Legal(
        status="over" if game.is_over else "chance" if game.chance else "decision",
        seat=question.seat,
        kind=question.kind,
        text=question.text,
        bird=question.bird,
        moves=game.legal_moves(),
        sensible=game.sensible_moves(),
        options=list(question.options),
        odds=game.chance_outcomes(),
    )


def _applied(game: Game, seat: int | None) -> models.Applied:
    known = game if seat is None else game.view(seat)
    is_private = seat is not None and game.to_move not in (seat, None)
    return models.Applied(
        position=models.Position(known.position()),
        record=models.Record(game.record(seat)),
        score=models.Score(**vars(known.score())),
        legal=None if is_private else _legal(known),
    )


@contextlib.contextmanager
def _search_slot(http: Request) -> Iterator[None]:
    searches: threading.BoundedSemaphore = http.app.state.searches
    if not searches.acquire(blocking=False):
        raise HTTPException(503, "the engine is busy; try again", {"Retry-After": "1"})
    try:
        yield
    finally:
        searches.release()


@contextlib.contextmanager
def _cutoff(seconds: float) -> Iterator[threading.Event]:
    """A timer, not a movetime: a search by nodes must not depend on the clock until it ends."""
    stop = threading.Event()
    timer = threading.Timer(seconds, stop.set)
    timer.start()
    try:
        yield stop
    finally:
        timer.cancel()


def _search(game: Game, request: models.AnalyzeRequest) -> Analysis:
    movetime = request.movetime or (None if request.nodes else models.DEFAULT_MOVETIME_MS)
    limit = Limit(nodes=request.nodes, movetime=movetime and movetime / 1000)
    searcher, typed = Searcher(level=request.level, seed=request.seed), request.position
    with _cutoff(models.MAX_MOVETIME_MS / 1000) as stop:
        return searcher.search(
            game,
            limit,
            moves=request.searchmoves,
            multipv=request.multipv,
            stop=stop,
            any_first_player=bool(typed and lacks_first_player(typed.root, game)),
        )


def _describe_documents(api: FastAPI) -> None:
    """Put the engine's schemas into the OpenAPI document, and take out a status never sent."""
    describe_routes = api.openapi

    def openapi() -> dict[str, Any]:
        document = describe_routes()
        components = document["components"]["schemas"]
        for name in SCHEMAS:
            components.update(definitions(name, "#/components/schemas/")[1])
        for unused in ("HTTPValidationError", "ValidationError"):
            components.pop(unused, None)
        for path in document["paths"].values():
            for operation in path.values():
                operation["responses"].pop("422", None)
        return document

    api.openapi = openapi  # type: ignore[method-assign]
