from collections.abc import Sequence
from typing import TypedDict, type_check_only

from stockfinch.engine.internal import Board

@type_check_only
class RootTotals(TypedDict):
    visits: int
    wins: float
    margin: float
    margin_squared: float
    points: list[float]

class Tree:
    def __init__(self, view: Board, moves: Sequence[int], seed: int, memory: int) -> None: ...
    def simulate(self, count: int) -> None: ...
    def root_totals(self) -> list[RootTotals]: ...
