import numpy as np
from numpy.typing import NDArray

from stockfinch.engine._board import Board

CARD_COUNT: int

def observe_board(board: Board, viewer: int) -> NDArray[np.uint8]: ...
def layout(players: int) -> np.dtype[np.void]: ...
