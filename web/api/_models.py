"""What the HTTP API is sent and what it answers. The descriptions appear on its OpenAPI page."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel, SkipValidation

from stockfinch.engine import Game, InputError, Option, SeatScore, Turn
from stockfinch.engine.internal import MAX_RECORD_MOVES, MAX_SEED, NectarSeatScore
from stockfinch.search.internal import MAX_LEVEL

MAX_NODES = 100_000
MAX_MOVETIME_MS = 5000
MAX_MULTIPV = 32
DEFAULT_MOVETIME_MS = 250
MAX_REVIEW_SECONDS = 30
MAX_NAME_LENGTH = 100

_Seat = Annotated[int, Field(ge=1, le=5)]
_Seed = Annotated[int, Field(ge=0, le=MAX_SEED)]
_Tokens = Annotated[list[str], Field(max_length=MAX_RECORD_MOVES)]
_EXPANSIONS = "Any of european, oceania and asia, or all. By default the base game alone"
_NECTAR = "By default true with oceania. False also drops the birds that need nectar"
_MAT = "base or oceania. By default oceania with nectar, which needs it"
_EXAMPLE = Game(seed=1).position()


# The engine checks these four itself; their schemas come from _shapes.py.
class PositionInput(RootModel[dict[str, Any]]):
    pass


class RecordInput(RootModel[dict[str, Any]]):
    pass


class Position(RootModel[Any]):
    pass


class Record(RootModel[Any]):
    pass


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewRequest(_Request):
    model_config = ConfigDict(json_schema_extra={"examples": [{"players": 2, "seed": 1}]})

    players: Annotated[int, Field(ge=2, le=5)] = 2
    seed: _Seed | None = Field(None, description="With one, the server resolves all chance")
    goal_side: str = Field("green", description="green or blue")
    first_player: _Seat = 1
    exclude: list[str] = Field([], max_length=500, description="Cards, or presets of cards")
    # Left to the engine, which has one message where a union would have two.
    expansions: SkipValidation[list[str] | str | None] = Field(None, description=_EXPANSIONS)
    nectar: bool | None = Field(None, description=_NECTAR)
    mat: str | None = Field(None, description=_MAT)


class CardsQuery(BaseModel):
    expansions: list[str] = Field([], description=_EXPANSIONS)
    nectar: bool | None = Field(None, description=_NECTAR)
    mat: str | None = Field(None, description=_MAT)


class GameRequest(_Request):
    """A position or a record, and any moves to make from there."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"position": dict[str, Any](_EXAMPLE), "moves": []}]}
    )

    position: PositionInput | None = None
    record: RecordInput | None = None
    moves: _Tokens = []

    def game(self) -> Game:
        document = self.position or self.record
        if document is None or (self.position and self.record):
            raise InputError("give either a position or a record")
        place = "position" if self.position else "record"
        try:
            game = (Game.from_position if self.position else Game.from_record)(document.root)
            for number, token in enumerate(self.moves, start=1):
                place = f"moves[{number}]"
                game.push(token)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        return game


class ApplyRequest(GameRequest):
    seat: _Seat | None = Field(None, description="Answer with only what this seat may know")


class AnalyzeRequest(GameRequest):
    nodes: int | None = Field(None, ge=1, le=MAX_NODES, description="Simulations; repeatable")
    movetime: int | None = Field(
        None,
        ge=1,
        le=MAX_MOVETIME_MS,
        description=f"Milliseconds; {DEFAULT_MOVETIME_MS} if no limit is given",
    )
    multipv: int = Field(5, ge=1, le=MAX_MULTIPV, description="How many moves to report")
    searchmoves: _Tokens | None = Field(None, description="Consider only these moves")
    level: int = Field(MAX_LEVEL, ge=1, le=MAX_LEVEL)
    seed: _Seed = Field(0, description="For the search's own sampling")


class NarrateRequest(GameRequest):
    seat: _Seat | None = Field(None, description="Tell only what this seat may know")
    names: list[Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH)]] | None = Field(
        None, max_length=5, description="The players', by seat"
    )
    since: int = Field(
        0, ge=0, le=MAX_RECORD_MOVES, description="Tell only the turns that end after so many moves"
    )


class ReviewRequest(GameRequest):
    seats: list[_Seat] | None = Field(
        None, min_length=1, max_length=5, description="Whose decisions to grade; by default all"
    )
    nodes: int | None = Field(None, ge=1, le=MAX_NODES, description="For each decision; repeatable")
    movetime: int | None = Field(
        None, ge=1, le=MAX_MOVETIME_MS, description="Milliseconds for each decision"
    )


class Legal(BaseModel):
    """What the game waits for."""

    status: Literal["decision", "chance", "over"]
    seat: int | None = Field(description="Who decides")
    kind: str = Field(description="The name of the pending task")
    text: str = Field(description="The question in plain words")
    bird: str | None = Field(description="Whose power or price this is")
    moves: list[str] = Field(description="Every legal token")
    sensible: list[str] = Field(description="Those that waste nothing")
    options: list[Option] = Field(description="Each legal token in words")
    odds: dict[str, float] = Field(description="For chance: the probability of each outcome")


class Score(BaseModel):
    """`winners` holds seat numbers, and is empty until the game is over."""

    over: bool
    winners: list[int]
    players: list[NectarSeatScore | SeatScore]


class Applied(BaseModel):
    position: Position
    record: Record = Field(description="From the position or record sent, with all chance met")
    score: Score
    legal: Legal | None = Field(description="Null if the question is for another than `seat`")


class RankedMove(BaseModel):
    """A move, valued for the seat that makes it."""

    multipv: int = Field(description="Its rank, from 1")
    move: str
    win: float = Field(description="The chance to win, from 0 to 1")
    margin: float = Field(description="Expected final points ahead of the best opponent")
    score: float = Field(description="Expected final points")
    categories: dict[str, float] = Field(description="The score, by scoring category")
    visits: int
    error: float = Field(description="The standard error of its margin less the best move's")
    pv: list[str] = Field(description="The move, and the likely rest of the turn")
    text: str = Field(description="That turn as a sentence")


class Analyzed(BaseModel):
    seat: int
    bestmove: str
    moves: list[RankedMove] = Field(description="Best first")
    nodes: int
    time: int = Field(description="Milliseconds")


class Narrated(BaseModel):
    turns: list[Turn] = Field(description="`start` and `end` count the record's moves")


class BirdFacts(BaseModel):
    name: str
    token: str = Field(description="Its name in a move")
    points: int
    nest: str
    egg_limit: int
    wingspan: int = Field(description="Centimetres; 0 for a flightless bird, which fits any test")
    habitats: list[str]
    cost: list[str]
    pays_any_one: bool = Field(description="The cost is one of its foods, not all of them")
    cost_text: str
    power_colour: str | None
    power_text: str
    set: str | None = Field(None, description="With expansions: base, or the one that it is from")
    beak: str | None = Field(None, description="With expansions: left, right, both or neither")


class BonusFacts(BaseModel):
    name: str
    token: str = Field(description="Its name in a move")
    text: str
    set: str | None = Field(None, description="With expansions: base, or the one that it is from")


class GoalFacts(BaseModel):
    name: str
    text: str


class Cards(BaseModel):
    birds: list[BirdFacts]
    bonus_cards: list[BonusFacts]
    goals: list[GoalFacts]
    presets: dict[str, list[str]] = Field(description="Groups of cards that can be left out")


class Refusal(BaseModel):
    error: str = Field(description="The place and the cause, fit to show to a person")
