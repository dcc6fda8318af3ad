"""What each deal, draw and roll was worth, by the net alone."""

from collections.abc import Collection, Iterator
from statistics import fmean

from stockfinch.engine import Game
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Limit
from stockfinch.search.review._events import Event
from stockfinch.search.review._types import Luck
from stockfinch.search.tree._root import cards_are_known

_OUTCOMES = 16  # sampled to find the average of a draw or a roll


def luck_in(event: Event, seats: Collection[int], searcher: Searcher) -> Iterator[Luck]:
    """What a run of chance was worth to the seat that drew or rolled; at setup, to every seat.

    The value before is the mean over sampled outcomes, so a bias in the net cannot pass for luck.
    """
    if event.after.chance or event.before.chance == "reveal":
        return
    lucky = [seat for seat in seats if event.before.in_setup or seat == event.seat]
    lucky = [seat for seat in lucky if cards_are_known(event.after, seat)]
    if not lucky:
        return
    first_seed = event.index * _OUTCOMES
    others = [event.before.sample_world(first_seed + number) for number in range(_OUTCOMES)]
    for seat in lucky:
        average = fmean(_margin(other, seat, searcher) for other in others)
        points = _margin(event.after, seat, searcher) - average
        yield Luck(*event.place, seat, event.moves, points)


def _margin(position: Game, seat: int, searcher: Searcher) -> float:
    if position.in_setup:
        # A deal is worth what the best choice from it is worth.
        view = position.view(seat)
        while view.to_move != seat and "keep:?" in view.legal_moves():
            view.push("keep:?")
        if view.to_move == seat:
            return searcher.search(view, Limit(nodes=1)).lines[0].margin
    return searcher.evaluate(position, seat).margin
