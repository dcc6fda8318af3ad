"""The core's state as plain Python data: the step between a board and a position.

Cards go by name; seats, rounds and habitats count from 0. Nothing here is checked.
"""

from dataclasses import dataclass, field
from enum import IntEnum

from stockfinch.engine._codes import PLACE
from stockfinch.engine._terms import ACTIONS, HABITATS, ROW_SLOTS
from stockfinch.engine.cards._ruleset import BASE_GAME, Ruleset
from stockfinch.engine.cards._tables import INSTRUCTIONS, STEP_NAMES
from stockfinch.engine.powers._verb import Instruction

STREAMS = ("deck", "feeder", "hunts", "bonus")


class Place(IntEnum):
    """Where a card is, and who knows. ext/state/_state.pxd explains each."""

    UNSEEN = PLACE["unseen"]
    EXCLUDED = PLACE["excluded"]
    DISCARDED = PLACE["discarded"]
    IN_TRAY = PLACE["in-tray"]
    ON_OFFER = PLACE["on-offer"]
    ON_MAT = PLACE["on-mat"]
    HAND_SEEN = PLACE["hand-seen"]
    HAND_DOUBTED = PLACE["hand-doubted"]
    HAND_HIDDEN = PLACE["hand-hidden"]
    HAND_DRAWN = PLACE["hand-drawn"]
    HAND_DRAWN_SEEN = PLACE["hand-drawn-seen"]
    HAND_GIVEN_UP = PLACE["hand-given-up"]
    TUCKED_SEEN = PLACE["tucked-seen"]
    TUCKED_DOUBTED = PLACE["tucked-doubted"]
    TUCKED_HIDDEN = PLACE["tucked-hidden"]
    TUCKED_BLIND = PLACE["tucked-blind"]
    HAND_OR_TUCKED = PLACE["hand-or-tucked"]
    ASIDE_SEEN = PLACE["aside-seen"]
    ASIDE_HIDDEN = PLACE["aside-hidden"]


IN_HAND = tuple(p for p in Place if p.name.startswith("HAND_") and p != Place.HAND_OR_TUCKED)
TUCKED = tuple(place for place in Place if place.name.startswith("TUCKED_"))
DRAWN = (Place.HAND_DRAWN, Place.HAND_DRAWN_SEEN)
ASIDE = (Place.ASIDE_HIDDEN, Place.ASIDE_SEEN)
DOUBTED = (Place.HAND_DOUBTED, Place.TUCKED_DOUBTED, Place.HAND_OR_TUCKED)

_PLACE_WORDS = {
    Place.EXCLUDED: "excluded",
    Place.DISCARDED: "in the discard pile",
    Place.IN_TRAY: "in the tray",
    Place.ON_OFFER: "laid out",
    Place.ON_MAT: "on seat {}'s mat",
    **dict.fromkeys(TUCKED, "tucked by seat {}"),
}


@dataclass(slots=True)
class TaskLayout:
    """ext/state/_state.pxd explains the fields."""

    step: int
    seat: int
    bird: str | None = None
    count: int = 1
    subject: int = 0
    mask: int = 0
    done: int = 0
    foods: int = 0
    other: int = 0
    laps: int = 0
    chance: int | None = None  # None for what such a task waits for at first

    @property
    def name(self) -> str:
        return STEP_NAMES[self.step]

    @property
    def instruction(self) -> Instruction | None:
        """None for the flow's own tasks."""
        return INSTRUCTIONS.get(self.step)


@dataclass
class Perch:
    """A bird on a mat."""

    bird: str
    eggs: int = 0
    cached: int = 0
    tucked: int = 0
    sideways: bool = False
    cached_food: dict[str, int] = field(default_factory=dict)
    copied_bonus: str | None = None


@dataclass
class SeatLayout:
    cubes: int
    food: list[int]
    rows: list[list[Perch]]
    goal_points: list[int]
    unknown_birds: int = 0
    unknown_bonus: int = 0
    spent: list[str] = field(default_factory=list)
    foods_given_up: list[str] = field(default_factory=list)
    # These two are of birds, and of bonus cards.
    unknown_given_up: tuple[int, int] = (0, 0)
    unknown_drawn: tuple[int, int] = (0, 0)
    chose_in_secret: bool = False
    spent_nectar: list[int] = field(default_factory=lambda: [0] * len(HABITATS))
    actions: list[int] = field(default_factory=lambda: [0] * len(ACTIONS))
    chain: int = 0  # of slots

    @property
    def perches(self) -> list[Perch]:
        return [perch for row in self.rows for perch in row]

    @property
    def slots(self) -> dict[str, int]:
        """Each bird's slot."""
        slots = {}
        for habitat, row in enumerate(self.rows):
            slot = habitat * ROW_SLOTS
            for perch in row:
                slots[perch.bird] = slot
                slot += 1 + perch.sideways
        return slots

    def row_length(self, habitat: int) -> int:
        return sum(1 + perch.sideways for perch in self.rows[habitat])

    def birds_in(self, mask: int) -> list[str]:
        return [bird for bird, slot in self.slots.items() if mask >> slot & 1]


@dataclass
class TurnMemory:
    """What some powers ask of the turn so far. Foods, slots and seats are masks."""

    laid_slots: int = 0
    spendable_slots: int = 0
    gained_foods: int = 0
    feeder_foods: int = 0
    took_food_action: bool = False
    woken: dict[str, int] = field(default_factory=dict)


@dataclass
class Layout:
    ruleset: Ruleset = BASE_GAME
    round: int = 0
    first_player: int = 0
    turn: int = 0
    blue_goals: bool = False
    goals: list[str] = field(default_factory=list)
    feeder: list[str] = field(default_factory=list)
    tray: list[str] = field(default_factory=list)  # "" for a gap that a power could tell
    seats: list[SeatLayout] = field(default_factory=list)
    places: dict[str, tuple[Place, int]] = field(default_factory=dict)  # all but unseen cards
    # A tucked card's slot; the rival who knows a hand card; or the task of a card set aside.
    links: dict[str, int] = field(default_factory=dict)
    missed_shuffle: set[str] = field(default_factory=set)  # cards that cannot be in a deck
    deck_sizes: tuple[int, int] = (0, 0)  # birds, bonus cards
    unknown_discards: tuple[int, int] = (0, 0)
    tasks: list[TaskLayout] = field(default_factory=list)  # the next one first
    deferred: dict[int, TaskLayout] = field(default_factory=dict)
    memory: TurnMemory = field(default_factory=TurnMemory)
    discards_owed: int = 0
    took_rodent: bool = False

    def cards(self, *places: Place, seat: int | None = None) -> list[str]:
        return [
            card
            for card, (place, owner) in self.places.items()
            if place in places and seat in (None, owner)
        ]

    def spare_unknown_birds(self, seat: int) -> int:
        """In a seat's hand and under its birds, less the doubted cards that are among them."""
        tucked = sum(perch.tucked for perch in self.seats[seat].perches)
        accounted_for = self.cards(*TUCKED, Place.HAND_OR_TUCKED, seat=seat)
        return self.seats[seat].unknown_birds + tucked - len(accounted_for)


def whereabouts(layout: Layout, card: str) -> str:
    """Where a placed card is, in words that follow "it is"."""
    place, owner = layout.places[card]
    return _PLACE_WORDS.get(place, "held by seat {}").format(owner + 1)
