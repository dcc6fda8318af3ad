"""The probabilities of chance outcomes."""

import functools
import math
from collections import Counter

from stockfinch.engine._terms import UNKNOWN
from stockfinch.engine.formats._tokens import parse_move


def odds(tokens: list[str]) -> dict[str, float]:
    """Dice by the number of ways to roll them; cards and goals alike."""
    total = sum(map(_ways, tokens))
    return {token: ways / total for token in tokens if (ways := _ways(token))}


@functools.cache
def _ways(token: str) -> int:
    move = parse_move(token)
    if move.card == UNKNOWN:
        return 0
    repeats = math.prod(math.factorial(count) for count in Counter(move.faces).values())
    return math.factorial(len(move.faces)) // repeats
