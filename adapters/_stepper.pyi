import numpy as np
from numpy.typing import NDArray

from stockfinch.adapters._encoder import Encoder
from stockfinch.adapters._numbering import Numbering
from stockfinch.engine.internal import Board

class Stepper:
    observations: memoryview
    masks: memoryview
    legal: memoryview
    legal_counts: memoryview
    seats: memoryview
    done: memoryview
    rewards: memoryview
    scores: memoryview
    def __init__(
        self,
        start: Board,
        count: int,
        seed: int,
        sensible: bool,
        encoder: Encoder,
        numbering: Numbering,
        actions: int,
        legal_width: int,
    ) -> None: ...
    def step(self, actions: NDArray[np.int64]) -> int: ...
    def board(self, index: int) -> Board: ...

def reward(has_won: bool, winners: int, players: int) -> float: ...
