"""Stockfinch's search as the server's player."""

from collections.abc import Mapping
from typing import Any

from stockfinch.engine import InputError, Ruleset
from stockfinch.search import Searcher
from stockfinch.search.internal import MAX_HASH_MB, MAX_LEVEL, MAX_THREADS, prepare
from stockfinch.uwi._options import MAX_MULTIPV, Option, OptionValue
from stockfinch.uwi.server._player import SEED, Player, Request

_VERSION = "0.1.0"  # a test keeps this equal to the package's, which is slow to look up


class StockfinchPlayer(Player):
    name = f"Stockfinch {_VERSION}"
    averages_setups = True
    options = (
        Option("Threads", "spin", 1, 1, MAX_THREADS),
        Option("Hash", "spin", 16, 1, MAX_HASH_MB),
        Option("MultiPV", "spin", 1, 1, MAX_MULTIPV),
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

    def prepare(self, ruleset: Ruleset) -> None:
        prepare(self._ready_searcher(), ruleset)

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
            any_first_player=request.any_first_player,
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
