"""The game as Python sees it: cards, ``Game``, move tokens, wording, positions and records."""

import importlib
from typing import TYPE_CHECKING

from stockfinch.engine._errors import (
    IllegalMoveError,
    InputError,
    InvalidMoveError,
    PositionError,
    RecordError,
    UnknownNameError,
)
from stockfinch.engine._game import Game, Task
from stockfinch.engine._score import Score, SeatScore, Standing
from stockfinch.engine._terms import FACES, FOODS, HABITATS
from stockfinch.engine.cards._catalogue import BIRDS, BONUS_CARDS, GOALS, Bird, BonusCard
from stockfinch.engine.cards._ruleset import PRESETS, Ruleset
from stockfinch.engine.formats._schema import Position, Record
from stockfinch.engine.formats._tokens import Move, parse_move
from stockfinch.engine.text._card_text import bonus_text, cost_text, goal_text, power_text

if TYPE_CHECKING:
    from stockfinch.engine.text._describe import Option, Question, describe
    from stockfinch.engine.text._line_text import line_text
    from stockfinch.engine.text._narrate import Event, Turn, narrate

__all__ = [
    "BIRDS",
    "BONUS_CARDS",
    "FACES",
    "FOODS",
    "GOALS",
    "HABITATS",
    "PRESETS",
    "Bird",
    "BonusCard",
    "Event",
    "Game",
    "IllegalMoveError",
    "InputError",
    "InvalidMoveError",
    "Move",
    "Option",
    "Position",
    "PositionError",
    "Question",
    "Record",
    "RecordError",
    "Ruleset",
    "Score",
    "SeatScore",
    "Standing",
    "Task",
    "Turn",
    "UnknownNameError",
    "bonus_text",
    "cost_text",
    "describe",
    "goal_text",
    "line_text",
    "narrate",
    "parse_move",
    "power_text",
]

# Imported on first use, so that the engine starts without them.
_WORDING = {
    **dict.fromkeys(("Option", "Question", "describe"), "_describe"),
    **dict.fromkeys(("Event", "Turn", "narrate"), "_narrate"),
    "line_text": "_line_text",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _WORDING:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.text.{_WORDING[name]}"), name)

    def __dir__():
        return [*globals(), *_WORDING]
