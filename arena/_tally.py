"""The games so far, in a few dozen bytes each."""

from array import array
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from stockfinch.arena._estimates import Floats, Integers
from stockfinch.arena._lines import Fault, Result
from stockfinch.arena._settings import Settings

FAULTS_KEPT = 100
# A winner is placed above any score, and a seat that forfeits below.
_WINNER_PLACING = 10**6
_FORFEIT_PLACING = -1


@dataclass(frozen=True)
class Games:
    """Arrays with a row for each game and a column for each seat."""

    deals: Integers
    entrants: Integers
    wins: Floats  # a shared win counts as its share
    placings: Integers  # higher is better
    complete: NDArray[np.bool_]  # False throughout a forfeited game, whose points mean nothing
    scores: Floats
    margins: Floats  # over the best rival
    points: NDArray[np.int16]  # by category too


class Tally:
    def __init__(self, settings: Settings) -> None:
        ruleset = settings.ruleset
        self._seats = settings.seats
        self.categories = ruleset.categories
        self.played: set[int] = set()
        self.faults: list[tuple[int, int, Fault]] = []  # the first few: game, entrant, fault
        self.fault_counts: list[Counter[str]] = [Counter() for _ in settings.bots]
        self._numbers = array("q")
        self._entrants = array("b")
        self._placings = array("i")
        self._points = array("h")
        # For each card, the seats that ended a game with it, as places in the flattened arrays.
        self._holders = {card: array("i") for card in (*ruleset.birds, *ruleset.bonus_cards)}

    def add(self, result: Result) -> None:
        if fault := result.fault:
            entrant = result.entrants[fault.seat - 1]
            self.fault_counts[entrant][fault.ending] += 1
            if len(self.faults) < FAULTS_KEPT:
                self.faults.append((result.game, entrant, fault))
        else:
            for place, cards in enumerate(result.cards, start=len(self._entrants)):
                for card in cards:
                    self._holders[card].append(place)
        self.played.add(result.game)
        self._numbers.append(result.game)
        self._entrants.extend(result.entrants)
        self._placings.extend(placings(result))
        for points in result.points:
            self._points.extend(points)

    def holders(self, card: str) -> Integers:
        return np.array(self._holders[card], dtype=np.int64)

    def games(self) -> Games:
        shape = (len(self._numbers), self._seats)
        places = np.array(self._placings, dtype=np.int64).reshape(shape)
        points = np.array(self._points, dtype=np.int16).reshape(*shape, len(self.categories))
        scores = points.sum(axis=2, dtype=float)
        second, best = np.split(np.sort(scores, axis=1)[:, -2:], 2, axis=1)
        won = places == _WINNER_PLACING
        deals = (np.array(self._numbers, dtype=np.int64)[:, None] - 1) // self._seats
        return Games(
            deals=np.broadcast_to(deals, shape),
            entrants=np.array(self._entrants, dtype=np.int64).reshape(shape),
            wins=won / won.sum(axis=1, keepdims=True),
            placings=places,
            complete=np.broadcast_to((places != _FORFEIT_PLACING).all(axis=1)[:, None], shape),
            scores=scores,
            margins=scores - np.where(scores == best, second, best),
            points=points,
        )


def placings(result: Result) -> list[int]:
    """By seat, a number that is higher for a better finish."""
    return [
        _WINNER_PLACING
        if seat in result.winners
        else _FORFEIT_PLACING
        if result.fault
        else sum(own)
        for seat, own in enumerate(result.points, start=1)
    ]
