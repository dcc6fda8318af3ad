"""The bodies of the page's requests."""

import functools
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from stockfinch.search import GradedDecision
from stockfinch.web.page import _moves
from stockfinch.web.page._scene import Json
from stockfinch.web.page._session import Mode, Session

MAX_PUZZLE_ID = 64

Tokens = Annotated[list[str], Field(min_length=1, max_length=60)]
Seconds = Annotated[float, Field(gt=0, le=60)]
Ticket = Annotated[str, Field(min_length=16, max_length=64)]  # the page's name for one search


class Rules(BaseModel):
    expansions: Annotated[list[str], Field(max_length=10)] = []
    nectar: bool | None = None
    mat: str | None = None


class NewGame(Rules):
    mode: Mode
    seats: list[Any]
    title: str = ""
    position: Json | None = None
    goal_side: str = "green"
    first_player: int = 1
    exclude: Annotated[list[str], Field(max_length=600)] = []


class Look(BaseModel):
    seat: int | None = None  # who is looking, where several people share the screen


class Change(Look):
    revision: int


class Moves(Change):
    moves: Tokens


class TakeBack(Look):
    warn: bool = False  # refuse, and say why, if it would undo more than the viewer's own move


class Draft(BaseModel):
    position: Json  # a goal's points may be null, to be scored from the mats
    names: Annotated[list[str], Field(max_length=5)] = []


class Correction(Change):
    position: Json


class Seating(Look):
    title: str
    seats: list[Any]


class Asking(Look):
    asks_all: bool


class Place(Look):
    """The game as it stands; or, with ``at``, an earlier place and a branch off it."""

    at: int | None = None
    branch: Annotated[list[Tokens], Field(max_length=2000)] = []

    def find(self, session: Session) -> Session:
        return self.branch_off(self.fork(session))

    def fork(self, session: Session) -> Session:
        """Where the branch starts. It holds only what the browser may be sent."""
        if self.at is not None:
            return session.seen_by(self.seat).at(self.at)
        viewer = session.viewer(self.seat)
        game = session.game if viewer is None else session.game.view(viewer)
        return session.alone(game)

    def branch_off(self, fork: Session) -> Session:
        return functools.reduce(_moves.after, self.branch, fork)


class BoardRequest(Place):
    as_mover: bool = False  # show only what the seat to move knew


class CardRequest(Place):
    card: str


class AdviceRequest(Place):
    seconds: Seconds
    moves: Tokens | None = None  # to be ranked beside the best
    ticket: Ticket | None = None

    def played(self, session: Session) -> list[str]:
        """The game's own moves from this place on."""
        if self.at is None or self.branch:
            return []
        segment, length = session.seen_by(self.seat).locate(self.at)
        return segment.moves[length:]


class ReasonsRequest(BaseModel):
    ticket: Ticket
    line: Annotated[int, Field(ge=0)]


class ReadingRequest(Place):
    revision: int | None = None


class Mistake(Look):
    at: int
    mistake: GradedDecision  # as the review sent it


class Attempt(Mistake):
    moves: Tokens


class ReviewRequest(Look):
    seats: Annotated[list[int], Field(min_length=1, max_length=5)]


class Deal(Rules):
    players: Annotated[int, Field(ge=2, le=5)]
    hand: list[str]
    bonus: list[str]
    goals: list[str] = []
    tray: list[str] = []
    goal_side: str = "green"
    place: Annotated[int, Field(ge=1)] | None = None  # in the turn order; None if not known


class OpeningRequest(Deal):
    seconds: Seconds
    ticket: Ticket | None = None


class Learner(BaseModel):
    player: str | None = None  # whose games count; by default everyone's


class PuzzleWish(Learner, Rules):
    """The rules, seats and goals are those of self-play."""

    source: Literal["mistakes", "self-play"]
    players: Annotated[int, Field(ge=2, le=5)] = 2
    goal_side: Literal["green", "blue"] = "green"
    besides: Annotated[str, Field(max_length=MAX_PUZZLE_ID)] | None = None


class PuzzleSteps(BaseModel):
    steps: Annotated[list[Tokens], Field(max_length=200)] = []


class PuzzleEnd(PuzzleSteps):
    tries: int  # that the puzzle had when this one began
    gives_up: bool = False
