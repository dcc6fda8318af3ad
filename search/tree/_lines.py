"""From the search's numbers to the lines that it reports."""

from collections.abc import Sequence

from stockfinch.engine import Game
from stockfinch.engine.internal import token_of
from stockfinch.search._types import Evaluation, Line


def evaluation_of(game: Game, measures: Sequence[float]) -> Evaluation:
    categories = game.ruleset.categories
    win, margin, score, *points = measures[: 3 + len(categories)]
    if min(points) < 0:  # a forecast of nothing can miss to either side
        points = [max(0.0, share) for share in points]
        score = max(0.0, score)
        points = [share and share * score / sum(points) for share in points]
    return Evaluation(win, margin, score, dict(zip(categories, points, strict=True)))


def line_of(
    game: Game, measures: Sequence[float], moves: Sequence[int], visits: int, error: float
) -> Line:
    pv = tuple(map(token_of, moves))
    return Line(
        **vars(evaluation_of(game, measures)), move=pv[0], pv=pv, visits=visits, error=error
    )
