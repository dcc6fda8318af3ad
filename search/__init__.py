"""Choosing moves: Stockfinch's search, its limits and its results, and game review."""

from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Analysis, Evaluation, Limit, Line
from stockfinch.search.review._review import review_game
from stockfinch.search.review._types import GradedDecision, Review

__all__ = [
    "Analysis",
    "Evaluation",
    "GradedDecision",
    "Limit",
    "Line",
    "Review",
    "Searcher",
    "review_game",
]
