"""The action table: a name for every decision that a ruleset can allow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product

from stockfinch.adapters._numbering import key_part
from stockfinch.engine import HABITATS, Bird, Ruleset
from stockfinch.engine.internal import (
    ALL_FACES,
    ALL_FOODS,
    CARD_NUMBERS,
    MOVE_KIND,
    NESTS,
    PAYABLE,
    ROW_SLOTS,
    slug,
    traits_of,
)

# The words that may stand at one place in a name, each with its part of the move's key.
Words = Sequence[tuple[str, int]]
Entries = Iterator[tuple[str, int]]

_MAX_SEATS = 5
_MOST_PAID = 6  # three symbols, each met two for one
_ROWS = [(habitat, key_part(detail=row)) for row, habitat in enumerate(HABITATS)]
_SLOTS = [
    (f"{habitat}-{column + 1}", key_part(detail=row * ROW_SLOTS + column, tally=1))
    for row, habitat in enumerate(HABITATS)
    for column in range(ROW_SLOTS)
]
_SEATS = [(str(seat + 1), key_part(detail=seat)) for seat in range(_MAX_SEATS)]
_SEATS_CLOCKWISE = [(f"+{steps}", key_part(detail=steps)) for steps in range(_MAX_SEATS)]


def action_table(
    ruleset: Ruleset, birds: Sequence[Bird], bonus_cards: Sequence[str], has_expansions: bool
) -> dict[int, str]:
    """Each move's key, with the name of its action, in the order of the actions.

    Moves that are never legal together may share a name.
    """
    names = [bird.name for bird in birds]
    any_bird, any_card = _cards(names), _cards([*names, *bonus_cards])
    perches = [(slug(name), key_part(tally=CARD_NUMBERS[name] + 1)) for name in names]
    targets = _SLOTS if has_expansions else perches
    entries = [
        *_moves("skip"),
        *_moves("use"),
        *_moves("reroll"),
        *_moves("draw-deck", "draw:deck"),
        *_moves("tuck-deck", "tuck:deck"),
        *_moves("action", _ROWS),
        *_moves("move-bird", "move", _ROWS),
        *_moves("take-die", "die", _dice(ruleset.faces)),
        *_moves("gain", "gain", _listed(ruleset.foods, ALL_FOODS, "detail")),
        *_moves("cache", "cache", _listed(ruleset.foods, ALL_FOODS, "card")),
        *_moves("start-with", "start", _SEATS_CLOCKWISE if has_expansions else _SEATS),
        *(entry for bird in birds for entry in _plays(bird)),
        *_moves("lay-egg", "egg", targets),
        *_moves("pay-egg", "pay:egg", targets),
        *_moves("draw-tray", "choose" if has_expansions else "draw", any_bird),
        *_moves("tuck-hand", "tuck", any_bird),
        *_moves("repeat", "repeat", targets),
        *_moves("pick", "choose" if has_expansions else "pick", any_bird),
        *_moves("discard", "discard", any_card),
        *_moves("pay-food", "pay", _payments(ruleset, birds)),
        *(_expansion_moves(ruleset, birds, _cards(bonus_cards)) if has_expansions else ()),
    ]
    return {key: name for name, key in entries}


def _expansion_moves(ruleset: Ruleset, birds: Sequence[Bird], any_bonus: Words) -> Entries:
    any_bird, rivals = _cards(bird.name for bird in birds), _SEATS_CLOCKWISE[1:]
    foods = _listed(ruleset.foods, ALL_FOODS, "card")
    yield from _moves("reset-feeder", "reset:feeder")
    yield from _moves("reset-tray", "reset:tray")
    yield from _moves("refill-tray", "refill:tray")
    yield from _moves("remove-die", "remove", _listed(ruleset.faces, ALL_FACES, "card"))
    yield from _moves("waive-egg", "waive:egg")
    yield from _moves("waive-food", "waive", _listed(ruleset.foods, ALL_FOODS, "detail"))
    yield from _moves("uncache", "uncache", _listed(ruleset.foods, ALL_FOODS, "detail"))
    yield from _moves("give-food", "give", foods, rivals)
    yield from _moves("steal", "steal", foods, rivals)
    yield from _moves("choose-seat", "seat", _SEATS_CLOCKWISE)
    yield from _moves("choose-row", "row", _ROWS)
    yield from _moves("choose-group", "group", _SLOTS, _listed(NESTS, NESTS, "card"))
    yield from _moves("use-bird", "use", _SLOTS)
    yield from _moves("pay-cache", "pay:cache", _SLOTS)
    yield from _moves("cache", "cache", foods, _SLOTS)
    yield from _moves("tuck-deck", "tuck:deck", _SLOTS)
    yield from _moves("tuck-tray", "tuck", any_bird)
    yield from _moves("copy", "choose", any_bird)
    for kind in ("pick", "copy", "show"):
        yield from _moves(kind, "choose", any_bonus)
    # A power that tucks under other birds keeps to one row, so that a column is enough.
    yield from _moves("tuck-hand", "send", any_bird, [(name[-1], key) for name, key in _SLOTS])
    yield from _moves("give-card", "send", any_bird, [(name[-1], key) for name, key in rivals])
    for bird in birds:
        slots = [slot for slot in _SLOTS if slot[0].startswith(bird.habitats)]
        for kind in ("cover", "replace"):
            if traits_of(bird) & {f"{kind}s", "copies-white"}:
                yield from _moves(kind, kind, _cards([bird.name]), slots)


def _moves(kind: str, *places: str | Words) -> Entries:
    """Every name with one word from each place. With no places, the name is the kind."""
    choices = [[(place, 0)] if isinstance(place, str) else place for place in places or [kind]]
    for chosen in product(*choices):
        words, parts = zip(*chosen, strict=True)
        yield ":".join(words), key_part(MOVE_KIND[kind]) + sum(parts)


def _cards(names: Iterable[str]) -> Words:
    return [(slug(name), key_part(card=CARD_NUMBERS[name])) for name in names]


def _listed(words: Iterable[str], numbering: Sequence[str], part: str) -> Words:
    return [(word, key_part(**{part: numbering.index(word)})) for word in words]


def _plays(bird: Bird) -> Entries:
    return _moves("play", "play", _cards([bird.name]), _listed(bird.habitats, HABITATS, "detail"))


def _dice(faces: Iterable[str]) -> Words:
    return [
        (
            food if face == food else f"{face}:{food}",
            key_part(card=ALL_FACES.index(face), detail=ALL_FOODS.index(food)),
        )
        for face in faces
        for food in face.split("/")
    ]


def _payments(ruleset: Ruleset, birds: Sequence[Bird]) -> Words:
    spends_cache = any("spends-cache" in traits_of(bird) for bird in birds)
    payable = (*ruleset.foods, *["cached-seed"] * spends_cache)
    return [
        ("+".join(paid), key_part(tally=sum(1 << 4 * PAYABLE.index(food) for food in paid)))
        for size in range(1, _MOST_PAID + 1)
        for paid in combinations_with_replacement(payable, size)
        if size + paid.count("nectar") <= _MOST_PAID  # nectar meets a symbol alone
    ]
