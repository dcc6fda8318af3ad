"""Folds a long list of moves into a short menu, whose entries lead to further menus."""

import functools
import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from stockfinch.engine import Option, parse_move
from stockfinch.engine.internal import tallied

MOST_LINES = 12
_CARD_LINES = 3
_PLAYS = ("play", "cover", "replace")
# What each kind of move is called when all of its kind are one entry.
_FAMILIES = {
    "cache": "Cache food",
    "die": "Take a die",
    "discard": "Discard a card",
    "draw": "Draw a card",
    "egg": "Lay an egg",
    "gain": "Gain food",
    "pay": "Pay food",
    "pay-egg": "Pay an egg",
    "play": "Play a bird",
    "tuck": "Tuck a card",
}


class Entry(NamedTuple):
    """One move, or several that a further menu tells apart."""

    label: str
    options: tuple[Option, ...]

    @property
    def is_move(self) -> bool:
        return len(self.options) == 1

    @property
    def card(self) -> str | None:
        """The card that all of its moves name."""
        first, *others = {option.bird for option in self.options}
        return None if others else first

    @property
    def is_card_choice(self) -> bool:
        """Whether it is its card that is being chosen, and not a place for it."""
        option = self.options[0]
        is_chosen = option.kind in ("draw", "pick", "discard", "tuck", "show", "give")
        return is_chosen and self.card is not None and not (self.is_move and _has_place(option))


def unfolded(options: Iterable[Option]) -> list[Entry]:
    return [Entry(option.label, (option,)) for option in options]


def folded(options: Sequence[Option]) -> list[Entry]:
    """Fold no more than it takes: first what differs only in its place, then whole kinds."""
    families = _grouped(options, family)
    if len(options) <= 1 or _lines(unfolded(options)) <= MOST_LINES:
        return unfolded(options)
    if len(families) == 1 and options[0].kind == "pay":
        return _by_next_food(options)
    menus = [_by_subject(members) for members in families]
    for index in sorted(range(len(menus)), key=lambda index: -_lines(menus[index])):
        members, is_long = families[index], sum(map(_lines, menus)) > MOST_LINES
        if is_long and len(families) > 1 and family(members[0]) in _FAMILIES:
            menus[index] = [_entry(_FAMILIES[family(members[0])], members)]
    entries = [entry for menu in menus for entry in menu]
    return entries if len(entries) > 1 else unfolded(options)


def family(option: Option) -> str:
    return "play" if option.kind in _PLAYS else option.kind


def _lines(entries: Iterable[Entry]) -> int:
    return sum(_CARD_LINES if entry.is_card_choice else 1 for entry in entries)


def _has_place(option: Option) -> bool:
    """Whether a move names a thing, and also the row, bird or seat that it goes to."""
    move = parse_move(option.token)
    return bool(move.target) or option.kind in ("play", "give", "steal")


def _by_subject(options: Sequence[Option]) -> list[Entry]:
    def subject(option: Option) -> str:
        if not _has_place(option):
            return option.token
        thing = option.bird or tallied(parse_move(option.token).foods) or "a card from the deck"
        return f"{family(option).title()} {thing}"

    return [_entry(subject(members[0]), members) for members in _grouped(options, subject)]


def _by_next_food(payments: Sequence[Option]) -> list[Entry]:
    """Each entry adds one food to what all these payments share."""
    foods = {payment: Counter(parse_move(payment.token).foods) for payment in payments}
    shared = functools.reduce(operator.and_, foods.values())
    entries = unfolded(payment for payment in payments if foods[payment] == shared)
    for food in functools.reduce(operator.or_, foods.values()) - shared:
        members = [payment for payment in payments if foods[payment][food] > shared[food]]
        entry = _entry(f"Pay {tallied([*shared.elements(), food])}, and more", members)
        entries += [entry] * (entry not in entries)
    return entries


def _entry(label: str, options: Sequence[Option]) -> Entry:
    return Entry(f"{label}..." if len(options) > 1 else options[0].label, tuple(options))


def _grouped(options: Iterable[Option], key: Callable[[Option], Hashable]) -> list[list[Option]]:
    groups = defaultdict(list)
    for option in options:
        groups[key(option)].append(option)
    return list(groups.values())
