"""The game as Python sees it: cards, ``Game``, move tokens, wording, positions and records."""

from stockfinch.engine._card_text import bonus_text, cost_text, goal_text, power_text
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS, PRESETS, Bird, BonusCard
from stockfinch.engine._describe import Option, Question, describe
from stockfinch.engine._errors import (
    IllegalMoveError,
    InputError,
    InvalidMoveError,
    PositionError,
    RecordError,
    UnknownNameError,
)
from stockfinch.engine._game import Game, Task
from stockfinch.engine._line_text import line_text
from stockfinch.engine._narrate import Event, Turn, narrate
from stockfinch.engine._schema import Position, Record
from stockfinch.engine._score import Score, SeatScore, Standing
from stockfinch.engine._terms import FACES, FOODS, GOALS, HABITATS
from stockfinch.engine._tokens import Move, parse_move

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
