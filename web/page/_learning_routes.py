"""The page's routes for what cards are worth, insights and puzzles."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Response
from fastapi.responses import JSONResponse

from stockfinch.coach.practice import Progress, practice_folder
from stockfinch.engine import Ruleset
from stockfinch.web.api._refusals import DocumentRoute
from stockfinch.web.page import _insights, _puzzles
from stockfinch.web.page import _requests as bodies
from stockfinch.web.page._routes import Games, Searches
from stockfinch.web.page._scene import Json
from stockfinch.web.page._worth import worth

router = APIRouter(prefix="/page", include_in_schema=False, route_class=DocumentRoute)
PuzzleId = Annotated[str, Path(max_length=bodies.MAX_PUZZLE_ID)]


@router.post("/worth")
def card_worth(body: bodies.Rules) -> Response:
    return JSONResponse(worth(Ruleset.of(body.expansions, body.nectar, body.mat)))


@router.get("/insights")
def insights(games: Games, player: str | None = None) -> Response:
    return JSONResponse(_insights.insights(games, player))


@router.post("/insights/review")
def review_waiting(body: bodies.Learner, games: Games, searches: Searches) -> Response:
    return searches.stream(partial(_insights.review_waiting, games, body.player))


@router.get("/puzzles")
def puzzles_overview(games: Games, player: str | None = None) -> Json:
    progress = Progress(practice_folder())
    tally, overview = progress.tally(), _insights.overview(_insights.library_of(games, player))
    return overview | {"tally": tally.text if tally.tried else None, "faults": progress.faults}


@router.post("/puzzles")
def find_puzzle(body: bodies.PuzzleWish, games: Games, searches: Searches) -> Response:
    return searches.stream(partial(_puzzles.find, games, body))


@router.post("/puzzles/{puzzle_id}/scene")
def show_puzzle(puzzle_id: PuzzleId, body: bodies.PuzzleSteps) -> Response:
    return JSONResponse(_puzzles.puzzle_scene(_puzzles.stored_puzzle(puzzle_id), body.steps))


@router.post("/puzzles/{puzzle_id}/end")
def end_puzzle(puzzle_id: PuzzleId, body: bodies.PuzzleEnd, searches: Searches) -> Response:
    return searches.stream(partial(_puzzles.end, _puzzles.stored_puzzle(puzzle_id), body))
