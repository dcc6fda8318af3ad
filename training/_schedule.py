"""How the settings of training change over a run."""

from dataclasses import dataclass

SHIPPED_GAMES = 1_500_000

_PEAK_RATE = 3e-3
_FINAL_SHARE = 0.02  # of the peak rate
_WARM_UP_GAMES = 1600


@dataclass(frozen=True)
class Schedule:
    batch: int  # games for one step
    rate: float
    weight_decay: float
    trace_decay: float  # the lambda of TD(lambda)
    temperature: float  # of exploration, in points
    blunder_rate: float


def schedule_at(games_done: int, games: int) -> Schedule:
    warmth = min(1.0, (games_done + 16) / _WARM_UP_GAMES)
    rate = _PEAK_RATE * warmth * max(_FINAL_SHARE, 1 - games_done / games)
    return Schedule(16, rate, 0.0, 0.85, 0.2, 0.01)
