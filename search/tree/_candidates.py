"""The plans that are worth simulating, by the net's first opinion."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from stockfinch.engine.internal import Board, token_of
from stockfinch.search.tree._budget import Budget
from stockfinch.search.tree._plan import Plan, Trials
from stockfinch.search.tree._tuning import Tuning
from stockfinch.search.tree._worker import Worker

# Openings that keep the same cards differ only in food, which the net judges well.
FOOD_VARIANT_PENALTY = 0.7
_PLANNING_SHARE = 0.4  # of the time; with a huge hand, the less likely first moves go unplanned
_PLAYOUTS = 16

Ways = dict[int, tuple[int, ...]]  # to go on from a compared move, by the key of their end


@dataclass(frozen=True)
class Candidate:
    """A plan, with each first move that leads to its end and the moves that go with that one."""

    plan: Plan
    routes: dict[int, tuple[int, ...]]
    opinion: list[float]  # the net's measures, before any simulation

    @property
    def moves(self) -> tuple[int, ...]:
        """From the position that is searched to the plan's end."""
        return next(iter(self.routes.values()))


def turn_plans(
    worker: Worker, view: Board, firsts: Sequence[int], width: int, budget: Budget, tuning: Tuning
) -> list[Plan]:
    """Up to ``width`` plans for each first move."""
    plans = []
    for glance in sorted(worker.glance(view, firsts), key=lambda plan: -plan.value):
        has_time = budget.share_spent(0) < _PLANNING_SHARE and not budget.must_stop()
        if tuning.whole_turns and has_time:
            plans += worker.plans(view, glance.moves[0], width, tuning.window)
        else:
            plans.append(glance)
    return plans


def best_routes(ranked: Sequence[Candidate]) -> list[tuple[int, tuple[int, ...]]]:
    """For each first move, best first: the place of its best candidate, and the moves to it."""
    best: dict[int, tuple[int, tuple[int, ...]]] = {}
    for place, candidate in enumerate(ranked):
        for first, moves in candidate.routes.items():
            best.setdefault(first, (place, moves))
    return list(best.values())


def merged(plans: Iterable[Plan]) -> list[Candidate]:
    """One candidate for each end that the plans reach, best first."""
    by_end: dict[int, Candidate] = {}
    for plan in sorted(plans, key=lambda plan: -plan.value):
        candidate = by_end.setdefault(plan.key, Candidate(plan, {}, plan.measures))
        candidate.routes.setdefault(plan.moves[0], plan.moves)
    return list(by_end.values())


def played_out(worker: Worker, view: Board, candidate: Candidate, seed: int) -> Candidate:
    """After the last turn: with a few real results in place of the net's opinion."""
    trials = Trials(candidate.plan, seed, 1, _PLAYOUTS, view)
    worker.simulate(trials, 0, _PLAYOUTS)
    trials.count_up_to(_PLAYOUTS)
    return replace(candidate, opinion=[total / _PLAYOUTS for total in trials.sums])


def shortlist(
    candidates: Sequence[Candidate], count: int, lines: int, tuning: Tuning
) -> list[Candidate]:
    """The best ``count``, and any more that it takes to have ``lines`` first moves."""
    better: Counter[int] = Counter()
    ranked = []
    for candidate in candidates:
        variants = min(better[move] for move in candidate.routes)
        ranked.append((candidate.plan.value - tuning.variant_penalty * variants, candidate))
        better.update(candidate.routes.keys())
    ranked.sort(key=lambda entry: -entry[0])
    floor = ranked[0][0] - tuning.window
    chosen: list[Candidate] = []
    covered: set[int] = set()
    for merit, candidate in ranked:
        is_needed = len(covered) < lines and not covered.issuperset(candidate.routes)
        if is_needed or (len(chosen) < count and merit >= floor):
            chosen.append(candidate)
            covered.update(candidate.routes)
    return chosen


def continuations(
    worker: Worker, view: Board, moves: Sequence[int], width: int, window: float
) -> list[Candidate]:
    """The best plans that start with the given moves, best first. Width 0 adds no move to them."""
    *made, last = moves
    board = view.copy()
    for move in made:
        board.apply(move)
    plans = worker.plans(board, last, width, window) if width else worker.glance(board, [last])
    return [
        Candidate(plan, {moves[0]: (*made, *plan.moves)}, plan.measures)
        for plan in sorted(plans, key=lambda plan: -plan.value)
    ]


def openings(
    worker: Worker,
    tables: Sequence[Board],
    firsts: Sequence[int],
    count: int,
    lines: int,
    share_leads: bool,
) -> list[Candidate]:
    """The best ``count`` openings, and any more that it takes to have ``lines`` first moves.

    Any of an opening's moves but the last can be made first. With ``share_leads``, the first moves
    are shared out among the openings, so that each line is another choice of cards.
    """
    led: Counter[int] = Counter()
    lead_by_cards: dict[frozenset[int], int] = {}
    chosen: list[tuple[list[int], list[int]]] = []
    for cards, moves in _ranked_openings(worker, tables):
        leads = [move for move in moves if move in firsts]
        is_needed = len(led) < lines and not all(move in led for move in leads)
        if leads and (is_needed or len(chosen) < count):
            if share_leads:
                lead = lead_by_cards.setdefault(cards, min(leads, key=led.__getitem__))
                is_usable = lead in leads and len(chosen) < count
                leads = [lead if is_usable else min(leads, key=led.__getitem__)]
            chosen.append((moves, leads))
            led.update(leads)
        if len(chosen) >= count and len(led) >= lines:
            break
    return [opening(worker, tables, moves, leads) for moves, leads in chosen]


def opening(
    worker: Worker, tables: Sequence[Board], moves: Sequence[int], leads: Sequence[int]
) -> Candidate:
    """A whole opening, with the net's mean opinion of it over the tables."""
    plans = [worker.opening_plan(table, moves) for table in _in_turn(worker, tables)]
    opinions = zip(*(plan.measures for plan in plans), strict=True)
    routes = {lead: (lead, *(move for move in moves if move != lead)) for lead in leads}
    return Candidate(plans[0], routes, list(map(fmean, opinions)))


def _ranked_openings(
    worker: Worker, tables: Sequence[Board]
) -> list[tuple[frozenset[int], list[int]]]:
    """Each opening with the cards that it gives up, best first."""
    by_table = [worker.openings(table) for table in _in_turn(worker, tables)]
    means = [
        (fmean([value for value, _ in same]), same[0][1]) for same in zip(*by_table, strict=True)
    ]
    discards = {move for move in tables[0].legal_moves() if token_of(move).startswith("discard")}
    better: Counter[frozenset[int]] = Counter()
    ranked = []
    for value, moves in sorted(means, reverse=True):
        cards = frozenset((*discards.intersection(moves), moves[-1]))
        ranked.append((value - FOOD_VARIANT_PENALTY * better[cards], cards, moves))
        better[cards] += 1
    ranked.sort(key=lambda entry: -entry[0])
    return [(cards, moves) for _, cards, moves in ranked]


def _in_turn(worker: Worker, tables: Sequence[Board]) -> Iterator[Board]:
    """Each table is another game, before which a worker must be reset."""
    for table in tables:
        if len(tables) > 1:
            worker.reset()
        yield table
