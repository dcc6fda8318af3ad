"""Writes a layout as a canonical position."""

from collections import Counter
from typing import Any, cast

from stockfinch.engine._codes import PHASE
from stockfinch.engine._terms import ACTIONS, GOAL_SIDES, HABITATS, UNKNOWN, UNKNOWN_GIVEN_UP
from stockfinch.engine.cards._catalogue import is_bonus_card
from stockfinch.engine.formats._layout import DOUBTED, IN_HAND, TUCKED, Layout, Perch, Place
from stockfinch.engine.formats._schema import (
    BASE_VERSION,
    NEWEST_VERSION,
    PerchData,
    PlayerData,
    Position,
    SecretsData,
)
from stockfinch.engine.formats._write_pending import without_empties, write_pending

_PLAYER_ACTIONS = ("play", *HABITATS)


def write_position(layout: Layout, secrets: SecretsData) -> Position:
    ruleset, names = layout.ruleset, [task.name for task in layout.tasks]
    is_over = names in ([], ["reveal"])
    is_dealing = "setup" in names and names[0] != "opening"
    discards = _by_pile(layout.cards(Place.DISCARDED), layout.unknown_discards)
    position: dict[str, Any] = {
        "version": BASE_VERSION if ruleset.is_base else NEWEST_VERSION,
        **ruleset.settings,
        "round": layout.round + 1,
        "to_move": 1 + (layout.first_player if is_over or is_dealing else layout.tasks[0].seat),
        "first_player": layout.first_player + 1,
        "goal_side": GOAL_SIDES[layout.blue_goals],
        "goals": layout.goals,
        "feeder": layout.feeder,
        "tray": layout.tray,
        "discard": discards[0],
        "bonus_discard": discards[1],
        "excluded": layout.cards(Place.EXCLUDED),
        "players": [_player(layout, seat) for seat in range(len(layout.seats))],
    }
    if missed := layout.missed_shuffle:
        piles = [pile for pile in (ruleset.birds, ruleset.bonus_cards) if missed & pile.keys()]
        position["reshuffled"] = [card for pile in piles for card in pile if card not in missed]
    if "setup" in names:
        position["pending"] = {"setup": True}
    elif not is_over and names != ["action"]:
        position["pending"] = write_pending(layout)
    return cast(Position, position | secrets)


def rounds_scored(layout: Layout) -> int:
    last = layout.tasks[-1] if layout.tasks else None
    if last and last.name == "end-round":
        return layout.round + (last.count == PHASE["yellow-phase"])
    return layout.round + (last is None or last.name == "reveal")


def _by_pile(cards: list[str], unknown: tuple[int, int]) -> list[list[str]]:
    return [
        [card for card in cards if is_bonus_card(card) == pile] + [UNKNOWN] * unknown[pile]
        for pile in (0, 1)
    ]


def _player(layout: Layout, number: int) -> PlayerData:
    seat, ruleset = layout.seats[number], layout.ruleset
    own = {card: place for card, (place, owner) in layout.places.items() if owner == number}

    def cards(*places: Place) -> list[str]:
        return [card for card, place in own.items() if place in places]

    def perch(perch: Perch) -> PerchData:
        data = {key: getattr(perch, key) for key in ("bird", "eggs", "cached", "tucked")}
        if not ruleset.is_base:
            slot = seat.slots[perch.bird]
            under = [card for card in cards(*TUCKED) if layout.links.get(card) == slot]
            data |= without_empties(
                cached_food=perch.cached_food,
                sideways=perch.sideways,
                under=under,
                copied_bonus=perch.copied_bonus,
            )
        return cast(PerchData, data)

    hand, bonus = _by_pile(cards(*IN_HAND), (seat.unknown_birds, seat.unknown_bonus))
    player: dict[str, Any] = {
        "cubes": seat.cubes,
        "food": dict(zip(ruleset.foods, seat.food, strict=False)),
        "hand": hand,
        "bonus": bonus,
        "seen": cards(Place.HAND_SEEN, Place.HAND_DRAWN_SEEN),
        "goal_points": seat.goal_points[: rounds_scored(layout)],
        **{name: [*map(perch, row)] for name, row in zip(HABITATS, seat.rows, strict=True)},
    }
    if ruleset.nectar:
        player["spent_nectar"] = dict(zip(HABITATS, seat.spent_nectar, strict=True))
    if not ruleset.is_base:
        player["actions"] = {name: seat.actions[ACTIONS.index(name)] for name in _PLAYER_ACTIONS}
    unknown = Counter(dict(zip(UNKNOWN_GIVEN_UP, seat.unknown_given_up, strict=True)))
    gave_up = [UNKNOWN] * seat.chose_in_secret + seat.foods_given_up + cards(Place.HAND_GIVEN_UP)
    known = (card for card in cards(Place.HAND_HIDDEN) if card in layout.links)
    player |= without_empties(
        tucked_cards=without_empties(
            seen=cards(Place.TUCKED_SEEN),
            hidden=cards(Place.TUCKED_HIDDEN, Place.TUCKED_DOUBTED),
            blind=cards(Place.TUCKED_BLIND),
        ),
        hand_or_tucked=cards(*DOUBTED),
        spent=seat.spent,
        gave_up=[*gave_up, *unknown.elements()],
        known_to={card: layout.links[card] + 1 for card in known},
    )
    return cast(PlayerData, player)
