"""Reviews a game: who stood to win, what each decision cost, and what luck was worth."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from stockfinch.engine import Game, InputError
from stockfinch.engine._fields import Field
from stockfinch.engine._score import CATEGORIES
from stockfinch.search._review_chances import luck_in, win_chances
from stockfinch.search._review_events import Event, events_of
from stockfinch.search._review_grades import Grader
from stockfinch.search._review_types import (
    GRADES,
    GradedDecision,
    Luck,
    Review,
    SeatReview,
    WinChances,
)
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Limit

_DEFAULT_SECONDS = 18
_MISTAKES_SHOWN = 3
# Shares of the time; a small decision has one.
_SHARES = {"opening": 30, "action": 4}
# So that a few moves do not take as long as a whole game.
_MOST_SECONDS_A_SHARE = 0.06
# A decision takes one search if it was the best, else two; an opening takes three.
_SEARCHES_A_DECISION = 1.5


def review_game(
    game: Game | Sequence[Game],
    seats: Iterable[int] | None = None,
    limit: Limit | None = None,
    on_progress: Callable[[int, int], None] | None = None,
    stop: threading.Event | None = None,
) -> Review:
    """Grade the decisions of ``seats``, or of all, each from that seat's view alone.

    A game that was corrected along the way is a list of games, one for each stretch of moves.
    ``limit`` gives the nodes or the movetime of each search; without one, the whole review takes
    about 20 seconds. ``on_progress(done, total)`` follows each step. Setting ``stop`` ends the
    review early, with what it has.
    """
    deadline, stop = time.perf_counter() + _DEFAULT_SECONDS, stop or threading.Event()
    segments = [game] if isinstance(game, Game) else list(game)
    chosen = _check_request(segments, seats, limit)
    events = [event for number, part in enumerate(segments) for event in events_of(part, number)]
    choices = [event for event in events if event.seat in chosen and event.is_choice]
    gradable = [event for event in choices if event.is_gradable]
    searcher = Searcher()
    done, total = 0, len(events) + sum(map(_shares, gradable))

    def advance(steps: int) -> None:
        nonlocal done
        done += steps
        if on_progress:
            on_progress(done, total)

    graph: list[WinChances] = []
    luck: list[Luck] = []
    for event in events:
        if stop.is_set():
            break
        if event.kind == "action":
            graph.append(WinChances(*event.place, win_chances(event.before, searcher)))
        elif event.kind == "chance":
            luck += luck_in(event, chosen, searcher)
        advance(1)
    else:
        last = segments[-1]
        place = len(segments) - 1, len(last.moves), last.round
        graph.append(WinChances(*place, win_chances(last, searcher)))

    grader = Grader(searcher, stop)
    decisions: list[GradedDecision] = []
    for event in gradable:
        if stop.is_set():
            break
        by_clock = Limit(movetime=_seconds_a_search(event, deadline, total - done))
        decision = grader.grade(event, by_clock if limit is None or limit.is_default else limit)
        if not stop.is_set():  # a search that was cut short proves nothing
            decisions.append(decision)
            advance(_shares(event))

    ungraded = Counter(event.seat for event in choices if not event.is_gradable)
    totals = tuple(_totals(seat, decisions, luck, ungraded[seat]) for seat in chosen)
    worst = _costliest(decisions)
    return Review(tuple(graph), tuple(decisions), tuple(luck), totals, worst, done == total)


def _check_request(
    segments: Sequence[Game], seats: Iterable[int] | None, limit: Limit | None
) -> list[int]:
    """Return the seats to review."""
    if len({segment.players for segment in segments}) != 1:
        raise InputError("a review needs at least one game, and the same seats in each")
    if limit is not None and (limit.infinite or limit.time is not None):
        raise InputError("a review is limited by nodes or movetime, for each search")
    players = segments[0].players
    if seats is None:
        return list(range(1, players + 1))
    return sorted({Field(seat, "seat", InputError).integer(1, players) for seat in seats})


def _shares(event: Event) -> int:
    return _SHARES.get(event.kind, 1)


def _seconds_a_search(event: Event, deadline: float, shares_left: int) -> float:
    a_share = max(0.0, deadline - time.perf_counter()) / shares_left
    return min(a_share, _MOST_SECONDS_A_SHARE) * _shares(event) / _SEARCHES_A_DECISION


def _totals(
    seat: int, decisions: Sequence[GradedDecision], luck: Sequence[Luck], ungraded: int
) -> SeatReview:
    own = [decision for decision in decisions if decision.seat == seat]
    faults = [decision for decision in own if decision.loss]
    return SeatReview(
        seat=seat,
        grades={grade: sum(decision.grade == grade for decision in own) for grade in GRADES},
        ungraded=ungraded,
        loss=sum(fault.loss for fault in faults),
        luck=sum(event.points for event in luck if event.seat == seat),
        categories={name: sum(fault.categories[name] for fault in faults) for name in CATEGORIES},
        mistakes=_costliest(own),
    )


def _costliest(decisions: Sequence[GradedDecision]) -> tuple[GradedDecision, ...]:
    faults = [decision for decision in decisions if decision.loss]
    return tuple(sorted(faults, key=lambda fault: -fault.loss)[:_MISTAKES_SHOWN])
