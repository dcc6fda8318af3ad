import numpy as np
from numpy.typing import NDArray

from stockfinch.search.internal import Net

class NetPlayer:
    def __init__(self, net: Net, impatience: float, noise: NDArray[np.float32]) -> None: ...
