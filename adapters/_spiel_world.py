"""A game with all its cards named, and what each seat remembers of it."""

import functools
import json
from itertools import combinations_with_replacement
from typing import Self

from stockfinch.adapters._encoding import Encoding
from stockfinch.engine import Game
from stockfinch.engine.internal import board_of, game_on, slug

_DICE = 5


@functools.cache
def outcomes_of(encoding: Encoding) -> tuple[str, ...]:
    """The token of each chance outcome."""
    return (
        *(f"goal:{goal}" for goal in encoding.ruleset.goals),
        *(f"deal:{slug(card)}" for card in encoding.cards if card),
        *(
            f"roll:{'+'.join(faces)}"
            for dice in range(1, _DICE + 1)
            for faces in combinations_with_replacement(encoding.ruleset.faces, dice)
        ),
    )


@functools.cache
def outcome_numbers(encoding: Encoding) -> dict[str, int]:
    return {token: number for number, token in enumerate(outcomes_of(encoding))}


class World:
    """``memories`` holds, for seats that have one, what they knew when ``game`` began."""

    def __init__(self, game: Game, memories: dict[int, str]) -> None:
        self.game = game
        self._memories = memories
        # A search asks for the same seat's memory many times between moves.
        self._recalled: dict[int, str] = {}

    def push(self, token: str) -> None:
        self.game.push(token)
        self._recalled = {}

    def recall(self, seat: int) -> str:
        """All that a seat has seen and done, in order."""
        if seat not in self._recalled:
            record = self.game.record(seat)
            start = self._memories.get(seat) or json.dumps(record["start"])
            self._recalled[seat] = " ".join([start, *record["moves"]])
        return self._recalled[seat]

    def resampled(self, seat: int, seed: int) -> Self:
        """A world that the seat cannot tell from this one. The others recall only its position."""
        board = board_of(self.game.view(seat)).copy()
        board.determinize(seed, [])
        return type(self)(game_on(board), {seat: self.recall(seat)})

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by deep copy, which for a ``Game`` would replay it."""
        return type(self)(self.game.copy(), self._memories)
