"""The core's state as plain Python data: the step between a board and a position.

Cards go by name; seats, rounds and habitats count from 0. Nothing here is checked.
"""

from dataclasses import dataclass, field
from enum import IntEnum

# In the order that ext/_state.pxd numbers them.
TASK_NAMES = (
    *("setup", "end-turn", "row", "pink", "share"),
    *("opening", "action", "extra-bird", "pay-eggs", "pay-food", "convert", "power", "gain"),
    *("die", "stash", "cache", "lay", "draw", "tuck-deck", "move", "repeat", "offer", "draft"),
    *("keep-bonus", "discard"),
    *("goal", "roll-feeder", "roll-hunt", "reveal", "deal-bonus", "deal-hand", "deal-tray"),
    *("deal-hunt", "deal-tuck", "deal-offer"),
)
STREAMS = ("deck", "feeder", "hunts", "bonus")


class Place(IntEnum):
    """Where a card is, and who knows. ext/_state.pxd explains each."""

    UNSEEN = 0
    EXCLUDED = 1
    DISCARDED = 2
    IN_TRAY = 3
    ON_OFFER = 4
    ON_MAT = 5
    HAND_SEEN = 6
    HAND_DOUBTED = 7
    HAND_HIDDEN = 8
    HAND_DRAWN = 9
    HAND_GIVEN_UP = 10
    TUCKED_SEEN = 11
    TUCKED_DOUBTED = 12
    TUCKED_HIDDEN = 13
    TUCKED_BLIND = 14
    HAND_OR_TUCKED = 15


IN_HAND = tuple(place for place in Place if Place.HAND_SEEN <= place <= Place.HAND_GIVEN_UP)
TUCKED = tuple(place for place in Place if Place.TUCKED_SEEN <= place <= Place.TUCKED_BLIND)
DOUBTED = (Place.HAND_DOUBTED, Place.TUCKED_DOUBTED, Place.HAND_OR_TUCKED)
_PLACE_WORDS = {
    Place.EXCLUDED: "excluded",
    Place.DISCARDED: "in the discard pile",
    Place.IN_TRAY: "in the tray",
    Place.ON_MAT: "on seat {}'s mat",
    **dict.fromkeys(TUCKED, "tucked by seat {}"),
}


@dataclass
class TaskLayout:
    name: str
    seat: int
    bird: str | None = None
    count: int = 1
    subject: int = 0
    mask: int = 0


@dataclass
class Perch:
    """A bird on a mat."""

    bird: str
    eggs: int = 0
    cached: int = 0
    tucked: int = 0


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
    unknown_given_up: tuple[int, int] = (0, 0)  # birds, bonus cards
    chose_in_secret: bool = False

    @property
    def perches(self) -> list[Perch]:
        return [perch for row in self.rows for perch in row]

    def slot_of(self, bird: str) -> int | None:
        for habitat, row in enumerate(self.rows):
            for column, perch in enumerate(row):
                if perch.bird == bird:
                    return habitat * 5 + column
        return None


@dataclass
class Layout:
    round: int
    first_player: int
    turn: int
    blue_goals: bool
    goals: list[str]
    feeder: list[str]
    tray: list[str]
    seats: list[SeatLayout] = field(default_factory=list)
    places: dict[str, tuple[Place, int]] = field(default_factory=dict)  # all but unseen cards
    missed_shuffle: set[str] = field(default_factory=set)  # cards that cannot be in a deck
    deck_sizes: tuple[int, int] = (0, 0)  # birds, bonus cards
    unknown_discards: tuple[int, int] = (0, 0)
    tasks: list[TaskLayout] = field(default_factory=list)  # the next one first
    discards_owed: int = 0
    took_rodent: bool = False

    def cards(self, *places: Place, seat: int | None = None) -> list[str]:
        return [
            card
            for card, (place, owner) in self.places.items()
            if place in places and seat in (None, owner)
        ]


def whereabouts(layout: Layout, card: str) -> str:
    """Where a placed card is, in words that follow "it is"."""
    place, owner = layout.places[card]
    return _PLACE_WORDS.get(place, "held by seat {}").format(owner + 1)
