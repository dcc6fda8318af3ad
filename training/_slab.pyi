import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from stockfinch.search.internal import Net

SLAB_WIDTH: int
SHAPE: dict[str, int]

class Slab:
    def __init__(
        self, net: Net, number: int, weights: NDArray[np.float32], squares: NDArray[np.float32]
    ) -> None: ...
    def take_gradient(self, rows: NDArray[np.float32], is_touched: NDArray[np.uint8]) -> None: ...
    def step(self, sharing_by_columns: sparse.csc_array, step: dict[str, float]) -> None: ...
    def copy_to_net(self, sharing_by_rows: sparse.csr_array) -> None: ...
