"""A try at a puzzle: the turn is played out with real dice and cards, and then judged."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from stockfinch.coach.practice._puzzle import LEAST_GAP, Puzzle
from stockfinch.engine import InputError, line_text
from stockfinch.engine.internal import automatic_move
from stockfinch.search import Limit, Searcher, review_game
from stockfinch.search.internal import before_news

_JUDGING = Limit(nodes=600)


@dataclass(frozen=True)
class Outcome:
    kind: Literal["solved", "slipped", "wrong"]  # slipped: the right start, and a fault later
    text: str
    tried: tuple[str, ...]  # the try, up to its first card, roll or rival's decision

    @property
    def is_solved(self) -> bool:
        return self.kind == "solved"


class Attempt:
    """``moves`` are the person's so far. The same moves always meet the same cards and dice."""

    def __init__(self, puzzle: Puzzle, moves: Sequence[str] = ()) -> None:
        self._puzzle = puzzle
        # What the seat cannot see is dealt at random. Only that seat's view of it may be shown.
        self.game = puzzle.view.sample_world(puzzle.seed)
        self.moves: list[str] = []
        for move in moves:
            self.push(move)

    @property
    def is_finished(self) -> bool:
        task = self.game.task
        is_next_turn = task is None or task.name == "action"
        return bool(self.moves) and (is_next_turn or self.game.round != self._puzzle.view.round)

    def push(self, move: str) -> None:
        """Make the person's move, and then the rivals' answers and any move that is no choice."""
        if self.is_finished:
            raise InputError("the turn is over")
        game = self.game
        game.push(move)
        self.moves.append(move)
        while not self.is_finished:
            if game.to_move != self._puzzle.seat:
                game.push(Searcher().search(game, Limit(nodes=1)).best)
            elif forced := automatic_move(game):
                game.push(forced)
            else:
                return

    def push_picks(self, moves: Sequence[str]) -> None:
        """Several answers to one question. Those that left no choice have been made already."""
        for move in moves:
            made = len(self.game.moves)
            self.push(move)
            if len(self.game.moves) > made + 1:
                return

    def judge(self, stop: threading.Event | None = None) -> Outcome | None:
        """After the right start, each later decision is judged by what was known then.

        None if it was stopped.
        """
        if not self.is_finished:
            raise InputError("the turn is not over")
        puzzle, first = self._puzzle, self.game.moves[0]
        tried = before_news(puzzle.view, self.game.moves)
        if first != puzzle.answer[0]:
            again = ", and it is how you began it in your game" * (first == puzzle.played)
            return Outcome("wrong", f"That is not the best turn{again}.", tried)
        review = review_game(self.game, [puzzle.seat], _JUDGING, stop=stop)
        if not review.complete:
            return None
        slips = [each for each in review.decisions if each.index and each.loss >= LEAST_GAP]
        if not slips:
            return Outcome("solved", "Solved.", tried)
        slip = max(slips, key=lambda each: each.loss)
        view = self.game.truncated(slip.index).view(puzzle.seat)
        played, better = line_text(view, slip.moves), line_text(view, slip.best.pv[:1])
        text = f"The right start, but a later step loses {slip.loss:.1f} points: {played}."
        return Outcome("slipped", f"{text} Better: {better}.", tried)
