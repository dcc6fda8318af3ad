"""Reads one seat of a position."""

from collections import Counter
from collections.abc import Callable

from stockfinch.engine._terms import (
    ACTIONS,
    ALL_FOODS,
    FOODS,
    HABITATS,
    OPENING_BIRDS,
    OPENING_BONUS,
    ROUNDS,
    UNKNOWN,
    UNKNOWN_GIVEN_UP,
)
from stockfinch.engine._vocabulary import Vocabulary, fold
from stockfinch.engine.cards._catalogue import is_bonus_card
from stockfinch.engine.cards._names import TABLE_WORDS, habitat_name, names_in
from stockfinch.engine.formats._fields import Field, read_all, read_each
from stockfinch.engine.formats._layout import TUCKED, Layout, Place, SeatLayout
from stockfinch.engine.formats._read_mat import (
    Under,
    needs_expansion,
    place_card,
    read_counts,
    read_row,
)
from stockfinch.engine.formats._schema import MAX_FOOD, MAX_GOAL_POINTS, PlayerData, TuckedCardsData

_MOST_CUBES = 8
_OPENING_FOOD = [int(food in FOODS) for food in ALL_FOODS]
_TUCKED_PLACES = {
    "seen": Place.TUCKED_SEEN,
    "hidden": Place.TUCKED_HIDDEN,
    "blind": Place.TUCKED_BLIND,
}
_SETUP_KEYS = ("cubes", "food", "hand", "bonus", "gave_up")
_THINGS = {fold(thing): thing for thing in (*FOODS, UNKNOWN, *UNKNOWN_GIVEN_UP)} | TABLE_WORDS
_action_name = Vocabulary("action", ACTIONS)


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
    number, seat = len(layout.seats), SeatLayout(0, _OPENING_FOOD, [], [])
    layout.seats.append(seat)
    keys, ruleset, under = field.table(PlayerData.__annotations__), layout.ruleset, Under()
    names = names_in(ruleset)

    def read_cubes() -> None:
        seat.cubes = keys["cubes"].integer(
            0, _MOST_CUBES, default=_MOST_CUBES if in_setup else None
        )
        needs_expansion(keys, ("actions", "known_to"), ruleset)
        actions = read_counts(keys["actions"], _action_name, _MOST_CUBES)
        seat.actions = [actions.get(action, 0) for action in ACTIONS]

    def read_food() -> None:
        if keys["food"].given or not in_setup:
            food = read_counts(keys["food"], names.food, MAX_FOOD)
            seat.food = [food.get(name, 0) for name in ALL_FOODS]
        spent = read_counts(keys["spent_nectar"], habitat_name, MAX_FOOD)
        seat.spent_nectar = [spent.get(habitat, 0) for habitat in HABITATS]
        if any(seat.spent_nectar) and not ruleset.nectar:
            keys["spent_nectar"].refuse("is only for games with nectar")

    def read_rows() -> None:
        seat.rows = read_each(lambda row: read_row(keys[row], row, layout, number, under), HABITATS)

    def read_goal_points() -> None:
        items = keys["goal_points"].items(ROUNDS)
        seat.goal_points = [item.integer(0, MAX_GOAL_POINTS) for item in items]

    def read_hand() -> None:
        seat.unknown_birds = _held(keys["hand"], names.bird, len(ruleset.birds), layout, number)

    def read_bonus() -> None:
        most = len(ruleset.bonus_cards)
        seat.unknown_bonus = _held(keys["bonus"], names.bonus, most, layout, number)

    read_all(read_cubes, read_food, read_rows, read_goal_points, read_hand, read_bonus)
    _read_seen(keys["seen"], layout, number)
    _read_tucked(keys["tucked_cards"], keys["hand_or_tucked"], under, layout, number)
    for card, rival in read_counts(keys["known_to"], names.bird, 5).items():
        if layout.places.get(card) != (Place.HAND_HIDDEN, number) or rival in (0, number + 1):
            keys["known_to"].refuse(f"{card} must be a hidden card of this hand, known to a rival")
        layout.links[card] = rival - 1
    for item in keys["spent"].items():
        bird = item.word(names.bird)
        power = ruleset.birds[bird].power
        if bird not in seat.slots or power is None or (power.colour != "pink" and ruleset.is_base):
            item.refuse(f"{bird} is not a pink bird on this mat")
        seat.spent.append(bird)
    if in_setup:
        _read_opening(keys, layout, number)
    elif keys["gave_up"].items():
        keys["gave_up"].refuse("belongs to setup, which needs pending = { setup = true }")


def _held(field: Field, read: Callable[[str], str], most: int, layout: Layout, number: int) -> int:
    """Place the named cards of a hand, and return the number of unknown ones."""
    if isinstance(field.value, int | float):
        return field.integer(0, most)
    return place_cards(layout, field.items(most), read, Place.HAND_HIDDEN, number)


def _read_seen(field: Field, layout: Layout, number: int) -> None:
    seat, names = layout.seats[number], names_in(layout.ruleset)
    for item in field.items():
        card = item.word(names.bird if layout.ruleset.is_base else names.card)
        if layout.places.get(card) == (Place.HAND_HIDDEN, number):
            del layout.places[card]
        elif is_bonus_card(card) and seat.unknown_bonus:
            seat.unknown_bonus -= 1
        elif not is_bonus_card(card) and seat.unknown_birds:
            seat.unknown_birds -= 1
        elif card not in layout.places:
            item.refuse(f"{card} is not in this hand")
        place_card(layout, item, card, Place.HAND_SEEN, number)


def _read_tucked(tucked: Field, doubted: Field, under: Under, layout: Layout, number: int) -> None:
    seat, read = layout.seats[number], names_in(layout.ruleset).bird
    for key, cards in tucked.table(TuckedCardsData.__annotations__).items():
        for item in cards.items():
            place_card(layout, item, item.word(read), _TUCKED_PLACES[key], number)
    for item, card, bird in under:
        if card not in layout.cards(*TUCKED, seat=number) or card in layout.links:
            place_card(layout, item, card, Place.TUCKED_HIDDEN, number)
        layout.links[card] = seat.slots[bird]
    named = layout.cards(*TUCKED, seat=number)
    if len(named) > sum(perch.tucked for perch in seat.perches):
        tucked.refuse("names more cards than are tucked on this mat")
    if not layout.ruleset.is_base:
        _put_under_birds(named, layout, seat)
    for item in doubted.items():
        card = item.word(read)
        if layout.places.get(card) == (Place.HAND_HIDDEN, number):
            layout.places[card] = Place.HAND_DOUBTED, number
        elif layout.places.get(card) == (Place.TUCKED_HIDDEN, number):
            layout.places[card] = Place.TUCKED_DOUBTED, number
        else:
            place_card(layout, item, card, Place.HAND_OR_TUCKED, number)
    if layout.spare_unknown_birds(number) < 0:
        doubted.refuse("names more cards than are unknown in this hand and under these birds")


def _put_under_birds(cards: list[str], layout: Layout, seat: SeatLayout) -> None:
    """A tucked card that no bird lists goes under the first bird that lacks a name."""
    free = Counter({seat.slots[perch.bird]: perch.tucked for perch in seat.perches})
    free -= Counter(layout.links[card] for card in cards if card in layout.links)
    loose = [card for card in cards if card not in layout.links]
    layout.links |= dict(zip(loose, free.elements(), strict=False))


def _read_opening(keys: dict[str, Field], layout: Layout, number: int) -> None:
    seat = layout.seats[number]
    for key, field in keys.items():
        values = field.value.values() if isinstance(field.value, dict) else [field.value]
        if key not in _SETUP_KEYS and any(values):
            field.refuse("must be empty during setup")
    if seat.food[-1] == 1:  # the nectar of the start, which the core hands out when setup ends
        seat.food[-1] = 0
    if seat.food != _OPENING_FOOD:
        keys["food"].refuse("is one of each during setup; list what was given up under gave_up")
    held = layout.cards(Place.HAND_HIDDEN, seat=number)
    bonus_held = sum(map(is_bonus_card, held))
    if seat.unknown_birds + len(held) - bonus_held > OPENING_BIRDS:
        keys["hand"].refuse(f"holds at most {OPENING_BIRDS} birds during setup")
    if seat.unknown_bonus + bonus_held > OPENING_BONUS:
        keys["bonus"].refuse(f"holds at most {OPENING_BONUS} cards during setup")

    field = keys["gave_up"]
    things = field.words(
        lambda typed: _THINGS.get(fold(typed)) or names_in(layout.ruleset).card(typed)
    )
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
    bonus_cards = sum(map(is_bonus_card, things))
    others = len(things) - bonus_cards - seat.chose_in_secret + unknown_birds
    bonus_cards += unknown_bonus
    is_complete = (others, bonus_cards, seat.chose_in_secret) == (OPENING_BIRDS, 1, False)
    if others > OPENING_BIRDS or (bonus_cards and not is_complete):
        field.refuse("a seat gives up five birds or foods in all, and then one bonus card")
