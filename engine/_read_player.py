"""Reads one seat of a position."""

from collections.abc import Callable

from stockfinch.engine import _names
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._fields import Field, read_all, read_each
from stockfinch.engine._layout import TUCKED, Layout, Perch, Place, SeatLayout, whereabouts
from stockfinch.engine._schema import (
    MAX_CACHED,
    MAX_FOOD,
    MAX_GOAL_POINTS,
    PerchData,
    PlayerData,
    TuckedCardsData,
)
from stockfinch.engine._terms import FOODS, HABITATS, UNKNOWN, UNKNOWN_GIVEN_UP

OPENING_BIRDS = 5
OPENING_BONUS = 2

_TUCKED_PLACES = {
    "seen": Place.TUCKED_SEEN,
    "hidden": Place.TUCKED_HIDDEN,
    "blind": Place.TUCKED_BLIND,
}
_SETUP_KEYS = ("cubes", "food", "hand", "bonus", "gave_up")
_thing_name = _names.Vocabulary(
    "food or card", [*FOODS, *BIRDS, *BONUS_CARDS, UNKNOWN, *UNKNOWN_GIVEN_UP], _names.TABLE_WORDS
)


def place_card(layout: Layout, field: Field, card: str, place: Place, seat: int = 0) -> None:
    if card in layout.places:
        field.refuse(f"{card} is in two places: it is also {whereabouts(layout, card)}")
    layout.places[card] = place, seat


def place_cards(
    layout: Layout, items: list[Field], read: Callable[[str], str], place: Place, seat: int = 0
) -> int:
    """Place the named cards, and return the number of unknown ones."""

    def is_unknown(item: Field) -> bool:
        if item.word(str.strip) == UNKNOWN:
            return True
        place_card(layout, item, item.word(read), place, seat)
        return False

    return sum(read_each(is_unknown, items))


def read_player(field: Field, layout: Layout, in_setup: bool) -> None:
    """Add the next seat to the layout."""
    number, seat = len(layout.seats), SeatLayout(0, [1] * len(FOODS), [], [])
    layout.seats.append(seat)
    keys = field.table(PlayerData.__annotations__)

    def read_cubes() -> None:
        seat.cubes = keys["cubes"].integer(0, 8, default=8 if in_setup else None)

    def read_food() -> None:
        if keys["food"].given or not in_setup:
            seat.food = _food(keys["food"])

    def read_rows() -> None:
        seat.rows = read_each(lambda row: _row(keys[row], row, layout, number), HABITATS)

    def read_goal_points() -> None:
        items = keys["goal_points"].items(4)
        seat.goal_points = [item.integer(0, MAX_GOAL_POINTS) for item in items]

    def read_hand() -> None:
        seat.unknown_birds = _held(keys["hand"], _names.bird_name, len(BIRDS), layout, number)

    def read_bonus() -> None:
        most = len(BONUS_CARDS)
        seat.unknown_bonus = _held(keys["bonus"], _names.bonus_name, most, layout, number)

    read_all(read_cubes, read_food, read_rows, read_goal_points, read_hand, read_bonus)
    _read_seen(keys["seen"], layout, number)
    _read_tucked(keys["tucked_cards"], keys["hand_or_tucked"], layout, number)
    for item in keys["spent"].items():
        bird = item.word(_names.bird_name)
        power = BIRDS[bird].power
        if seat.slot_of(bird) is None or power is None or power.colour != "pink":
            item.refuse(f"{bird} is not a pink bird on this mat")
        seat.spent.append(bird)
    if in_setup:
        _read_opening(keys, layout, number)
    elif keys["gave_up"].items():
        keys["gave_up"].refuse("belongs to setup, which needs pending = { setup = true }")


def _food(field: Field) -> list[int]:
    counts: dict[str, int] = {}

    def read_count(entry: tuple[str, Field]) -> None:
        typed, count = entry
        food = Field(typed, field.path, field.error).word(_names.food_name)
        if food in counts:
            field.refuse(f"{food} is given twice")
        counts[food] = count.integer(0, MAX_FOOD)

    read_each(read_count, field.entries())
    return [counts.get(food, 0) for food in FOODS]


def _row(field: Field, habitat: str, layout: Layout, number: int) -> list[Perch]:
    def read_perch(item: Field) -> Perch:
        perch = Perch(item.word(_names.bird_name)) if isinstance(item.value, str) else _perch(item)
        bird = BIRDS[perch.bird]
        if habitat not in bird.habitats:
            homes = " or ".join(bird.habitats)
            item.refuse(f"{bird.name} cannot live in the {habitat}, only in the {homes}")
        if perch.eggs > bird.egg_limit:
            item.refuse(f"{bird.name} has {perch.eggs} eggs, over its limit of {bird.egg_limit}")
        place_card(layout, item, bird.name, Place.ON_MAT, number)
        return perch

    return read_each(read_perch, field.items(5))


def _perch(item: Field) -> Perch:
    keys = item.table(PerchData.__annotations__)
    return Perch(
        keys["bird"].word(_names.bird_name),
        keys["eggs"].integer(0, MAX_FOOD, default=0),
        keys["cached"].integer(0, MAX_CACHED, default=0),
        keys["tucked"].integer(0, len(BIRDS), default=0),
    )


def _held(field: Field, read: Callable[[str], str], most: int, layout: Layout, number: int) -> int:
    """Place the named cards of a hand, and return the number of unknown ones."""
    if isinstance(field.value, int | float):
        return field.integer(0, most)
    return place_cards(layout, field.items(most), read, Place.HAND_HIDDEN, number)


def _read_seen(field: Field, layout: Layout, number: int) -> None:
    seat = layout.seats[number]
    for item in field.items():
        card = item.word(_names.bird_name)
        if layout.places.get(card) == (Place.HAND_HIDDEN, number):
            del layout.places[card]
        elif seat.unknown_birds:
            seat.unknown_birds -= 1
        elif card not in layout.places:
            item.refuse(f"{card} is not in this hand")
        place_card(layout, item, card, Place.HAND_SEEN, number)


def _read_tucked(tucked: Field, doubted: Field, layout: Layout, number: int) -> None:
    seat = layout.seats[number]
    for key, cards in tucked.table(TuckedCardsData.__annotations__).items():
        for item in cards.items():
            place_card(layout, item, item.word(_names.bird_name), _TUCKED_PLACES[key], number)
    unnamed = sum(perch.tucked for perch in seat.perches) - len(layout.cards(*TUCKED, seat=number))
    if unnamed < 0:
        tucked.refuse("names more cards than are tucked on this mat")
    for item in doubted.items():
        card = item.word(_names.bird_name)
        if layout.places.get(card) == (Place.HAND_HIDDEN, number):
            layout.places[card] = Place.HAND_DOUBTED, number
        elif layout.places.get(card) == (Place.TUCKED_HIDDEN, number):
            layout.places[card] = Place.TUCKED_DOUBTED, number
        else:
            place_card(layout, item, card, Place.HAND_OR_TUCKED, number)
    if len(layout.cards(Place.HAND_OR_TUCKED, seat=number)) > unnamed + seat.unknown_birds:
        doubted.refuse("names more cards than are unknown in this hand and under these birds")


def _read_opening(keys: dict[str, Field], layout: Layout, number: int) -> None:
    seat = layout.seats[number]
    for key, field in keys.items():
        if key not in _SETUP_KEYS and field.value:
            field.refuse("must be empty during setup")
    if seat.food != [1] * len(FOODS):
        keys["food"].refuse("is one of each during setup; list what was given up under gave_up")
    held = layout.cards(Place.HAND_HIDDEN, seat=number)
    if seat.unknown_birds + len(BIRDS.keys() & held) > OPENING_BIRDS:
        keys["hand"].refuse(f"holds at most {OPENING_BIRDS} birds during setup")
    if seat.unknown_bonus + len(BONUS_CARDS.keys() & held) > OPENING_BONUS:
        keys["bonus"].refuse(f"holds at most {OPENING_BONUS} cards during setup")

    field = keys["gave_up"]
    things = field.words(_thing_name)
    unknown_birds, unknown_bonus = map(things.count, UNKNOWN_GIVEN_UP)
    if unknown_birds > seat.unknown_birds or unknown_bonus > seat.unknown_bonus:
        field.refuse("has more unknown cards than this seat holds")
    seat.unknown_given_up = unknown_birds, unknown_bonus
    things = [thing for thing in things if thing not in UNKNOWN_GIVEN_UP]
    if len(set(things)) < len(things):
        field.refuse("names something twice")
    for thing in things:
        if thing == UNKNOWN:
            seat.chose_in_secret = True
        elif thing in FOODS:
            seat.foods_given_up.append(thing)
        elif thing in held:
            layout.places[thing] = Place.HAND_GIVEN_UP, number
        else:
            field.refuse(f"{thing} is not among this seat's cards")
    bonus_cards = len(BONUS_CARDS.keys() & things)
    others = len(things) - bonus_cards - seat.chose_in_secret + unknown_birds
    bonus_cards += unknown_bonus
    is_complete = (others, bonus_cards, seat.chose_in_secret) == (OPENING_BIRDS, 1, False)
    if others > OPENING_BIRDS or (bonus_cards and not is_complete):
        field.refuse("a seat gives up five birds or foods in all, and then one bonus card")
