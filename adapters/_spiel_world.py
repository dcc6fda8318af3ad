"""A game with all its cards named, and what each seat remembers of it."""

import json
from itertools import combinations_with_replacement
from typing import Self

from stockfinch.engine import BIRDS, BONUS_CARDS, FACES, GOALS, Game
from stockfinch.engine._moment import Moment
from stockfinch.engine._names import slug

_DICE = 5

OUTCOMES = (
    *(f"goal:{goal}" for goal in GOALS),
    *(f"deal:{slug(card)}" for card in (*BIRDS, *BONUS_CARDS)),
    *(
        f"roll:{'+'.join(faces)}"
        for dice in range(1, _DICE + 1)
        for faces in combinations_with_replacement(FACES, dice)
    ),
)
OUTCOME_NUMBERS = {token: number for number, token in enumerate(OUTCOMES)}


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
        board = self.game.view(seat)._board.copy()
        board.determinize(seed, [])
        return type(self)(self.game._at(Moment(board)), {seat: self.recall(seat)})

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by deep copy, which for a ``Game`` would replay it."""
        return type(self)(self.game.copy(), self._memories)
