"""Each bot's worst games, for the report. It keeps a few, however many are played."""

import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from stockfinch.arena._lines import Result
from stockfinch.arena._settings import Settings

_MOST_GAMES, _MOST_FOR_A_BOT = 200, 20
_MOST_REPLAYS, _MOST_REPLAYS_FOR_A_BOT = 8, 2


@dataclass(frozen=True)
class ListedGame:
    """A game, as one bot fared in it: in its best seat, if it had several."""

    margin: int  # over the best of the other bots
    seat: int
    result: Result
    record: Mapping[str, Any]

    @property
    def has_won(self) -> bool:
        return self.seat in self.result.winners

    @property
    def rank(self) -> tuple[int, bool, int]:
        return self.margin, self.has_won, self.result.game


class WorstGames:
    def __init__(self, settings: Settings) -> None:
        bots = len(settings.bots)
        self._most = min(_MOST_FOR_A_BOT, _MOST_GAMES // bots)
        self.replays = min(_MOST_REPLAYS_FOR_A_BOT, _MOST_REPLAYS // bots)  # for each bot
        self.by_entrant: list[list[ListedGame]] = [[] for _ in range(bots)]  # worst first

    def add(self, result: Result, record: Mapping[str, Any]) -> None:
        if result.fault:  # its points mean nothing, and the report lists it among the forfeits
            return
        best: dict[int, tuple[int, bool, int]] = {}
        for seat, entrant in enumerate(result.entrants, start=1):
            finish = sum(result.points[seat - 1]), seat in result.winners, seat
            best[entrant] = max(finish, best.get(entrant, finish))
        for entrant, (score, _, seat) in best.items():
            rival = max(finish[0] for other, finish in best.items() if other != entrant)
            games = self.by_entrant[entrant]
            if len(games) < self._most or score - rival <= games[-1].margin:
                game = ListedGame(score - rival, seat, result, record)
                bisect.insort(games, game, key=lambda game: game.rank)
                del games[self._most :]
