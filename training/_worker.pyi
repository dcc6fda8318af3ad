from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from stockfinch.search._net import Net

class Worker:
    duel_points: float
    duel_seats: float
    def __init__(self, net: Net, parameters: Mapping[str, NDArray[np.float32]]) -> None: ...
    @property
    def gradients(self) -> dict[str, NDArray[np.float32]]: ...
    @property
    def outcome_errors(self) -> NDArray[np.float64]: ...
    def play(
        self,
        seed: int,
        games: Iterable[int],
        trace_decay: float,
        temperature: float,
        blunder_rate: float,
    ) -> None: ...
    def absorb_rows(self, other: Worker) -> None: ...
    def step_rows(
        self,
        rows: NDArray[np.float32],
        squares: NDArray[np.float32],
        steps: NDArray[np.int32],
        rate: float,
        decay: float,
    ) -> None: ...
