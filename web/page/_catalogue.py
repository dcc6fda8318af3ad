"""What is printed on the cards, the goal tiles and the mats of every set, for the page to draw."""

import contextlib
import functools
import itertools
import json
import re
from collections.abc import Iterator
from typing import Any

from stockfinch.engine import (
    HABITATS,
    Bird,
    InputError,
    Ruleset,
    bonus_text,
    cost_text,
    goal_text,
    power_text,
)
from stockfinch.engine.internal import (
    ACTION_NAMES,
    DICE,
    EXPANSIONS,
    LANGUAGES,
    MATS,
    MAX_DOCUMENT_BYTES,
    NESTS,
    ROUNDS,
    ROW_SLOTS,
    ROW_YIELDS,
    TRAY_SLOTS,
    conversion_payments,
    may_lie_sideways,
    most_over_limit,
    row_text,
    translations,
    turns_in_round,
)
from stockfinch.search.internal import MAX_LEVEL

_PLAYER_COUNTS = (2, 3, 4, 5)
_SCIENTIFIC = "la"
_CUBES = re.compile(r"\b(cubes|actions)\b")
_PRINTED = (
    *("name", "set", "points", "nest", "egg_limit", "wingspan"),
    *("beak", "habitats", "cost", "pays_any_one"),
)


@functools.cache
def catalogue() -> bytes:
    """As JSON. A ruleset names a card by its place among the birds and then the bonus cards."""
    everything = Ruleset.of("all")
    cards = (*everything.birds, *everything.bonus_cards)
    numbers = {name: number for number, name in enumerate(cards)}
    facts = {
        "birds": {name: _bird(bird, everything) for name, bird in everything.birds.items()},
        "bonus": {name: bonus_text(name) for name in everything.bonus_cards},
        "goals": {goal: goal_text(goal) for goal in everything.goals},
        "expansions": EXPANSIONS,
        "rulesets": [_ruleset(ruleset, numbers) for ruleset in _rulesets()],
        "actions": ACTION_NAMES,
        "player_counts": _PLAYER_COUNTS,
        "rounds": ROUNDS,
        "cubes": _cubes([]),
        "cubes_after": _cubes_after(everything.goals),
        "dice": DICE,
        "row_slots": ROW_SLOTS,
        "tray_slots": TRAY_SLOTS,
        "nests": NESTS,
        "foods": everything.foods,
        "languages": LANGUAGES,
        "scientific": translations(_SCIENTIFIC),
        "levels": MAX_LEVEL,
        "max_file_bytes": MAX_DOCUMENT_BYTES,
    }
    return json.dumps(facts, separators=(",", ":")).encode()


def _bird(bird: Bird, ruleset: Ruleset) -> dict[str, Any]:
    return {key: getattr(bird, key) for key in _PRINTED} | {
        "cost_text": cost_text(bird.name),
        "colour": bird.power and bird.power.colour,
        "power": power_text(bird.name),
        "counts_cubes": bird.power is not None and bool(_CUBES.search(bird.power.notation)),
        "may_lie_sideways": may_lie_sideways(bird),
        "copies_bonus": bird.power is not None and "copy-bonus" in bird.power.notation,
        "bonus": [name for name, card in ruleset.bonus_cards.items() if card.matches(bird)],
    }


def _rulesets() -> Iterator[Ruleset]:
    """Every combination of settings that the engine accepts, the base game first."""
    for size in range(len(EXPANSIONS) + 1):
        mixes = itertools.combinations(EXPANSIONS, size)
        for settings in itertools.product(mixes, (False, True), MATS):
            with contextlib.suppress(InputError):
                yield Ruleset.of(*settings)


def _ruleset(ruleset: Ruleset, numbers: dict[str, int]) -> dict[str, Any]:
    printings = ((name, bonus_text(name, ruleset)) for name in ruleset.bonus_cards)
    return {
        "expansions": ruleset.expansions,
        "nectar": ruleset.nectar,
        "mat": ruleset.mat,
        "is_usual": ruleset == Ruleset.of(ruleset.expansions),
        "is_base": ruleset.is_base,
        "cards": [numbers[name] for name in (*ruleset.birds, *ruleset.bonus_cards)],
        "reprints": {name: text for name, text in printings if text != bonus_text(name)},
        "presets": {
            preset: [numbers[name] for name in cards] for preset, cards in ruleset.presets.items()
        },
        "goals": ruleset.goals,
        "foods": ruleset.foods,
        "faces": ruleset.faces,
        "categories": ruleset.categories,
        "eggs_over_limit": most_over_limit(ruleset),
        "rows": {habitat: _row(ruleset, habitat) for habitat in HABITATS},
    }


def _row(ruleset: Ruleset, habitat: str) -> dict[str, Any]:
    row = ruleset.row(habitat)
    return {key: getattr(row, key) for key in ("yields", "conversions", "resets", "egg_prices")} | {
        "gain": ROW_YIELDS[habitat],
        "payments": conversion_payments(ruleset, habitat),
        "texts": [row_text(ruleset, habitat, covered) for covered in range(ROW_SLOTS + 1)],
    }


def _cubes(goals: list[str]) -> list[int]:
    return [turns_in_round(goals, round) for round in range(ROUNDS)]


def _cubes_after(goals: tuple[str, ...]) -> dict[str, list[list[int]]]:
    """For a goal that changes each round's cubes: what they are, by the round that it is in."""
    changing = [goal for goal in goals if _cubes([goal]) != _cubes([])]
    return {goal: [_cubes([*goals[:round], goal]) for round in range(ROUNDS)] for goal in changing}
