"""The one interface that every player has."""

from abc import ABC, abstractmethod
from typing import Self

from stockfinch.engine import Game
from stockfinch.search import Limit


class BotError(RuntimeError):
    """A bot gave no usable move."""

    def __init__(self, message: str, ending: str, last_lines: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.ending = ending  # "timeout", "crash" or "illegal"
        self.last_lines = last_lines  # of what an external engine wrote


class Bot(ABC):
    """A player. Only ``choose`` has to be written."""

    @abstractmethod
    def choose(self, view: Game, limit: Limit) -> str:
        """Return one of ``view.legal_moves()``. The view holds only what this seat may know."""

    def new_game(self, seed: int) -> None:  # noqa: B027
        """Forget the last game. Any randomness should come from ``seed``."""

    def game_over(self, view: Game) -> None:  # noqa: B027
        """See the final position."""

    def close(self) -> None:  # noqa: B027
        """Release what the bot holds."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
