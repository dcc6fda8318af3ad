from collections.abc import Callable, Iterable

from stockfinch.engine.internal import Board
from stockfinch.search.net._net import Net

ENTRY_BYTES: int
MAX_WORLDS: int
MARGIN_WEIGHT: float

class OutOfStepsError(Exception): ...
class UnsolvableError(Exception): ...

class Solver:
    width: int
    merges_eggs: bool
    last_step: int
    def __init__(
        self,
        net: Net,
        view: Board,
        seed: int,
        worlds: int,
        capacity: int,
        must_stop: Callable[[], bool],
    ) -> None: ...
    @property
    def steps(self) -> int: ...
    def solve(self, moves: Iterable[int]) -> tuple[list[float], bool, bool]: ...
    def play_on(self, moves: Iterable[int], luck: int | None = None) -> tuple[int, ...]: ...

def ends_the_game(view: Board) -> bool: ...
