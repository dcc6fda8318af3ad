from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stockfinch.engine.internal import Board

class Encoder:
    def __init__(
        self,
        fields: np.dtype[np.void],
        cards: Sequence[int],
        goals: Sequence[str],
        tasks: Sequence[str],
    ) -> None: ...
    def observe(self, board: Board, viewer: int) -> NDArray[np.uint8]: ...
