from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from stockfinch.engine.internal import Board

_Evidence: TypeAlias = tuple[list[float], array[float]]

MODEL_HEADERS: dict[str, dict[str, Any]]

def bonus_scores(view: Board, seat: int, cards: Iterable[int]) -> list[float]: ...
def bonus_evidence(view: Board, seat: int, cards: Sequence[int]) -> _Evidence: ...
def hand_evidence(board: Board, seat: int, cards: Sequence[int]) -> _Evidence: ...
def model_path(kind: str, is_base: bool) -> Path: ...
