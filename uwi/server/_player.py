"""What the server needs of whatever chooses the moves."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stockfinch.engine import Game, Ruleset
from stockfinch.engine.internal import MAX_SEED
from stockfinch.search import Analysis, Limit
from stockfinch.uwi._options import Option, OptionValue

SEED = Option("Seed", "spin", 0, 0, MAX_SEED)


@dataclass(frozen=True)
class Request:
    """A ``go`` that has been checked."""

    view: Game
    limit: Limit
    moves: Sequence[str] | None  # legal, and spelt as the view spells them
    stop: threading.Event
    report: Callable[[Analysis], None]
    any_first_player: bool = False


class Player(ABC):
    name: str
    options: Sequence[Option]
    wants_moves = False
    plays_expansions = True
    averages_setups = False  # whether it can choose an opening before the table is dealt

    @abstractmethod
    def set_option(self, name: str, value: OptionValue) -> None:
        """Take a value that fits the option, or raise ``InputError`` and change nothing."""

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def choose(self, request: Request) -> str: ...

    def prepare(self, ruleset: Ruleset) -> None:  # noqa: B027
        """Load now what a search under these rules would otherwise have to wait for."""

    def close(self) -> None:  # noqa: B027
        """Release what the player holds."""

    def game_over(self, view: Game) -> None:  # noqa: B027
        """See the final position, from the seat that was last played."""
