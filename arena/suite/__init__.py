"""Labelled positions, on which a bot's loss per decision is measured."""

from stockfinch.arena.suite._answers import ask_bots
from stockfinch.arena.suite._file import MAX_POSITIONS, MAX_WORLDS, SHIPPED, read_suite
from stockfinch.arena.suite._labels import LEAST_WORLDS
from stockfinch.arena.suite._making import WORLDS, label_suite
from stockfinch.arena.suite._results import BotResult, Figures, summarize
from stockfinch.arena.suite._suite import Part, Suite

__all__ = [
    "LEAST_WORLDS",
    "MAX_POSITIONS",
    "MAX_WORLDS",
    "SHIPPED",
    "WORLDS",
    "BotResult",
    "Figures",
    "Part",
    "Suite",
    "ask_bots",
    "label_suite",
    "read_suite",
    "summarize",
]
