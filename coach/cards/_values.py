"""What each card is worth, with intervals, and ways to find and order the cards."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from scipy.special import stdtrit

from stockfinch.coach.cards._files import SHIPPED, file_in_use, read_tallies, rule_flags
from stockfinch.coach.cards._tallies import PILES, UNITS_A_POINT, Sums, no_sums
from stockfinch.engine import InputError, Ruleset, UnknownNameError
from stockfinch.engine.internal import ROUNDS, Vocabulary, fold, names_in

ORDERS = ("value", "name", *(f"round{round}" for round in range(1, ROUNDS + 1)))
order_name = Vocabulary("order", ORDERS)

# In most games an unplayed card changes nothing, so a few samples may all be alike by luck.
_LEAST_SAMPLES = 10


@dataclass(frozen=True)
class Worth:
    """Points of final margin, with a 95% interval."""

    value: float
    low: float
    high: float
    samples: int

    @property
    def text(self) -> str:
        return f"{round(self.value, 1) + 0:+.1f} ±{max(self.high - self.value, 0.1):.1f}"


@dataclass(frozen=True)
class CardValue:
    """Each figure is None if it has too few samples."""

    name: str
    overall: Worth | None  # the mean of the four rounds
    rounds: tuple[Worth | None, ...]
    rank: int  # within its pile, by ``overall``


@dataclass(frozen=True)
class CardValues:
    """Each card against a blind draw from its deck, best first."""

    ruleset: Ruleset
    birds: tuple[CardValue, ...]
    bonus_cards: tuple[CardValue, ...]
    blind_bird: CardValue  # a blind draw against no card at all
    blind_bonus_card: CardValue
    positions: int
    path: Path

    @property
    def is_shipped(self) -> bool:
        return self.path.parent == SHIPPED

    @property
    def text(self) -> str:
        """What the figures mean."""
        text = "Points of final margin that getting a card adds over a blind draw from its deck, "
        text += f"with 95% intervals, from {self.positions:,} positions at two seats."
        bird, bonus_card = self.blind_bird.overall, self.blind_bonus_card.overall
        if bird and bonus_card:
            text += f" Over no card at all, a blind bird adds {bird.text}"
            text += f" and a blind bonus card {bonus_card.text}."
        return text

    def matching(self, typed: str) -> Self:
        """The cards whose names hold this text, and the one that it names in any language."""
        cards, key = (*self.birds, *self.bonus_cards), fold(typed)
        names = {card.name for card in cards if key in fold(card.name)}
        try:
            named = names_in(self.ruleset).card(typed)
            names = {named} if fold(named) == key else names | {named}
        except UnknownNameError:
            if not names:
                raise
        birds, bonus_cards = (
            tuple(card for card in pile if card.name in names)
            for pile in (self.birds, self.bonus_cards)
        )
        return replace(self, birds=birds, bonus_cards=bonus_cards)

    def sorted_by(self, order: str) -> Self:
        """One of ``ORDERS``."""
        birds, bonus_cards = (_sorted(p, order_name(order)) for p in (self.birds, self.bonus_cards))
        return replace(self, birds=birds, bonus_cards=bonus_cards)


class NoFiguresError(InputError):
    """The cards have not been measured for these rules. The message says what to run."""


def card_values(ruleset: Ruleset, path: Path | None = None) -> CardValues:
    """From a file; by default the user's own for these rules, or else the shipped one."""
    path = path or file_in_use(ruleset)
    if path is None:
        raise NoFiguresError(
            f"there are no figures for these rules yet; make them with: {measure_command(ruleset)}"
        )
    tallies = read_tallies(path, ruleset)[0]
    birds, bonus_cards = (
        _ranked([_value(name, tallies.cards.get(name)) for name in pile])
        for pile in (ruleset.birds, ruleset.bonus_cards)
    )
    bird, bonus_card = (_value(f"blind {pile}", tallies.blind.get(pile)) for pile in PILES)
    return CardValues(ruleset, birds, bonus_cards, bird, bonus_card, tallies.positions, path)


def measure_command(ruleset: Ruleset) -> str:
    return f"stockfinch cards --measure {rule_flags(ruleset)}".strip()


def _value(name: str, sums: Sums | None) -> CardValue:
    sums = sums or no_sums()
    return CardValue(name, _worth(sums), tuple(_worth([each]) for each in sums), 0)


def _worth(rounds: Sums) -> Worth | None:
    """The mean of some rounds' means. No two positions are from one game, so errors add freely."""
    least = min(count for count, _, _ in rounds)
    if least < _LEAST_SAMPLES:
        return None
    scale = len(rounds) * UNITS_A_POINT
    mean = sum(total / count for count, total, _ in rounds) / scale
    variance = sum(max(squares - total**2 / n, 0) / (n - 1) / n for n, total, squares in rounds)
    reach = float(stdtrit(least - 1, 0.975)) * math.sqrt(variance) / scale
    return Worth(mean, mean - reach, mean + reach, sum(count for count, _, _ in rounds))


def _ranked(cards: Sequence[CardValue]) -> tuple[CardValue, ...]:
    return tuple(replace(card, rank=rank) for rank, card in enumerate(_sorted(cards, "value"), 1))


def _sorted(cards: Sequence[CardValue], order: str) -> tuple[CardValue, ...]:
    def key(card: CardValue) -> tuple[float, str]:
        if order == "name":
            return 0, fold(card.name)
        worth = card.overall if order == "value" else card.rounds[int(order[-1]) - 1]
        return -worth.value if worth else math.inf, card.name

    return tuple(sorted(cards, key=key))
