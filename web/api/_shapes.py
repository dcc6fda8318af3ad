"""Positions and records as pydantic models. They only describe: the engine checks its own input.

A model's validation schema is what may be typed, and its serialization schema what is written.
"""

import enum
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, create_model

from stockfinch.engine import FACES, FOODS, HABITATS, Ruleset
from stockfinch.engine.internal import (
    GOAL_SIDES,
    MATS,
    MAX_CACHED,
    MAX_FOOD,
    MAX_GOAL_POINTS,
    MAX_RECORD_MOVES,
    MAX_SEED,
    MAX_STREAM_POSITION,
    NEWEST_VERSION,
    STREAMS,
    TASK_NAMES,
    TRIGGERS,
    UNKNOWN,
    UNKNOWN_GIVEN_UP,
)

# One schema serves every ruleset, so it has the names of all.
_ALL = Ruleset.of("all")


class _Shape(BaseModel):
    model_config = ConfigDict(defer_build=True)  # until a schema is asked for


def _written_as(shape: Any) -> PlainSerializer:
    return PlainSerializer(lambda value: value, return_type=shape)


def _names(title: str, names: Iterable[str]) -> Any:
    return enum.Enum(title, {repr(name): name for name in names})


def _counts(title: str, count: Any, always: Iterable[str], sometimes: Iterable[str] = ()) -> Any:
    """How a table of counts is written."""
    fields: Any = {key: (count, _always(f"For {key}")) for key in always}
    fields |= {key: (count, _sometimes(f"For {key}")) for key in sometimes if key not in fields}
    return _written_as(create_model(title, __base__=_Shape, **fields))


def _always(meaning: str, **bounds: Any) -> Any:
    return Field(description=meaning, **bounds)


def _sometimes(meaning: str, **bounds: Any) -> Any:
    """A key that is left out when it has nothing to say. A factory keeps a default unpublished."""
    return Field(default_factory=lambda: None, description=meaning, **bounds)


_BIRD, _BONUS = _names("Bird", _ALL.birds), _names("BonusCard", _ALL.bonus_cards)
_FOOD, _UNKNOWN = _names("Food", _ALL.foods), _names("Unknown", [UNKNOWN])

# A name may be typed in many ways, and is written in one.
_Bird = Annotated[str, _written_as(_BIRD)]
_Bonus = Annotated[str, _written_as(_BONUS)]
_Card = Annotated[str, _written_as(_BIRD | _BONUS)]
_HiddenBird = Annotated[str, _written_as(_BIRD | _UNKNOWN)]
_HiddenBonus = Annotated[str, _written_as(_BONUS | _UNKNOWN)]
_HiddenCard = Annotated[str, _written_as(_BIRD | _BONUS | _UNKNOWN)]
_TraySlot = Annotated[str, _written_as(_BIRD | _names("Gap", [""]))]
_GivenUp = Annotated[
    str, _written_as(_FOOD | _BIRD | _BONUS | _UNKNOWN | _names("UnknownCard", UNKNOWN_GIVEN_UP))
]
_Food = Annotated[str, _written_as(_FOOD)]
_Face = Annotated[str, _written_as(_names("Face", (*FACES, *_ALL.faces)))]
_Habitat = Annotated[str, _written_as(_names("Habitat", HABITATS))]
_Goal = Annotated[str, _written_as(_names("Goal", _ALL.goals))]
_GoalSide = Annotated[str, _written_as(_names("GoalSide", GOAL_SIDES))]
_TaskName = Annotated[str, _written_as(_names("TaskName", TASK_NAMES))]
_Trigger = Annotated[str, _written_as(_names("Trigger", TRIGGERS))]
_Phase = Annotated[str, _written_as(_names("Phase", ("teal", "yellow")))]
_Mat = Annotated[str, _written_as(_names("Mat", MATS))]
_Expansion = Annotated[str, _written_as(_names("Expansion", _ALL.expansions))]
_Expansions = Annotated[list[str] | str, _written_as(list[_Expansion])]

_Version = Annotated[int, Field(ge=1, le=NEWEST_VERSION)]
_Seat = Annotated[int, Field(ge=1, le=5)]
_BirdCount = Annotated[int, Field(ge=0, le=len(_ALL.birds))]
_BonusCount = Annotated[int, Field(ge=0, le=len(_ALL.bonus_cards))]
_FoodCount = Annotated[int, Field(ge=0, le=MAX_FOOD)]
_CachedCount = Annotated[int, Field(ge=0, le=MAX_CACHED)]
_Cubes = Annotated[int, Field(ge=0, le=8)]
_GoalPoints = Annotated[int, Field(ge=0, le=MAX_GOAL_POINTS)]
_LuckUsed = Annotated[int, Field(ge=0, le=MAX_STREAM_POSITION)]

_Hand = Annotated[list[str] | _BirdCount, _written_as(list[_HiddenBird])]
_BonusHand = Annotated[list[str] | _BonusCount, _written_as(list[_HiddenBonus])]
_Supply = Annotated[dict[str, _FoodCount | None], _counts("Supply", _FoodCount, FOODS, _ALL.foods)]
_Cache = Annotated[dict[str, _CachedCount | None], _counts("Cache", _CachedCount, (), _ALL.foods)]
_SpentNectar = Annotated[dict[str, _FoodCount | None], _counts("SpentNectar", _FoodCount, HABITATS)]
_Actions = Annotated[dict[str, _Cubes | None], _counts("Actions", _Cubes, ("play", *HABITATS))]
_Streams = Annotated[dict[str, _LuckUsed | None], _counts("Streams", _LuckUsed, STREAMS)]


class Perch(_Shape):
    bird: _Bird = _always("The bird")
    eggs: int = _always("Eggs on it. A few powers lay beyond its limit", ge=0)
    cached: _CachedCount = _always("Food cached on it")
    tucked: _BirdCount = _always("Cards tucked under it")
    cached_food: _Cache = _sometimes("What is cached, by food")
    sideways: bool = _sometimes("Whether it covers two slots. It is listed once")
    under: list[_Bird] = _sometimes("Those of its tucked cards that can be named")
    copied_bonus: _Bonus = _sometimes("The bonus card that it scores a copy of")


_Row = Annotated[list[Annotated[Perch | str, _written_as(Perch)]], Field(max_length=5)]


class TuckedCards(_Shape):
    seen: list[_Bird] = _sometimes("Cards that everyone saw go here")
    hidden: list[_Bird] = _sometimes("Cards that only their owner saw")
    blind: list[_Bird] = _sometimes("Cards that nobody saw")


class Player(_Shape):
    cubes: _Cubes = _always("Turns left this round")
    food: _Supply = _always("Counts by food")
    hand: _Hand = _always("Birds in hand")
    bonus: _BonusHand = _always("Bonus cards held")
    seen: list[_Card] = _always("Cards that everyone saw go into this hand")
    goal_points: list[_GoalPoints] = _always("By round scored", max_length=4)
    forest: _Row = _always("A row of the mat, left to right")
    grassland: _Row = _always("A row of the mat, left to right")
    wetland: _Row = _always("A row of the mat, left to right")
    hand_or_tucked: list[_Bird] = _sometimes("Cards seen entering this hand, before a hidden tuck")
    tucked_cards: TuckedCards = _sometimes("Tucked cards that can be named")
    spent: list[_Bird] = _sometimes("Birds whose power is used up for now, such as pink ones")
    gave_up: list[_GivenUp] = _sometimes("In setup: what this seat has given up")
    spent_nectar: _SpentNectar = _sometimes("In a game with nectar: how much is spent, by row")
    actions: _Actions = _sometimes("Cubes placed this round, by action")
    known_to: dict[str, _Seat] = _sometimes("Cards in this hand that one rival knows, and who")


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
    seen: list[_Bird] = _sometimes("Those of its cards that everyone saw")
    copy_: _Bird = _sometimes("The bird whose power is being copied", alias="copy")
    step: int = _sometimes("Which step of the power, where several have this name", ge=1)
    phase: _Phase = _sometimes("Which powers the end of the round has reached")
    made: int = _sometimes("How many times it has been done", ge=0)
    foods: list[_Food] = _sometimes("The foods last paid, gained or rolled")
    other: _Seat = _sometimes("The other seat that it involves")
    laps: int = _sometimes("How many laps of a loop are still to run", ge=0)
    chance: bool = _sometimes("Whether it now waits for a card or a roll")
    progress: dict[str, bool | int | str | list[str]] = _sometimes("What else its step remembers")


class Pending(_Shape):
    setup: bool = _sometimes("Whether the seats are still choosing what to keep")
    turn: _Seat = _sometimes("The seat whose turn it is")
    tasks: list[Task] = _sometimes("The next one first")
    discards_owed: int = _sometimes("Cards to discard at the end of this turn")
    took_rodent: bool = _sometimes("Whether this turn's forest action has taken a rodent")
    later: list[Task] = _sometimes("Steps that wait for the end of this turn")
    gained: list[_Food] = _sometimes("Foods gained this turn")
    took: list[_Food] = _sometimes("Foods taken from the feeder this turn")
    laid_on: list[_Bird] = _sometimes("Birds that got an egg this turn")
    spendable: list[_Bird] = _sometimes("Birds whose cached food may be spent this turn")
    food_action: bool = _sometimes("Whether this turn has gained food as its action")
    woken: dict[_Trigger, list[_Seat]] = _sometimes("By trigger, the seats that have set it off")
    chain: list[_Bird] = _sometimes("Birds already used by the copies and repeats under way")


class _Secrets(_Shape):
    deck: list[_Card] = _sometimes("The referee's secret: the top cards, in order")
    seed: int = _sometimes("The referee's secret: the source of all chance", ge=0, le=MAX_SEED)
    streams: _Streams = _sometimes("How much luck has been used")


class Position(_Secrets):
    version: _Version = _always("1 for the base game, and otherwise 2")
    expansions: _Expansions = _sometimes("The sets in play besides the base game")
    nectar: bool = _sometimes("Whether there is nectar; if absent, it comes with Oceania")
    mat: _Mat = _sometimes("The player mat; if absent, Oceania's with nectar")
    round: int = _always("The round", ge=1, le=4)
    to_move: _Seat = _always("The seat that decides next")
    first_player: _Seat = _always("The seat that opened this round")
    goal_side: _GoalSide = _always("The side of the goal board; green if absent")
    goals: list[_Goal] = _always("The goal of each round", max_length=4)
    feeder: list[_Face] = _always("The faces of the dice in the feeder", max_length=5)
    tray: list[_TraySlot] = _always('The birds that lie face up; "" for a gap', max_length=3)
    discard: list[_HiddenBird] = _always("Discarded birds")
    bonus_discard: list[_HiddenBonus] = _always("Discarded bonus cards")
    excluded: list[_Card] = _always("Cards left out of this game")
    reshuffled: list[_Card] = _sometimes("What the decks held when they were last shuffled")
    pending: Pending = _sometimes("In setup, mid-turn and at a round's end: the work still to do")
    # A seat that has not been dealt to may be typed as null.
    players: list[Annotated[Player | None, _written_as(Player)]] = _always(
        "By seat", min_length=2, max_length=5
    )


class Record(_Secrets):
    version: _Version = _always("That of its start")
    start: Position = _always("The position before the first move")
    moves: list[str] = _always("Every decision and chance token", max_length=MAX_RECORD_MOVES)
