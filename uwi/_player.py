"""What the server needs of whatever chooses the moves, and Stockfinch as that."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from stockfinch.engine import Game, InputError
from stockfinch.engine._schema import MAX_SEED
from stockfinch.search import Analysis, Limit, Searcher
from stockfinch.search._searcher import MAX_HASH_MB, MAX_LEVEL, MAX_THREADS
from stockfinch.uwi._options import Option, OptionValue

SEED = Option("Seed", "spin", 0, 0, MAX_SEED)
_VERSION = "0.1.0"


@dataclass(frozen=True)
class Request:
    """A ``go`` that has been checked."""

    view: Game
    limit: Limit
    moves: Sequence[str] | None  # legal, and spelt as the view spells them
    stop: threading.Event
    report: Callable[[Analysis], None]


class Player(ABC):
    name: str
    options: Sequence[Option]
    wants_moves = False

    @abstractmethod
    def set_option(self, name: str, value: OptionValue) -> None:
        """Take a value that fits the option, or raise ``InputError`` and change nothing."""

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def choose(self, request: Request) -> str: ...

    def prepare(self) -> None:  # noqa: B027
        """Load now what a search would otherwise have to wait for."""

    def game_over(self, game: Game) -> None:  # noqa: B027
        """See a final position."""


class StockfinchPlayer(Player):
    name = f"Stockfinch {_VERSION}"
    options = (
        Option("Threads", "spin", 1, 1, MAX_THREADS),
        Option("Hash", "spin", 16, 1, MAX_HASH_MB),
        Option("MultiPV", "spin", 1, 1, 1000),
        SEED,
        Option("Level", "spin", MAX_LEVEL, 1, MAX_LEVEL),
        Option("EvalFile", "string", ""),
    )

    def __init__(self) -> None:
        self._values: dict[str, Any] = {option.name: option.default for option in self.options}
        self._searcher: Searcher | None = None

    def set_option(self, name: str, value: OptionValue) -> None:
        values = self._values | {name: value}
        if name == "Seed" and self._searcher:
            self._searcher.new_game(int(value))
        elif name == "EvalFile" or (name not in ("Seed", "MultiPV") and values != self._values):
            # Built at once, so that a bad net is refused on the line that names it.
            self._searcher = _searcher_for(values)
        self._values = values

    def prepare(self) -> None:
        self._ready_searcher()

    def new_game(self) -> None:
        self._ready_searcher().new_game(self._values["Seed"])

    def choose(self, request: Request) -> str:
        # Progress is reported by the clock, which would make repeatable output differ.
        is_repeatable = request.limit.nodes is not None and self._values["Threads"] == 1
        analysis = self._ready_searcher().search(
            request.view,
            request.limit,
            moves=request.moves,
            multipv=self._values["MultiPV"],
            stop=request.stop,
            on_progress=None if is_repeatable else request.report,
        )
        request.report(analysis)
        return analysis.best

    def _ready_searcher(self) -> Searcher:
        self._searcher = self._searcher or _searcher_for(self._values)
        return self._searcher


def _searcher_for(values: Mapping[str, Any]) -> Searcher:
    try:
        return Searcher(
            level=values["Level"],
            threads=values["Threads"],
            hash_mb=values["Hash"],
            seed=values["Seed"],
            net=values["EvalFile"] or None,
        )
    except MemoryError:
        raise InputError(f"there is not enough memory for a Hash of {values['Hash']} MB") from None
