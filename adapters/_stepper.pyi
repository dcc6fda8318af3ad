import numpy as np
from numpy.typing import NDArray

from stockfinch.engine._board import Board

class Stepper:
    observations: memoryview
    masks: memoryview
    legal: memoryview
    legal_counts: memoryview
    seats: memoryview
    done: memoryview
    rewards: memoryview
    scores: memoryview
    def __init__(self, start: Board, count: int, seed: int, sensible: bool) -> None: ...
    def step(self, actions: NDArray[np.int64]) -> int: ...
    def board(self, index: int) -> Board: ...

def reward(has_won: bool, winners: int, players: int) -> float: ...
