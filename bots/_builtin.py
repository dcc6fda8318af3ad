"""The bots that come with Stockfinch."""

import random
from collections.abc import Mapping
from typing import Any

from stockfinch.bots._bot import Bot
from stockfinch.engine import Game, Ruleset
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import ismcts, prepare


class RandomBot(Bot):
    """Any sensible move alike."""

    def __init__(self) -> None:
        self._random = random.Random(0)

    def new_game(self, seed: int) -> None:
        self._random.seed(seed)

    def choose(self, view: Game, limit: Limit) -> str:
        return self._random.choice(view.sensible_moves())


class IsmctsBot(Bot):
    """Textbook ISMCTS. Its own limit, if it has one, replaces the referee's."""

    def __init__(self, limit: Limit | None = None) -> None:
        self._limit = limit
        self._random = random.Random(0)

    def new_game(self, seed: int) -> None:
        self._random.seed(seed)

    def choose(self, view: Game, limit: Limit) -> str:
        return ismcts(view, self._limit or limit, self._random.getrandbits(64)).best


class StockfinchBot(Bot):
    """The net and its search. Its own limit, if it has one, replaces the referee's."""

    def __init__(self, settings: Mapping[str, Any], limit: Limit | None = None) -> None:
        """``settings`` are those of a ``Searcher``."""
        self._settings = settings
        self._searcher = Searcher(**settings)
        self._limit = limit

    def new_game(self, seed: int) -> None:
        self._searcher.new_game(seed)
        self._settings = {**self._settings, "seed": seed}

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy lacks only what was planned for the turn under way."""
        return type(self), (self._settings, self._limit)

    def choose(self, view: Game, limit: Limit) -> str:
        return self._searcher.search(view, self._limit or limit, stop=self.stop).best


def warm_up(bot: Bot, ruleset: Ruleset) -> None:
    """Do what would otherwise be done on the bot's clock."""
    if isinstance(bot, StockfinchBot):
        prepare(bot._searcher, ruleset)
