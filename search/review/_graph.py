"""The graph of a review: each seat's win chance and margin, as the graded seats saw them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from statistics import NormalDist, fmean
from typing import NamedTuple

from stockfinch.engine import Game
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Evaluation
from stockfinch.search.review._events import Event
from stockfinch.search.review._types import GradedDecision, WinChances
from stockfinch.search.tree._root import cards_are_known

Place = tuple[int, int, int]  # segment, index and round

_NORMAL = NormalDist()
_LEAST_CHANCE = 1e-4


class _Value(NamedTuple):
    win: float
    margin: float


class Outlook:
    """The net's opinions of one position: from the open table, and each viewer's of itself.

    A viewer is a seat under review whose cards are known. No other seat's cards are looked at.
    """

    def __init__(self, position: Game, seats: Collection[int], searcher: Searcher) -> None:
        everyone = range(1, position.players + 1)
        self.is_result = position.is_over
        # A view of another seat's view holds only what lies open.
        self._open = {
            seat: _value(searcher.evaluate(position.view(seat % position.players + 1), seat))
            for seat in everyone
        }
        self.own = {
            seat: _value(searcher.evaluate(position, seat))
            for seat in seats or everyone
            if cards_are_known(position, seat)
        }

    def point(self, place: Place) -> WinChances:
        wins, margins = zip(*map(self._of, self._open), strict=True)
        return WinChances(*place, wins, margins)

    def _of(self, seat: int) -> _Value:
        if seat in self.own or not self.own:
            return self.own.get(seat, self._open[seat])
        wins, margins = zip(*(self._as_seen_by(viewer, seat) for viewer in self.own), strict=True)
        return _Value(fmean(wins), fmean(margins))

    def _as_seen_by(self, viewer: int, rival: int) -> _Value:
        """What the viewer does not expect to win, its rivals share as the open table suggests."""
        own, seen = self.own[viewer], self._open[viewer]
        # What the viewer knows moves a rival's margin only where the viewer is the one to beat.
        shift = self._share(viewer, without=rival) * (own.margin - seen.margin)
        win = (1 - own.win) * self._share(rival, without=viewer)
        return _Value(win, self._open[rival].margin - shift)

    def _share(self, seat: int, without: int) -> float:
        chances = [value.win for other, value in self._open.items() if other != without]
        return self._open[seat].win / sum(chances) if sum(chances) else 1 / len(chances)


def graph_of(
    outlooks: Mapping[Place, Outlook],
    graded: Iterable[tuple[Event, GradedDecision]],
    searcher: Searcher,
) -> Iterator[WinChances]:
    """A seat's turn starts at its best line, and ends at the line that it played.

    From there to its next decision, the net adds only what it makes of the news. Its own level
    can be far from a search's, and would hide what a fault cost.
    """
    to_come = [pair for pair in graded if pair[0].kind != "opening"][::-1]
    latest: dict[int, tuple[Event, GradedDecision]] = {}
    for place, outlook in outlooks.items():
        while to_come and to_come[-1][0].place <= place:
            latest[to_come[-1][0].seat] = to_come[-1]
            to_come.pop()
        for seat, (event, decision) in latest.items():
            if event.place == place:
                outlook.own[seat] = _value(decision.best)
            elif event.segment == place[0] and seat in outlook.own and not outlook.is_result:
                then = _value(searcher.evaluate(event.after, seat))
                outlook.own[seat] = _moved(_value(decision.played), then, outlook.own[seat])
        yield outlook.point(place)


def _moved(searched: _Value, then: _Value, now: _Value) -> _Value:
    if now == then:
        return searched
    win = _NORMAL.cdf(_deviations(searched.win) + _deviations(now.win) - _deviations(then.win))
    return _Value(win, searched.margin + now.margin - then.margin)


def _deviations(chance: float) -> float:
    return _NORMAL.inv_cdf(max(_LEAST_CHANCE, min(chance, 1 - _LEAST_CHANCE)))


def _value(evaluation: Evaluation) -> _Value:
    return _Value(evaluation.win, evaluation.margin)
