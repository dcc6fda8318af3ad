from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stockfinch.adapters._encoder import Encoder
from stockfinch.adapters._net_player import NetPlayer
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
        rewards_margin: bool,
        opponent: NetPlayer | None,
        learners: Sequence[int],
    ) -> None: ...
    def step(self, actions: NDArray[np.int64]) -> int: ...
    def reset(self, rows: NDArray[np.int64], start: Board | None) -> None: ...
    def evaluate(self, judge: NetPlayer, values: NDArray[np.float32]) -> None: ...
    def board(self, index: int) -> Board: ...

def reward(has_won: bool, winners: int, players: int) -> float: ...
