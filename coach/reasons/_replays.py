"""The search's simulations of one turn, run again to see where their points come from."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from stockfinch.engine import HABITATS
from stockfinch.engine.internal import ACTION_NAMES, CARD_NAMES, EVENT_KIND
from stockfinch.search.internal import Advice, Sampling

NEXT_TURNS = 3
NEW_BIRD = "?"  # any that the seat cannot see now: it is only a sample of what may come
MAT = ""  # in place of a bird, for what an action or a slot gives or costs

_EFFECTS = {
    "point": "laid cached stashed tucked tucked-blindly tucked-tray tucked-offer covered "
    "caught-card caught-food",
    "cost": "paid-egg paid-cache uncached lost-cache discarded-tucked",
    "food": "gained took-die took-split-die",
    "card": "drew drew-tray drew-discard",
    "action": "chose-action",
    "play": "played",
}
_EFFECT_OF = {EVENT_KIND[kind]: name for name, kinds in _EFFECTS.items() for kind in kinds.split()}
_DREW_TRAY = EVENT_KIND["drew-tray"]

_Event = tuple[int, int, int, int, int]


@dataclass(frozen=True)
class Ledger:
    """The seat's points in one world, at the search's horizon."""

    effects: Counter[tuple[str, str]]  # by the bird whose power it was, and the effect
    birds: Sequence[str]  # on the mat
    scored: Sequence[float]  # by category
    expected: Sequence[float]
    margin: float


@dataclass(frozen=True)
class Course:
    """How one world went on, to the end of the game."""

    actions: Sequence[str]  # of the seat's next turns
    lost_from_tray: Collection[str]  # to rivals, in those turns
    goals: Sequence[Sequence[int]]  # points, by round and then by seat
    nectar: Sequence[Sequence[int]]  # likewise, by habitat


class Replays:
    def __init__(self, advice: Advice, sampling: Sampling, visible: Collection[str]) -> None:
        assert advice.view.task is not None
        self._seat, self._sampling = advice.view.task.seat - 1, sampling
        self._starts_turn = advice.view.task.name == "action"
        self._names = {n: name if name in visible else NEW_BIRD for n, name in CARD_NAMES.items()}
        self._names[-1] = MAT
        self._replay = sampling.replay(self._seat, _EFFECT_OF)

    def run(self, plan: int, worlds: int, games: int) -> tuple[list[Ledger], list[Course]]:
        """Ledgers of the first so many worlds, and courses of the first so many."""
        sampling, replay = self._sampling, self._replay
        ledgers, courses = [], []
        for number in range(max(worlds, games)):
            if sampling.tables:
                replay.reset()
            view, seed, world = sampling.world(number)
            events = replay.start(view, sampling.plans[plan], seed, world)
            events += replay.play(sampling.horizon)
            if number < worlds:
                birds = [self._names[card] for card in replay.birds()]
                ledgers.append(Ledger(self._effects(events), birds, *replay.points()))
            if number < games:
                events += replay.play(NEXT_TURNS)
                nectar = replay.finish()
                courses.append(Course(*self._next_turns(events), replay.goal_points(), nectar))
        return ledgers, courses

    def _effects(self, events: Iterable[_Event]) -> Counter[tuple[str, str]]:
        return Counter(
            (self._names[bird], _EFFECT_OF[kind])
            for kind, seat, bird, _, _ in events
            if seat == self._seat
        )

    def _next_turns(self, events: Iterable[_Event]) -> tuple[list[str], set[str]]:
        actions, lost = [], set()
        for kind, seat, bird, card, detail in events:
            if seat != self._seat:
                if kind == _DREW_TRAY:
                    lost.add(self._names[card])
            elif _EFFECT_OF[kind] == "action":
                actions.append(ACTION_NAMES[HABITATS[detail]].lower())
            elif _EFFECT_OF[kind] == "play" and self._names[bird] == MAT:
                name = self._names[card]
                actions.append(f"play {'a bird not yet seen' if name == NEW_BIRD else name}")
            if len(actions) == NEXT_TURNS + self._starts_turn:
                break
        return actions[self._starts_turn :], lost
