"""Playing below full strength, with the mistakes that people make.

A weak level takes points now over points later, and misjudges its big choices a little. It chooses
only among sensible moves, so it never refuses a free gain or overpays.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from stockfinch.search.tree._candidates import Candidate
from stockfinch.search.tree._plan import MEASURE_OF_MARGIN

MAX_LEVEL = 8

# The choices that a level misjudges. In the others, a random error would look absurd.
JUDGED_TASKS = ("opening", "action", "die", "draw", "draft", "keep-bonus", "keep", "discard")


@dataclass(frozen=True)
class Level:
    most_nodes: float
    impatience: float = 0.0  # the share of the points still to come that it overlooks
    noise: float = 0.0  # in points

    def ranked(self, candidates: Sequence[Candidate], task: str, seed: int) -> list[Candidate]:
        if not (self.impatience or self.noise):
            return list(candidates)
        noise = self.noise if task in JUDGED_TASKS else 0.0

        def appeal(candidate: Candidate) -> float:
            plan = candidate.plan
            error = random.Random(seed ^ plan.key).gauss(0, noise)
            return candidate.opinion[MEASURE_OF_MARGIN] - self.impatience * plan.to_come + error

        return sorted(candidates, key=appeal, reverse=True)


LEVELS = {
    1: Level(1, 0.71, 2.7),
    2: Level(1, 0.56, 2.2),
    3: Level(1, 0.44, 1.55),
    4: Level(1, 0.32, 1.15),
    5: Level(1, 0.18, 0.8),
    6: Level(1),
    7: Level(100),
    8: Level(math.inf),
}
