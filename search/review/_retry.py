"""Judges a second try at a decision that a review has blamed."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from stockfinch.engine import Game, InputError
from stockfinch.search._turns import before_news, is_start_of, stretches
from stockfinch.search._types import Limit
from stockfinch.search.review._review import review_game
from stockfinch.search.review._types import GradedDecision


@dataclass(frozen=True)
class Verdict:
    kind: Literal["played", "best", "as-good", "worse"]
    moves: tuple[str, ...]  # that were judged: the try, up to the first card, roll or rival
    loss: float  # points of margin; 0 for ``best`` and ``as-good``


def judge_retry(
    game: Game,
    mistake: GradedDecision,
    attempt: Sequence[str],
    limit: Limit | None = None,
    stop: threading.Event | None = None,
) -> Verdict | None:
    """Judge all the moves of a try. ``game`` is the mistake's segment. None if it was stopped."""
    view = game.truncated(mistake.index).view(mistake.seat)
    moves = before_news(view, attempt)
    if not moves or (view.in_setup and not stretches(view, moves)[1]):
        raise InputError("a try needs a whole opening" if view.in_setup else "a try needs a move")
    played = stretches(view, game.moves[mistake.index :])[0][0].moves
    if is_start_of(view, moves, played[: len(moves)]):
        return Verdict("played", moves, mistake.loss)
    if is_start_of(view, moves, mistake.best.pv):
        return Verdict("best", moves, 0.0)
    trial = view.copy()
    for move in moves:
        trial.push(move)
    review = review_game(trial, [mistake.seat], limit, stop=stop)
    if not review.complete:
        return None
    # Other worlds must not clear the very move that was blamed.
    loss = max(review.seats[0].loss, mistake.loss * (moves[:1] == mistake.moves))
    return Verdict("worse" if loss else "as-good", moves, loss)
