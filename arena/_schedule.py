"""Who sits where in each game, and with what luck. A game's number alone decides both."""

import hashlib
import itertools
from dataclasses import dataclass

from stockfinch.arena._settings import Settings
from stockfinch.engine.internal import MAX_SEED


@dataclass(frozen=True)
class Pairing:
    """One game. Games and deals count from 1, and entrants from 0."""

    game: int
    deal: int
    seed: int
    entrants: tuple[int, ...]  # by seat
    start: int | None  # which of the settings' start positions, from 0

    def bot_seed(self, seat: int) -> int:
        """The tournament's seed has no part in this, so it tells a bot nothing of the deal."""
        return _hash("bot", self.game, seat)


class Schedule:
    """The tables take turns to play a deal, once from every seat."""

    def __init__(self, settings: Settings) -> None:
        self._seed = settings.seed
        self._seats = settings.seats
        self._starts = len(settings.starts)
        self._tables = _tables(settings)
        # Whom a bot follows matters from three seats up, so each order of the others has its turn.
        self._orders = [(0, *rest) for rest in itertools.permutations(range(1, settings.seats))]

    @property
    def cycle(self) -> int:
        """The number of games in which every table plays one deal."""
        return len(self._tables) * self._seats

    def pairing(self, game: int) -> Pairing:
        deal, rotation = divmod(game - 1, self._seats)
        cycle, table = divmod(deal, len(self._tables))
        circle = [self._tables[table][place] for place in self._orders[cycle % len(self._orders)]]
        entrants = tuple(circle[(seat - rotation) % self._seats] for seat in range(self._seats))
        start = cycle % self._starts if self._starts else None
        return Pairing(game, deal + 1, _hash("deal", self._seed, deal), entrants, start)


def _tables(settings: Settings) -> list[tuple[int, ...]]:
    bots, seats = len(settings.bots), settings.seats
    if settings.format == "round-robin":
        return list(itertools.combinations(range(bots), seats))
    if settings.format == "gauntlet":
        return [(0, *[rival] * (seats - 1)) for rival in range(1, bots)]
    return [tuple(min(seat, bots - 1) for seat in range(seats))]


def _hash(*parts: object) -> int:
    digest = hashlib.sha256(" ".join(map(str, parts)).encode()).digest()
    return int.from_bytes(digest[:8], "big") & MAX_SEED
