"""A game's moves, grouped into what a review looks at: choices, and runs of chance."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from stockfinch.engine import Game, parse_move
from stockfinch.search.tree._root import cards_are_known


@dataclass(frozen=True, eq=False)
class Event:
    """One decision, one seat's opening, or all the chance between two decisions."""

    segment: int
    index: int
    kind: str  # "chance", or the name of the task decided
    seat: int
    before: Game
    after: Game
    moves: tuple[str, ...]

    @property
    def place(self) -> tuple[int, int, int]:
        return self.segment, self.index, self.before.round

    @property
    def is_choice(self) -> bool:
        """Whether the seat finished a decision in which it could have done better or worse."""
        if self.kind == "opening":
            is_whole = parse_move(self.moves[-1]).card in self.before.ruleset.bonus_cards
            return is_whole or self.moves == ("keep:?",)
        return self.kind != "chance" and tuple(self.before.sensible_moves()) != self.moves

    @property
    def is_gradable(self) -> bool:
        """Whether the record holds all that the seat knew and did."""
        return cards_are_known(self.before, self.seat) and not self.moves[0].endswith("?")


def events_of(game: Game, segment: int) -> Iterator[Event]:
    positions = [*(position for position, _ in game.history()), game]
    moves = game.moves

    def run_of(index: int) -> tuple[str, int]:
        task = positions[index].task
        assert task is not None
        if positions[index].chance:
            return "chance", 0
        return task.name, task.seat if task.name == "opening" else index

    for (kind, _), run in groupby(range(len(moves)), run_of):
        indices = list(run)
        first, end = indices[0], indices[-1] + 1
        task = positions[first].task
        assert task is not None
        before, after = positions[first], positions[end]
        yield Event(segment, first, kind, task.seat, before, after, tuple(moves[first:end]))
