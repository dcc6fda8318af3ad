"""The game as Python sees it: cards, ``Game``, move tokens, and position and record files."""

from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS, PRESETS, Bird, BonusCard
from stockfinch.engine._errors import (
    IllegalMoveError,
    InputError,
    InvalidMoveError,
    PositionError,
    RecordError,
    UnknownNameError,
)
from stockfinch.engine._game import Game, Task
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
    "Game",
    "IllegalMoveError",
    "InputError",
    "InvalidMoveError",
    "Move",
    "Position",
    "PositionError",
    "Record",
    "RecordError",
    "Score",
    "SeatScore",
    "Standing",
    "Task",
    "UnknownNameError",
    "parse_move",
]
