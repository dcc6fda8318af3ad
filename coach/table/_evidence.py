"""What lies open of a seat that tells of its bonus cards, as numbers for the model."""

import numpy as np
from numpy.typing import NDArray

from stockfinch.coach.table._odds import BIRD_PILE, BONUS_PILE
from stockfinch.coach.table._probe import birds_on_mat, cubes_left, named_cards
from stockfinch.engine.internal import CARD_NAMES, CARD_NUMBERS, ROUNDS, Board, turns_in_round

Floats = NDArray[np.float64]

SIGNS = (
    "constant",
    "count",
    "none counted",
    "points",
    "just scored",
    "next scores",
    "birds",
    "fitting birds in hand",
    "birds in hand",
)
# Each sign has a weight for each of these, since a count means more early than late.
PHASES = ("always", "late", "several cards")
_TURNS = [turns_in_round((), round) for round in range(ROUNDS)]


def evidence(view: Board, seat: int) -> Floats:
    """By the ruleset's bonus cards, then by ``PHASES`` and ``SIGNS`` in one row."""
    ruleset = view.ruleset
    hand = [ruleset.birds[CARD_NAMES[card]] for card in named_cards(view, seat, BIRD_PILE)]
    birds = len(birds_on_mat(view, seat))
    signs = []
    for name, card in ruleset.bonus_cards.items():
        count = view.bonus_count(seat, CARD_NUMBERS[name])
        less, points, more = (card.points(max(0, count + step)) for step in (-1, 0, 1))
        fitting = sum(map(card.matches, hand))
        # Counts of food or cards have no ceiling, and the fit has met none beyond these.
        row = (1, min(count, 10) / 2, not count, points / 4, points > less, more > points)
        signs.append((*row, birds / 4, min(fitting, 4), min(len(hand), 8) / 2))
    turns_left = cubes_left(view, seat) + sum(_TURNS[view.round + 1 :])
    has_several = view.unknown_counts(seat)[BONUS_PILE] > 1
    phases = (1, 1 - turns_left / sum(_TURNS), has_several)
    return np.kron(np.array(phases, float), np.array(signs, float))
