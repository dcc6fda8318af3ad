"""Choosing moves: Stockfinch's search, its limits and its results, and game review."""

from stockfinch.search._review import review_game
from stockfinch.search._review_types import GradedDecision, Review
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Analysis, Evaluation, Limit, Line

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
