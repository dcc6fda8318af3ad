"""The simulations of the turn under way, kept for its later decisions."""

from collections.abc import Hashable, Sequence

from stockfinch.search._plan import OUTCOME_BYTES, Plan, Trials
from stockfinch.search._tuning import Course

_MOST_PLANS = 128


class TurnMemory:
    def __init__(self, megabytes: int) -> None:
        self._outcomes = (megabytes << 20) // OUTCOME_BYTES
        self._turn: Hashable = None
        self._course = Course(0, 0.0)
        self._trials: dict[int, Trials] = {}

    def clear(self) -> None:
        self._turn = None
        self._trials.clear()

    def trials_of(
        self, plans: Sequence[Plan], turn: Hashable, seed: int, course: Course
    ) -> list[Trials]:
        """Within a turn the horizon never shrinks, since trials can be compared only at one."""
        if turn != self._turn or course.horizon > self._course.horizon:
            self._trials.clear()
            self._turn, self._course = turn, course
        if len(plans) > _MOST_PLANS:
            self._trials.clear()
            capacity = self._outcomes // len(plans)
            return [Trials(plan, seed, self._course, capacity) for plan in plans]
        for plan in plans:
            trials = self._trials.pop(plan.key, None)
            trials = trials or Trials(plan, seed, self._course, self._outcomes // _MOST_PLANS)
            trials.restart()
            self._trials[plan.key] = trials
        for key in list(self._trials)[:-_MOST_PLANS]:
            del self._trials[key]
        return [self._trials[plan.key] for plan in plans]
