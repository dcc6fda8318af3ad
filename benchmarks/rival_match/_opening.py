"""Setup: UWI gives things up in one run of tokens, and the referee asks three times what stays."""

import itertools
from collections.abc import Collection
from typing import Any

from wingspan import cards, decisions

from ._options import Option
from ._words import card_token, foods


def opening_options(decision: decisions.SetupDecision) -> list[Option]:
    things = [card_token("discard", bird) for bird in decision.dealt_cards]
    things += [f"pay:{food}" for food in cards.ALL_FOODS]
    return [
        Option(None, given_up, card_token("discard", bonus))
        for given_up in itertools.combinations(things, len(decision.dealt_cards))
        for bonus in decision.dealt_bonus
    ]


def what_stays(decision: decisions.Decision[Any], given_up: Collection[str]) -> Any:
    """The choice that keeps the most, and nothing that was given up."""
    fitting = (choice for choice in decision.choices if not set(_kept(choice)) & set(given_up))
    return max(fitting, key=lambda choice: len(_kept(choice)))


def _kept(choice: Any) -> list[str]:
    """The tokens that would have given up what a choice keeps."""
    match choice:
        case decisions.SetupChoice():
            return [card_token("discard", bird) for bird in choice.kept_cards]
        case decisions.BonusCardChoice():
            return [card_token("discard", choice.bonus_card)]
    return [f"pay:{food}" for food in foods(choice.plain)]
