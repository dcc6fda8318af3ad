"""The probabilities of chance outcomes."""

import math
from collections import Counter

from stockfinch.engine._terms import FACES, UNKNOWN
from stockfinch.engine._tokens import parse_move


def odds(tokens: list[str]) -> dict[str, float]:
    """Dice by the number of ways to roll them; cards and goals alike."""
    moves = [move for move in map(parse_move, tokens) if move.card != UNKNOWN]
    return {move.token: _roll_odds(move.faces) if move.faces else 1 / len(moves) for move in moves}


def _roll_odds(faces: tuple[str, ...]) -> float:
    repeats = math.prod(math.factorial(count) for count in Counter(faces).values())
    outcomes: int = len(FACES) ** len(faces)
    return math.factorial(len(faces)) / repeats / outcomes
