"""A ruleset's cards and goals as JSON, for a front-end that has no tables of its own."""

from typing import Any

from stockfinch import engine
from stockfinch.engine import Bird, BonusCard, Ruleset
from stockfinch.engine.internal import slug

_PRINTED = ("points", "nest", "egg_limit", "wingspan", "habitats", "cost", "pays_any_one")


def card_facts(ruleset: Ruleset) -> dict[str, Any]:
    return {
        "birds": [_bird(bird, ruleset) for bird in ruleset.birds.values()],
        "bonus_cards": [_bonus_card(card, ruleset) for card in ruleset.bonus_cards.values()],
        "goals": [{"name": goal, "text": engine.goal_text(goal)} for goal in ruleset.goals],
        "presets": {name: list(group) for name, group in ruleset.presets.items()},
    }


def _bird(bird: Bird, ruleset: Ruleset) -> dict[str, Any]:
    return {
        "name": bird.name,
        "token": slug(bird.name),
        **{key: getattr(bird, key) for key in _PRINTED},
        "cost_text": engine.cost_text(bird.name),
        "power_colour": bird.power.colour if bird.power else None,
        "power_text": engine.power_text(bird.name),
        **({"set": bird.set, "beak": bird.beak} if ruleset.expansions else {}),
    }


def _bonus_card(card: BonusCard, ruleset: Ruleset) -> dict[str, Any]:
    return {
        "name": card.name,
        "token": slug(card.name),
        "text": engine.bonus_text(card.name, ruleset),
        **({"set": card.set} if ruleset.expansions else {}),
    }
