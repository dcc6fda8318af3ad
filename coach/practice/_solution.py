"""A puzzle's answer, with the reasons for it."""

from dataclasses import dataclass

from stockfinch.coach.practice._attempt import Outcome
from stockfinch.coach.practice._puzzle import Puzzle
from stockfinch.coach.reasons import Reasons, explain
from stockfinch.engine import line_text
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import advise

_NODES_A_TABLE = 2000  # shared among the seats


@dataclass(frozen=True)
class Solution:
    best: str  # each turn as a sentence with no full stop
    other: str  # a wrong try, or else the next best turn
    sentences: tuple[str, ...]
    reasons: Reasons | None  # None if the short search behind them misses the answer


def solution(puzzle: Puzzle, outcome: Outcome | None = None) -> Solution:
    """``outcome`` is None if the person gave up."""
    view, searcher = puzzle.view, Searcher(seed=puzzle.seed)
    other = outcome.tried if outcome and outcome.kind == "wrong" else puzzle.runner_up
    limit = Limit(nodes=_NODES_A_TABLE // view.players)
    advice = advise(searcher, view, limit, lines=1, compared=[puzzle.answer, other])
    reasons = explain(advice, advice.compared[1])
    if reasons and advice.lines[0].move == puzzle.answer[0] and not reasons.is_close:
        return Solution(reasons.best, reasons.other, reasons.sentences, reasons)
    lead = f"In the long search, the best leads the next best turn by {puzzle.gap:.1f} points."
    best, runner_up = (line_text(view, line) for line in (puzzle.answer, puzzle.runner_up))
    return Solution(best, runner_up, (lead,), None)
