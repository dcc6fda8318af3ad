"""One seat's review, cut down to what insights and puzzles need."""

import dataclasses
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from stockfinch.engine import HABITATS, Game, InputError
from stockfinch.engine.internal import MAX_RECORD_MOVES, ROUNDS, Field, automatic_move
from stockfinch.search import Limit, Review, Searcher
from stockfinch.search.internal import FAULTS, MAX_NODES

KINDS = {
    "opening": "The opening",
    "action": "Choosing the action",
    "food": "Which food to take",
    "eggs": "Where to lay eggs",
    "cards": "Which cards to take or give up",
    "bonus": "Which bonus card to keep",
    "payment": "How to pay for a bird",
    "conversion": "The mat's trades",
    "power": "Other uses of powers",
}
ACTIONS = ("play", *HABITATS)
_TASKS = {
    "opening": ("opening",),
    "action": ("action",),
    "food": ("die", "gain", "stash", "cache", "collect", "steal"),
    "eggs": ("lay",),
    "cards": ("draw", "discard", "draft", "keep", "tuck", "tuck-tray"),
    "bonus": ("keep-bonus",),
    "payment": ("pay-eggs", "pay-food", "pay-cache", "pay-cards", "discount"),
    "conversion": ("convert", "pay-reset"),
}
_KIND_OF_TASK = {task: kind for kind, tasks in _TASKS.items() for task in tasks}
_MOST = 10**6


@dataclass(frozen=True)
class Fault:
    segment: int
    index: int
    round: int  # 0 is the setup
    kind: str
    tenths: int  # of a point, as a review lists it, so that all sums agree with that list
    played: str  # the first token
    best: str


@dataclass(frozen=True)
class Summary:
    effort: int  # simulations to find each best move
    decisions: Mapping[str, Sequence[int]]  # that were not trivial: by kind, then by round from 0
    faults: tuple[Fault, ...]

    @classmethod
    def of(cls, segments: Sequence[Game], review: Review, seat: int, effort: int) -> Self:
        counts: Counter[tuple[str, int]] = Counter()
        faults, searcher = [], Searcher()
        for decision in (decision for decision in review.decisions if decision.seat == seat):
            view = segments[decision.segment].truncated(decision.index).view(seat)
            assert view.task is not None
            kind = _KIND_OF_TASK.get(view.task.name, "power")
            number = 0 if view.in_setup else decision.round
            if decision.loss:
                place, tenths = (decision.segment, decision.index), round(decision.loss, 1) * 10
                moves = decision.moves[0], decision.best.move
                faults.append(Fault(*place, number, kind, round(tenths), *moves))
            if decision.loss or not _is_trivial(view, searcher):
                counts[kind, number] += 1
        decisions = {kind: [counts[kind, number] for number in range(ROUNDS + 1)] for kind in KINDS}
        return cls(effort, decisions, tuple(faults))

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        keys = Field(document, "", InputError).table(("version", "effort", "decisions", "faults"))
        decisions = {}
        for kind, field in keys["decisions"].table(KINDS).items():
            decisions[kind] = [count.integer(0, _MOST) for count in field.items()]
            if len(decisions[kind]) != ROUNDS + 1:
                field.refuse("needs a count for the setup and for each round")
        faults = tuple(map(_read_fault, keys["faults"].items(MAX_RECORD_MOVES)))
        return cls(keys["effort"].integer(1, MAX_NODES), decisions, faults)

    def document(self) -> dict[str, Any]:
        return vars(self) | {"faults": [dataclasses.astuple(fault) for fault in self.faults]}


def _is_trivial(view: Game, searcher: Searcher) -> bool:
    """Whether, at the net's first sight, even the worst sensible move would be no fault."""
    if view.in_setup:
        return False
    if automatic_move(view):
        return True
    moves = view.sensible_moves()
    lines = searcher.search(view, Limit(nodes=1), moves=moves, multipv=len(moves)).lines
    margins = [line.margin for line in lines]
    return max(margins) - min(margins) < min(FAULTS.values())


def _read_fault(item: Field) -> Fault:
    parts = item.items()
    if len(parts) != len(dataclasses.fields(Fault)) or parts[3].word(str) not in KINDS:
        item.refuse("is not a fault")
    segment, index, number, kind, tenths, played, best = parts
    place = segment.integer(0, _MOST), index.integer(0, _MOST), number.integer(0, ROUNDS)
    return Fault(*place, kind.word(str), tenths.integer(0, _MOST), played.word(str), best.word(str))
