"""Choosing moves: Stockfinch's search, its limits and its results."""

from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Analysis, Evaluation, Limit, Line

__all__ = ["Analysis", "Evaluation", "Limit", "Line", "Searcher"]
