"""The engine's limit for each search, and the time that it really took."""

SETUP_TURNS = 4
SHARE_OF_REACTION = 0.25


class Clock:
    """Time comes in allowances: one for setup, each own turn and each decision in the rival's."""

    def __init__(self, turn_seconds: float, nodes: int | None) -> None:
        self._turn_seconds = turn_seconds
        self._nodes = nodes
        self._allowance = 0.0
        self.seconds: dict[str, list[float]] = {"setup": [], "turn": [], "reaction": []}
        self._current: list[float] = []

    def start(self, kind: str) -> None:
        turns = {"setup": SETUP_TURNS, "turn": 1, "reaction": SHARE_OF_REACTION}[kind]
        self._allowance = turns * self._turn_seconds
        self._current = self.seconds[kind]
        self._current.append(0.0)

    def spend(self, seconds: float) -> None:
        self._current[-1] += seconds

    def limit(self) -> str:
        if self._nodes:
            return f"nodes {self._nodes}"
        left = max(1, int((self._allowance - self._current[-1]) * 1000))
        return f"time {left} turnstogo 1"
