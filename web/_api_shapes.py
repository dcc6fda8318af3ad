"""Positions and records as pydantic models. They only describe: the engine checks its own input.

A model's validation schema is what may be typed, and its serialization schema what is written.
"""

import enum
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, create_model

from stockfinch.engine import BIRDS, BONUS_CARDS, FACES, FOODS, GOALS, HABITATS, _schema
from stockfinch.engine._layout import STREAMS, TASK_NAMES
from stockfinch.engine._powers import TRIGGERS
from stockfinch.engine._terms import GOAL_SIDES, UNKNOWN


class _Shape(BaseModel):
    model_config = ConfigDict(defer_build=True)  # until a schema is asked for


def _written_as(shape: Any) -> PlainSerializer:
    return PlainSerializer(lambda value: value, return_type=shape)


def _names(title: str, names: Iterable[str]) -> Any:
    return enum.Enum(title, {name: name for name in names})


def _counts(title: str, keys: Iterable[str], count: Any) -> Any:
    fields: Any = {key: (count, Field(description=f"For {key}")) for key in keys}
    return create_model(title, __base__=_Shape, **fields)


def _always(meaning: str, **bounds: Any) -> Any:
    return Field(description=meaning, **bounds)


def _sometimes(meaning: str, **bounds: Any) -> Any:
    """A key that is left out when it has nothing to say. A factory keeps a default unpublished."""
    return Field(default_factory=lambda: None, description=meaning, **bounds)


_BIRD, _BONUS = _names("Bird", BIRDS), _names("BonusCard", BONUS_CARDS)
_FOOD, _UNKNOWN = _names("Food", FOODS), _names("Unknown", [UNKNOWN])

# A name may be typed in many ways, and is written in one.
_Bird = Annotated[str, _written_as(_BIRD)]
_Bonus = Annotated[str, _written_as(_BONUS)]
_Card = Annotated[str, _written_as(_BIRD | _BONUS)]
_HiddenBird = Annotated[str, _written_as(_BIRD | _UNKNOWN)]
_HiddenBonus = Annotated[str, _written_as(_BONUS | _UNKNOWN)]
_HiddenCard = Annotated[str, _written_as(_BIRD | _BONUS | _UNKNOWN)]
_GivenUp = Annotated[str, _written_as(_FOOD | _BIRD | _BONUS | _UNKNOWN)]
_Food = Annotated[str, _written_as(_FOOD)]
_Face = Annotated[str, _written_as(_names("Face", FACES))]
_Habitat = Annotated[str, _written_as(_names("Habitat", HABITATS))]
_Goal = Annotated[str, _written_as(_names("Goal", GOALS))]
_GoalSide = Annotated[str, _written_as(_names("GoalSide", GOAL_SIDES))]
_TaskName = Annotated[str, _written_as(_names("TaskName", TASK_NAMES))]
_Trigger = Annotated[str, _written_as(_names("Trigger", TRIGGERS))]

_Seat = Annotated[int, Field(ge=1, le=5)]
_BirdCount = Annotated[int, Field(ge=0, le=len(BIRDS))]
_BonusCount = Annotated[int, Field(ge=0, le=len(BONUS_CARDS))]
_FoodCount = Annotated[int, Field(ge=0, le=_schema.MAX_FOOD)]
_GoalPoints = Annotated[int, Field(ge=0, le=_schema.MAX_GOAL_POINTS)]
_LuckUsed = Annotated[int, Field(ge=0, le=_schema.MAX_STREAM_POSITION)]

_Hand = Annotated[list[str] | _BirdCount, _written_as(list[_HiddenBird])]
_BonusHand = Annotated[list[str] | _BonusCount, _written_as(list[_HiddenBonus])]
_Supply = Annotated[dict[str, _FoodCount | None], _written_as(_counts("Supply", FOODS, _FoodCount))]
_Streams = Annotated[
    dict[str, _LuckUsed | None], _written_as(_counts("Streams", STREAMS, _LuckUsed))
]


class Perch(_Shape):
    bird: _Bird = _always("The bird")
    eggs: int = _always("Eggs on it", ge=0, le=max(bird.egg_limit for bird in BIRDS.values()))
    cached: int = _always("Food cached on it", ge=0, le=_schema.MAX_CACHED)
    tucked: _BirdCount = _always("Cards tucked under it")


_Row = Annotated[list[Annotated[Perch | str, _written_as(Perch)]], Field(max_length=5)]


class TuckedCards(_Shape):
    seen: list[_Bird] = _sometimes("Cards that everyone saw go here")
    hidden: list[_Bird] = _sometimes("Cards that only their owner saw")
    blind: list[_Bird] = _sometimes("Cards that nobody saw")


class Player(_Shape):
    cubes: int = _always("Turns left this round", ge=0, le=8)
    food: _Supply = _always("Counts by food")
    hand: _Hand = _always("Birds in hand")
    bonus: _BonusHand = _always("Bonus cards held")
    seen: list[_Bird] = _always("Cards that everyone saw go into this hand")
    goal_points: list[_GoalPoints] = _always("By round scored", max_length=4)
    forest: _Row = _always("A row of the mat, left to right")
    grassland: _Row = _always("A row of the mat, left to right")
    wetland: _Row = _always("A row of the mat, left to right")
    hand_or_tucked: list[_Bird] = _sometimes("Cards seen entering this hand, before a hidden tuck")
    tucked_cards: TuckedCards = _sometimes("Tucked cards that can be named")
    spent: list[_Bird] = _sometimes("Pink birds used since this seat's last turn")
    gave_up: list[_GivenUp] = _sometimes("In setup: what this seat has given up")


class Task(_Shape):
    do: _TaskName = _always("The kind of task")
    seat: _Seat = _always("Whose task it is")
    bird: _Bird = _sometimes("The bird whose power or price it is")
    count: int = _sometimes("How many times it may still be done")
    habitat: _Habitat = _sometimes("The row")
    trigger: _Trigger = _sometimes("What the pink powers answer")
    food: _Food = _sometimes("The food at hand")
    done: list[_Bird] = _sometimes("Birds already dealt with")
    seats: list[_Seat] = _sometimes("Seats yet to share, the next one first")
    cards: list[_HiddenCard] = _sometimes("The cards to choose among")


class Pending(_Shape):
    setup: bool = _sometimes("Whether the seats are still choosing what to keep")
    turn: _Seat = _sometimes("The seat whose turn it is")
    tasks: list[Task] = _sometimes("The next one first")
    discards_owed: int = _sometimes("Cards to discard at the end of this turn")
    took_rodent: bool = _sometimes("Whether this turn's forest action has taken a rodent")


class _Secrets(_Shape):
    deck: list[_Card] = _sometimes("The referee's secret: the top cards, in order")
    seed: int = _sometimes(
        "The referee's secret: the source of all chance", ge=0, le=_schema.MAX_SEED
    )
    streams: _Streams = _sometimes("How much luck has been used")


class Position(_Secrets):
    version: int = _always("The format's version", ge=1, le=_schema.POSITION_VERSION)
    round: int = _always("The round", ge=1, le=4)
    to_move: _Seat = _always("The seat that decides next")
    first_player: _Seat = _always("The seat that opened this round")
    goal_side: _GoalSide = _always("The side of the goal board; green if absent")
    goals: list[_Goal] = _always("The goal of each round", max_length=4)
    feeder: list[_Face] = _always("The faces of the dice in the feeder", max_length=5)
    tray: list[_Bird] = _always("The birds that lie face up", max_length=3)
    discard: list[_Bird] = _always("Birds known to be discarded")
    bonus_discard: list[_Bonus] = _always("Bonus cards known to be discarded")
    excluded: list[_Card] = _always("Cards left out of this game")
    reshuffled: list[_Card] = _sometimes("What the decks held when they were last shuffled")
    pending: Pending = _sometimes("Only in setup and in mid-turn: the work still to do")
    # A seat that has not been dealt to may be typed as null.
    players: list[Annotated[Player | None, _written_as(Player)]] = _always(
        "By seat", min_length=2, max_length=5
    )


class Record(_Secrets):
    version: int = _always("The format's version", ge=1, le=_schema.RECORD_VERSION)
    start: Position = _always("The position before the first move")
    moves: list[str] = _always(
        "Every decision and chance token", max_length=_schema.MAX_RECORD_MOVES
    )
