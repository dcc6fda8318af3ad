"""Writes a layout as a canonical position."""

from collections import Counter

from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._layout import DOUBTED, IN_HAND, Layout, Perch, Place
from stockfinch.engine._pending import write_task
from stockfinch.engine._schema import (
    POSITION_VERSION,
    PendingData,
    PerchData,
    PlayerData,
    Position,
    SecretsData,
    TuckedCardsData,
)
from stockfinch.engine._terms import FOODS, GOAL_SIDES, UNKNOWN, UNKNOWN_GIVEN_UP


def write_position(layout: Layout, secrets: SecretsData) -> Position:
    names = [task.name for task in layout.tasks]
    is_over = names in ([], ["reveal"])
    is_dealing = "setup" in names and names[0] != "opening"
    discards = layout.cards(Place.DISCARDED)
    unknown_birds, unknown_bonus = ([UNKNOWN] * count for count in layout.unknown_discards)
    position: Position = {
        "version": POSITION_VERSION,
        "round": layout.round + 1,
        "to_move": 1 + (layout.first_player if is_over or is_dealing else layout.tasks[0].seat),
        "first_player": layout.first_player + 1,
        "goal_side": GOAL_SIDES[layout.blue_goals],
        "goals": layout.goals,
        "feeder": layout.feeder,
        "tray": layout.tray,
        "discard": [card for card in discards if card in BIRDS] + unknown_birds,
        "bonus_discard": [card for card in discards if card in BONUS_CARDS] + unknown_bonus,
        "excluded": layout.cards(Place.EXCLUDED),
        "players": [
            _player(layout, seat, layout.round + is_over) for seat in range(len(layout.seats))
        ],
    }
    if layout.missed_shuffle:
        piles = [pile for pile in (BIRDS, BONUS_CARDS) if layout.missed_shuffle & pile.keys()]
        position["reshuffled"] = [
            card for pile in piles for card in pile if card not in layout.missed_shuffle
        ]
    if "setup" in names:
        position["pending"] = {"setup": True}
    elif not is_over and names != ["action"]:
        position["pending"] = _pending(layout)
    position.update(secrets)  # type: ignore[typeddict-item]
    return position


def _pending(layout: Layout) -> PendingData:
    tasks = [write_task(task, layout) for task in layout.tasks if task.name != "end-turn"]
    pending: PendingData = {"turn": layout.turn + 1, "tasks": tasks}
    if layout.discards_owed:
        pending["discards_owed"] = layout.discards_owed
    if layout.took_rodent:
        pending["took_rodent"] = True
    return pending


def _player(layout: Layout, number: int, rounds_scored: int) -> PlayerData:
    seat = layout.seats[number]
    own = {card: place for card, (place, owner) in layout.places.items() if owner == number}

    def cards(*places: Place) -> list[str]:
        return [card for card, place in own.items() if place in places]

    held = cards(*IN_HAND)
    forest, grassland, wetland = ([_perch(perch) for perch in row] for row in seat.rows)
    player: PlayerData = {
        "cubes": seat.cubes,
        "food": dict(zip(FOODS, seat.food, strict=True)),
        "hand": [card for card in held if card in BIRDS] + [UNKNOWN] * seat.unknown_birds,
        "bonus": [card for card in held if card in BONUS_CARDS] + [UNKNOWN] * seat.unknown_bonus,
        "seen": cards(Place.HAND_SEEN),
        "goal_points": seat.goal_points[:rounds_scored],
        "forest": forest,
        "grassland": grassland,
        "wetland": wetland,
    }
    tucked: TuckedCardsData = {}
    if seen := cards(Place.TUCKED_SEEN):
        tucked["seen"] = seen
    if hidden := cards(Place.TUCKED_HIDDEN, Place.TUCKED_DOUBTED):
        tucked["hidden"] = hidden
    if blind := cards(Place.TUCKED_BLIND):
        tucked["blind"] = blind
    if tucked:
        player["tucked_cards"] = tucked
    if doubted := cards(*DOUBTED):
        player["hand_or_tucked"] = doubted
    if seat.spent:
        player["spent"] = seat.spent
    secret = [UNKNOWN] if seat.chose_in_secret else []
    unknown = [*Counter(dict(zip(UNKNOWN_GIVEN_UP, seat.unknown_given_up, strict=True))).elements()]
    if gave_up := secret + seat.foods_given_up + cards(Place.HAND_GIVEN_UP) + unknown:
        player["gave_up"] = gave_up
    return player


def _perch(perch: Perch) -> PerchData:
    return {"bird": perch.bird, "eggs": perch.eggs, "cached": perch.cached, "tucked": perch.tucked}
