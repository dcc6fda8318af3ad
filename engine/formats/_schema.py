"""The shapes of positions and records as the engine writes them. docs/positions.md has more."""

from typing import NotRequired, TypedDict

# Of positions and records. The base game is still written as version 1, which every release reads.
BASE_VERSION, NEWEST_VERSION = 1, 2

# Limits on input, far above any real game. The core's counters stop at the first three.
MAX_FOOD = 999
MAX_CACHED = 250
MAX_DISCARDS_OWED = 99
MAX_GOAL_POINTS = 99
MAX_SEED = 2**53 - 1
MAX_STREAM_POSITION = 2**32 - 1
MAX_RECORD_MOVES = 20_000


class PerchData(TypedDict):
    bird: str
    eggs: int
    cached: int
    tucked: int
    cached_food: NotRequired[dict[str, int]]
    sideways: NotRequired[bool]
    under: NotRequired[list[str]]
    copied_bonus: NotRequired[str]


class TuckedCardsData(TypedDict, total=False):
    seen: list[str]
    hidden: list[str]
    blind: list[str]


class PlayerData(TypedDict):
    cubes: int
    food: dict[str, int]
    hand: list[str]
    bonus: list[str]
    seen: list[str]
    goal_points: list[int]
    forest: list[PerchData]
    grassland: list[PerchData]
    wetland: list[PerchData]
    hand_or_tucked: NotRequired[list[str]]
    tucked_cards: NotRequired[TuckedCardsData]
    spent: NotRequired[list[str]]
    gave_up: NotRequired[list[str]]
    spent_nectar: NotRequired[dict[str, int]]
    actions: NotRequired[dict[str, int]]
    known_to: NotRequired[dict[str, int]]


class TaskData(TypedDict):
    do: str
    seat: int
    bird: NotRequired[str]
    count: NotRequired[int]
    habitat: NotRequired[str]
    trigger: NotRequired[str]
    food: NotRequired[str]
    done: NotRequired[list[str]]
    seats: NotRequired[list[int]]
    cards: NotRequired[list[str]]
    seen: NotRequired[list[str]]
    copy: NotRequired[str]
    step: NotRequired[int]
    phase: NotRequired[str]
    made: NotRequired[int]
    foods: NotRequired[list[str]]
    other: NotRequired[int]
    laps: NotRequired[int]
    chance: NotRequired[bool]
    progress: NotRequired[dict[str, int | str | list[str]]]


class PendingData(TypedDict, total=False):
    setup: bool
    turn: int
    tasks: list[TaskData]
    discards_owed: int
    took_rodent: bool
    later: list[TaskData]
    gained: list[str]
    took: list[str]
    laid_on: list[str]
    spendable: list[str]
    food_action: bool
    woken: dict[str, list[int]]
    chain: list[str]


class SecretsData(TypedDict, total=False):
    deck: list[str]
    seed: int
    streams: dict[str, int]


class Position(SecretsData):
    version: int
    expansions: NotRequired[list[str]]
    nectar: NotRequired[bool]
    mat: NotRequired[str]
    round: int
    to_move: int
    first_player: int
    goal_side: str
    goals: list[str]
    feeder: list[str]
    tray: list[str]
    discard: list[str]
    bonus_discard: list[str]
    excluded: list[str]
    reshuffled: NotRequired[list[str]]
    pending: NotRequired[PendingData]
    players: list[PlayerData]


class Record(SecretsData):
    version: int
    start: Position
    moves: list[str]
