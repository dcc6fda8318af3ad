"""All that a seat can work out about the cards and dice that it cannot see."""

from collections.abc import Mapping
from dataclasses import dataclass

from stockfinch.coach.table._bonus import bonus_chances
from stockfinch.coach.table._odds import BIRD_PILE, BONUS_PILE, Hunt, hunts_of, reroll_odds
from stockfinch.coach.table._probe import unseen_cards
from stockfinch.engine import Game
from stockfinch.engine.internal import CARD_NAMES, board_of, counted, joined, numbered

_LIKELIEST = 4


@dataclass(frozen=True)
class Rival:
    seat: int
    cards: int  # how many bonus cards it holds
    bonus: Mapping[str, float]  # the chance of each, likeliest first; they add up to ``cards``
    points: float  # that they would score now, on average
    in_setup: bool

    @property
    def text(self) -> str:
        if not self.cards:
            return f"Seat {self.seat} has no bonus card{' yet' * self.in_setup}."
        held = f"Seat {self.seat} holds {counted(self.cards, 'bonus card')}"
        likely = [*self.bonus.items()][: max(_LIKELIEST, self.cards)]
        names = ", ".join(f"{name} {percent(chance)}" for name, chance in likely)
        return f"{held}, worth about {self.points:.1f} points so far. Likeliest: {names}."


@dataclass(frozen=True)
class TableReading:
    seat: int
    rivals: tuple[Rival, ...]
    hunts: tuple[Hunt, ...]
    reroll: Mapping[str, float]  # the chance that a rerolled feeder offers each food
    unseen_birds: tuple[str, ...]  # in the deck, or in a hand or under a bird unseen
    unseen_bonus_cards: tuple[str, ...]
    deck_size: int
    has_feeder: bool  # a typed setup may lack one

    @property
    def hunt_texts(self) -> list[str]:
        return [_hunt_text(hunt, self.has_feeder) for hunt in self.hunts]

    @property
    def reroll_text(self) -> str:
        foods = (f"{food} {percent(chance)}" for food, chance in self.reroll.items())
        return f"A rerolled feeder offers: {', '.join(foods)}."

    @property
    def unseen_text(self) -> str:
        birds = numbered(len(self.unseen_birds), "bird")
        bonus_cards = numbered(len(self.unseen_bonus_cards), "bonus card")
        return f"Unseen: {birds}, {self.deck_size} of them in the deck, and {bonus_cards}."


def read_table(game: Game, seat: int) -> TableReading:
    """From that seat's view alone, whatever else the game holds. Seats count from 1."""
    seen = game.view(seat)
    view = board_of(seen)
    others = [other for other in range(game.players) if other != seat - 1]
    rivals = []
    for other, bonus in zip(others, bonus_chances(view, others), strict=True):
        points = sum(p * seen.bonus_standing(other + 1, name).points for name, p in bonus.items())
        rivals.append(Rival(other + 1, round(sum(bonus.values())), bonus, points, game.in_setup))
    birds, bonus_cards = (
        tuple(sorted(CARD_NAMES[card] for card in unseen_cards(view, pile)))
        for pile in (BIRD_PILE, BONUS_PILE)
    )
    hunts = tuple(hunts_of(view, seat - 1))
    reroll = reroll_odds(game.ruleset)
    has_feeder = bool(seen.position()["feeder"])
    return TableReading(
        seat, tuple(rivals), hunts, reroll, birds, bonus_cards, view.deck_size, has_feeder
    )


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def _hunt_text(hunt: Hunt, has_feeder: bool) -> str:
    bird = hunt.bird + " (in hand)" * hunt.in_hand
    text = f"{bird} catches {percent(hunt.chance)} of the time"
    if not hunt.by_dice_outside:
        return f"{text}."
    chances = joined(map(percent, hunt.by_dice_outside))
    dice = len(hunt.by_dice_outside)
    if not has_feeder:
        return f"With 1 to {dice} dice outside the feeder, {bird} catches {chances} of the time."
    return f"{text} with this feeder; with 1 to {dice} dice outside it, {chances}."
