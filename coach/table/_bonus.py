"""The chance that a rival holds each bonus card.

Each card has the weight by which the search deals it. A hand's chance is in proportion to the
product of its cards' weights, among all hands of the size held.
"""

import numpy as np
from numpy.typing import NDArray

from stockfinch.coach.table._odds import BONUS_PILE
from stockfinch.coach.table._probe import named_cards, unseen_cards
from stockfinch.engine.internal import CARD_NAMES, CARD_NUMBERS, Board
from stockfinch.search.internal import bonus_scores

Floats = NDArray[np.float64]

# For a card that missed the last shuffle, and so is in some hand.
_NOT_IN_DECK_SCORE = 24.0
_MOST_PASSES = 100


def bonus_chances(view: Board, seats: list[int]) -> list[dict[str, float]]:
    """For each seat, likeliest first. They add up to the number of cards that it holds."""
    names = list(view.ruleset.bonus_cards)
    unseen = unseen_cards(view, BONUS_PILE)
    is_unseen = np.array([CARD_NUMBERS[name] in unseen for name in names])
    is_held = np.array([unseen.get(CARD_NUMBERS[name]) is False for name in names])
    scores = np.zeros((len(seats), len(names)))
    if not view.in_setup:  # until then, a hand is as it was dealt
        scores += [bonus_scores(view, seat, map(CARD_NUMBERS.__getitem__, names)) for seat in seats]
    scores += _NOT_IN_DECK_SCORE * is_held
    sizes = np.array([view.unknown_counts(seat)[BONUS_PILE] for seat in seats])
    found = []
    for seat, row in zip(seats, _among_rivals(np.exp(scores) * is_unseen, sizes), strict=True):
        chances = {CARD_NAMES[card]: 1.0 for card in named_cards(view, seat, BONUS_PILE)}
        chances |= {name: float(chance) for name, chance in zip(names, row, strict=True) if chance}
        found.append(dict(sorted(chances.items(), key=lambda item: -item[1])))
    return found


def hand_odds(weights: Floats, sizes: np.ndarray) -> tuple[Floats, Floats]:
    """For rows of weights and hand sizes: the odds of each card being held, over its own weight;
    and the total weight of all hands."""
    rows, cards = weights.shape
    most = int(sizes.max())
    # The total weight of the hands of each size, from the cards before one, and from those after.
    before, after = np.zeros((2, cards + 1, rows, most + 1))
    before[0, :, 0] = after[cards, :, 0] = 1
    for card in range(cards):
        before[card + 1] = before[card]
        before[card + 1, :, 1:] += weights[:, card, None] * before[card, :, :-1]
        after[-card - 2] = after[-card - 1]
        after[-card - 2, :, 1:] += weights[:, -card - 1, None] * after[-card - 1, :, :-1]

    def others(size: np.ndarray) -> Floats:
        rest = size[:, None] - np.arange(most + 1)
        ends = np.take_along_axis(after[1:], rest.clip(0)[None], axis=2)
        return np.asarray((before[:-1] * ends * (rest >= 0)).sum(axis=2).T)

    total = before[cards, np.arange(rows), sizes]
    return others(sizes - 1) / np.maximum(others(sizes), 1e-100), total


def _among_rivals(weights: Floats, sizes: np.ndarray) -> Floats:
    """A card that suits one rival is less likely to be with another: belief propagation."""
    # How free each card is of the other rivals. It starts as if all cards were wanted alike.
    wanted = weights.sum(axis=0) if len(sizes) > 1 else 0
    free = np.ones_like(weights) / (1 + wanted)
    for _ in range(_MOST_PASSES):
        claims = weights * hand_odds(weights * free, sizes)[0]
        elsewhere = (1 - np.eye(len(sizes))) @ claims.clip(max=1e50)
        if np.allclose(free * (1 + elsewhere), 1, rtol=1e-4):
            break
        free = np.sqrt(free / (1 + elsewhere))
    odds = weights * free * hand_odds(weights * free, sizes)[0]
    return odds / (1 + odds)
