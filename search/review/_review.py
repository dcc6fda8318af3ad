"""Reviews a game: who stood to win, what each decision cost, and what luck was worth."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from stockfinch.engine import Game, InputError
from stockfinch.engine.internal import Field
from stockfinch.search._searcher import Searcher
from stockfinch.search._types import Limit
from stockfinch.search.review._events import Event, events_of
from stockfinch.search.review._grades import Comparison, Grader, cleared
from stockfinch.search.review._graph import Outlook, Place, graph_of
from stockfinch.search.review._luck import luck_in
from stockfinch.search.review._pace import CONFIRMING, GLANCING, SCREENING, Pace
from stockfinch.search.review._types import (
    GRADES,
    GradedDecision,
    Luck,
    Review,
    SeatReview,
)

_MISTAKES_SHOWN = 3


def review_game(
    game: Game | Sequence[Game],
    seats: Iterable[int] | None = None,
    limit: Limit | None = None,
    on_progress: Callable[[int, int], None] | None = None,
    stop: threading.Event | None = None,
) -> Review:
    """Grade the decisions of ``seats``, or of all, each from that seat's view alone.

    A game that was corrected along the way is a list of games, one for each stretch of moves.
    ``limit`` gives the nodes or the movetime for finding each best move; without one, the whole
    review takes about 20 seconds at most. ``on_progress(done, total)`` is called as it goes.
    Setting ``stop`` ends the review early, with what it has.
    """
    stop = stop or threading.Event()
    pace = Pace(limit or Limit(), stop, on_progress)
    segments = [game] if isinstance(game, Game) else list(game)
    chosen = _check_request(segments, seats, limit)
    events = [event for number, part in enumerate(segments) for event in events_of(part, number)]
    choices = [event for event in events if event.seat in chosen and event.is_choice]
    searcher = Searcher()

    outlooks: dict[Place, Outlook] = {}
    luck: list[Luck] = []
    for event, _ in pace.through(events, GLANCING):
        if event.kind == "action":
            outlooks[event.place] = Outlook(event.before, chosen, searcher)
        elif event.kind == "chance":
            luck += luck_in(event, chosen, searcher)
    if not stop.is_set():
        last = segments[-1]
        place = len(segments) - 1, len(last.moves), last.round
        outlooks[place] = Outlook(last, chosen, searcher)

    gradable = [event for event in choices if event.is_gradable]
    decisions = _grade(gradable, Grader(searcher, stop), pace, stop)
    ungraded = Counter(event.seat for event in choices if not event.is_gradable)
    categories = segments[0].ruleset.categories
    totals = tuple(_totals(seat, decisions, luck, ungraded[seat], categories) for seat in chosen)
    worst = _costliest(decisions)
    event_at = {event.place: event for event in gradable}
    graded = [(event_at[each.segment, each.index, each.round], each) for each in decisions]
    graph = tuple(graph_of(outlooks, graded, searcher))
    return Review(graph, tuple(decisions), tuple(luck), totals, worst, pace.is_finished)


def _grade(
    events: Sequence[Event], grader: Grader, pace: Pace, stop: threading.Event
) -> list[GradedDecision]:
    """Screening comes first, so that the long searches go to the few decisions that need them."""
    decisions: list[GradedDecision] = []
    suspects: dict[Event, Comparison] = {}
    for event, limit in pace.through(events, SCREENING):
        comparison = grader.screen(event, limit)
        if comparison.is_suspect:
            suspects[event] = comparison
        elif not stop.is_set():  # a search that was cut short proves nothing
            decisions.append(cleared(event, comparison))
    for event, limit in pace.through(list(suspects), CONFIRMING):
        decision = grader.confirm(event, suspects[event], limit)
        if not stop.is_set():
            decisions.append(decision)
    return sorted(decisions, key=lambda decision: (decision.segment, decision.index))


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


def _totals(
    seat: int,
    decisions: Sequence[GradedDecision],
    luck: Sequence[Luck],
    ungraded: int,
    categories: Sequence[str],
) -> SeatReview:
    own = [decision for decision in decisions if decision.seat == seat]
    faults = [decision for decision in own if decision.loss]
    return SeatReview(
        seat=seat,
        grades={grade: sum(decision.grade == grade for decision in own) for grade in GRADES},
        ungraded=ungraded,
        loss=sum(fault.loss for fault in faults),
        luck=sum(event.points for event in luck if event.seat == seat),
        categories={name: sum(fault.categories[name] for fault in faults) for name in categories},
        mistakes=_costliest(own),
    )


def _costliest(decisions: Sequence[GradedDecision]) -> tuple[GradedDecision, ...]:
    faults = [decision for decision in decisions if decision.loss]
    return tuple(sorted(faults, key=lambda fault: -fault.loss)[:_MISTAKES_SHOWN])
