from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from stockfinch.engine import Ruleset
from stockfinch.search.internal import Net

class Worker:
    duel_points: float
    duel_seats: float
    def __init__(self, net: Net, heads: Mapping[str, NDArray[np.float32]], clocks: int) -> None: ...
    @property
    def gradients(self) -> dict[str, NDArray[np.float32]]: ...
    @property
    def input_gradient(self) -> NDArray[np.float32]: ...
    @property
    def touched_inputs(self) -> NDArray[np.uint8]: ...
    @property
    def input_counts(self) -> NDArray[np.int32]: ...
    @property
    def outcome_errors(self) -> NDArray[np.float64]: ...
    @property
    def forecast_denials(self) -> NDArray[np.float64]: ...
    def play(
        self, seed: int, games: Iterable[int], rulesets: Sequence[Ruleset], trace_decay: float
    ) -> None: ...
