"""The one interface that every player has."""

import functools
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Self

from stockfinch.engine import Game
from stockfinch.search import Limit
from stockfinch.search.internal import MAX_NODES, seconds_for


class BotError(RuntimeError):
    """A bot gave no usable move."""

    def __init__(self, message: str, ending: str, last_lines: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.ending = ending  # "timeout", "crash" or "illegal"
        self.last_lines = last_lines  # of what an external engine wrote


class Bot(ABC):
    """A player. Only ``choose`` has to be written."""

    # If true, each view comes with the moves that led to it, masked for its seat.
    wants_moves = False
    # If false, it is served as an engine for the base game alone, and asked about no other.
    plays_expansions = True

    @functools.cached_property
    def stop(self) -> threading.Event:
        """Set when the move is wanted at once. ``serve`` gives each search its own."""
        return threading.Event()

    @abstractmethod
    def choose(self, view: Game, limit: Limit) -> str:
        """Return one of ``view.legal_moves()``. The view holds only what this seat may know."""

    def new_game(self, seed: int) -> None:  # noqa: B027
        """Forget the last game. Any randomness should come from ``seed``."""

    def game_over(self, view: Game) -> None:  # noqa: B027
        """See the final position."""

    def close(self) -> None:  # noqa: B027
        """Release what the bot holds."""

    def budget(self, view: Game, limit: Limit, default: int = 100) -> Iterator[int]:
        """Count simulations, at least one, until the limit is reached or ``stop`` is set."""
        started, seconds = time.perf_counter(), seconds_for(view, limit)
        for done in range(default if limit.is_default else limit.nodes or MAX_NODES):
            spent = time.perf_counter() - started
            if done and (spent + spent / done > seconds or self.stop.is_set()):
                return
            yield done

    def serve(self, name: str | None = None) -> None:
        """Be a UWI engine on standard input and output, until ``quit`` or the end of input."""
        from stockfinch.bots._served import BotPlayer
        from stockfinch.uwi.server import serve_standard_streams

        serve_standard_streams(BotPlayer(self, name or type(self).__name__))

    def __getstate__(self) -> dict[str, Any]:
        """A copy gets its own ``stop``."""
        return {name: value for name, value in vars(self).items() if name != "stop"}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def view_for(bot: Bot, game: Game, seat: int) -> Game:
    """The seat's view, with the masked moves that led to it if the bot wants them."""
    return Game.from_record(game.record(seat)) if bot.wants_moves else game.view(seat)
