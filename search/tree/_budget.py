"""What one search may spend, and how much of it is gone."""

import math
import threading
import time
from dataclasses import dataclass

from stockfinch.search.tree._tuning import nodes_in


@dataclass(frozen=True)
class Budget:
    nodes: float  # like ``seconds``, it may be infinite
    seconds: float
    started: float  # by ``time.perf_counter``
    stop: threading.Event
    is_frugal: bool  # the search ends once its best move is settled

    def effort(self, threads: int, players: int) -> float:
        """About how many simulations this pays for."""
        return min(self.nodes, nodes_in(self.seconds * threads, players))

    @property
    def seconds_left(self) -> float:
        return self.started + self.seconds - time.perf_counter()

    def must_stop(self) -> bool:
        return self.stop.is_set() or self.seconds_left <= 0

    def share_spent(self, nodes: int) -> float:
        by_clock = 1 - self.seconds_left / self.seconds if 0 < self.seconds < math.inf else 0.0
        return max(nodes / self.nodes, by_clock)
