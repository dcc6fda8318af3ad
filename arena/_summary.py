"""All the statistics of a tournament. ``results.json`` is this, written out."""

import dataclasses
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stockfinch.arena._estimates import Estimate, by_deal, mean, share
from stockfinch.arena._lines import FAULTS
from stockfinch.arena._ratings import Duels, duels_of, ratings
from stockfinch.arena._settings import Settings, printable
from stockfinch.arena._sprt import SequentialTest
from stockfinch.arena._tally import Games, Tally

RESULTS_VERSION = 1


@dataclass(frozen=True)
class Standing:
    """One entrant. Shares and means are for each seat that it fills."""

    entrant: int
    name: str
    games: int
    win_rate: Estimate | None
    margin: Estimate | None
    score: Estimate | None
    elo: Estimate | None
    categories: dict[str, Estimate | None]
    faults: dict[str, int]
    ahead_of: list[Estimate | None]  # by entrant: how often it finished ahead of that one
    score_counts: dict[int, int]


@dataclass(frozen=True)
class CardRecord:
    """How the seats fared that ended a game with this card."""

    name: str
    games: int
    win_rate: Estimate | None
    margin: Estimate | None
    gain: Estimate | None  # in the win rate, over what the same bots won on average


@dataclass(frozen=True)
class SprtState:
    measure: str  # "elo" or "margin"
    h0: float
    h1: float
    llr: float
    lower: float
    upper: float
    deals: int
    accepted: str | None


@dataclass(frozen=True)
class Forfeit:
    game: int
    name: str
    ending: str
    cause: str
    last_lines: list[str]


@dataclass(frozen=True)
class Summary:
    settings: Settings
    finished: bool
    games: int
    deals: int
    even_share: float
    score: Estimate | None  # over all seats
    seat_win_rates: list[Estimate | None]
    standings: list[Standing]  # best first
    sprt: SprtState | None
    forfeit_count: int
    forfeits: list[Forfeit]  # the first hundred
    birds: list[CardRecord]
    bonus_cards: list[CardRecord]

    def document(self) -> dict[str, Any]:
        figures = dataclasses.asdict(self) | {"settings": self.settings.table()}
        if self.settings.starts:
            figures["settings"]["starts"] = len(self.settings.starts)
        if sprt := figures["sprt"]:
            measure = sprt.pop("measure")
            figures["sprt"] = {f"{measure}0": sprt.pop("h0"), f"{measure}1": sprt.pop("h1"), **sprt}
        return {"version": RESULTS_VERSION, **figures}


def summarize(
    settings: Settings, tally: Tally, sprt: SequentialTest | None, finished: bool
) -> Summary:
    games, labels, ruleset = tally.games(), settings.labels, settings.ruleset
    standings = _standings(tally, games, labels)
    cards = _CardRecords(tally, games, standings)
    standings.sort(key=lambda row: -(row.elo or row.win_rate or Estimate(-1, None, None)).value)
    return Summary(
        settings=settings,
        finished=finished,
        games=len(tally.played),
        deals=len(np.unique(games.deals[:, 0])),
        even_share=1 / settings.seats,
        score=_mean(games, games.scores, games.complete),
        seat_win_rates=[
            share(*by_deal(games.deals[:, seat], games.wins[:, seat]))
            for seat in range(settings.seats)
        ],
        standings=standings,
        sprt=_state_of(sprt) if sprt else None,
        forfeit_count=sum(counts.total() for counts in tally.fault_counts),
        forfeits=[
            Forfeit(
                game,
                labels[entrant],
                fault.ending,
                printable(fault.cause),
                [printable(line) for line in fault.last_lines],
            )
            for game, entrant, fault in tally.faults
        ],
        birds=cards.records(ruleset.birds, settings.exclude),
        bonus_cards=cards.records(ruleset.bonus_cards, settings.exclude),
    )


def _state_of(sprt: SequentialTest) -> SprtState:
    return SprtState(*(getattr(sprt, key) for key in SprtState.__annotations__))


def _standings(tally: Tally, games: Games, labels: list[str]) -> list[Standing]:
    duels = duels_of(games, len(labels))
    elos = ratings(duels, len(labels))
    standings = []
    for entrant, label in enumerate(labels):
        seated = games.entrants == entrant
        scored = seated & games.complete
        scores, counts = np.unique(games.scores[scored].astype(int), return_counts=True)
        standing = Standing(
            entrant=entrant + 1,
            name=label,
            games=int(seated.any(axis=1).sum()),
            win_rate=share(*by_deal(games.deals[seated], games.wins[seated])),
            margin=_mean(games, games.margins, scored),
            score=_mean(games, games.scores, scored),
            elo=elos[entrant] if elos else None,
            categories={
                category: _mean(games, games.points[:, :, index], scored)
                for index, category in enumerate(tally.categories)
            },
            faults={ending: tally.fault_counts[entrant][ending] for ending in FAULTS},
            ahead_of=_head_to_head(duels, entrant, len(labels)),
            score_counts=dict(zip(scores.tolist(), counts.tolist(), strict=True)),
        )
        standings.append(standing)
    return standings


def _mean(games: Games, values: NDArray[Any], chosen: NDArray[np.bool_]) -> Estimate | None:
    return mean(*by_deal(games.deals[chosen], values[chosen]))


def _head_to_head(duels: Duels, entrant: int, bots: int) -> list[Estimate | None]:
    own = duels.own == entrant
    rivals, won, counts = duels.rival[own], duels.won[own], duels.counts[own]
    return [share(won[rivals == bot], counts[rivals == bot]) for bot in range(bots)]


class _CardRecords:
    def __init__(self, tally: Tally, games: Games, standings: list[Standing]) -> None:
        self._tally = tally
        self._deals, self._wins = games.deals.ravel(), games.wins.ravel()
        self._margins = games.margins.ravel()
        # A strong bot plays more birds, which would make every bird look like a winner.
        entrants, wins = games.entrants[games.complete], games.wins[games.complete]
        seats_filled = np.maximum(1, np.bincount(entrants, minlength=len(standings)))
        usual = np.bincount(entrants, wins, minlength=len(standings)) / seats_filled
        self._gains = (games.wins - usual[games.entrants]).ravel()

    def records(self, cards: Iterable[str], excluded: Collection[str]) -> list[CardRecord]:
        return [self._record(card) for card in cards if card not in excluded]

    def _record(self, card: str) -> CardRecord:
        places = self._tally.holders(card)
        deals = self._deals[places]
        return CardRecord(
            name=card,
            games=len(places),
            win_rate=share(*by_deal(deals, self._wins[places])),
            margin=mean(*by_deal(deals, self._margins[places])),
            gain=mean(*by_deal(deals, self._gains[places])),
        )
