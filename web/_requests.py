"""The bodies of the page's requests."""

import functools
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, Field

from stockfinch.web import _moves
from stockfinch.web._scene import Json
from stockfinch.web._session import Mode, Segment, Session

Tokens = Annotated[list[str], Field(min_length=1, max_length=60)]
Seconds = Annotated[float, Field(gt=0, le=60)]


class NewGame(BaseModel):
    mode: Mode
    seats: list[Any]
    title: str = ""
    position: Json | None = None
    goal_side: str = "green"
    first_player: int = 1
    exclude: Annotated[list[str], Field(max_length=300)] = []


class Look(BaseModel):
    seat: int | None = None  # who is looking, where several people share the screen


class Change(Look):
    revision: int


class Moves(Change):
    moves: Tokens


class Correction(Change):
    position: Json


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
        return replace(session, segments=(Segment(game),))

    def branch_off(self, fork: Session) -> Session:
        return functools.reduce(_moves.after, self.branch, fork)


class BoardRequest(Place):
    as_mover: bool = False  # show only what the seat to move knew


class AdviceRequest(Place):
    seconds: Seconds
    moves: Tokens | None = None


class Attempt(Place):
    moves: Tokens


class ReviewRequest(Look):
    seats: Annotated[list[int], Field(min_length=1, max_length=5)]


class OpeningRequest(BaseModel):
    players: Annotated[int, Field(ge=2, le=5)]
    hand: list[str]
    bonus: list[str]
    goals: list[str] = []
    tray: list[str] = []
    goal_side: str = "green"
    seconds: Seconds
