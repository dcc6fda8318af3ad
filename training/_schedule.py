"""How the settings of training change over a run."""

from dataclasses import dataclass

SHIPPED_GAMES = 1_400_000

_BATCH_GAMES = 32
_WARM_UP_GAMES = 1600
_PEAK_RATE = 3e-3
_FINAL_SHARE = 0.01  # of the peak rate
_REVIVAL_GAP_GAMES = 16_000
_LAST_REVIVAL = 0.6  # of the run: a unit revived later would have no time to learn


@dataclass(frozen=True)
class Schedule:
    batch: int  # games for one step
    rate: float
    trace_decay: float  # the lambda of TD(lambda), for each decision
    revival_gap: int | None  # games between revivals of dormant units
    weight_decay: float = 0.03
    temperature: float = 0.15  # of exploration, in points
    blunder_rate: float = 0.005


def schedule_at(games_done: int, games: int) -> Schedule:
    done = games_done / games
    warmth = min(1.0, (games_done + _BATCH_GAMES) / _WARM_UP_GAMES)
    return Schedule(
        batch=_BATCH_GAMES,
        rate=_PEAK_RATE * warmth * max(_FINAL_SHARE, (1 - done) ** 1.5),
        trace_decay=0.92 - 0.05 * done,
        revival_gap=_REVIVAL_GAP_GAMES if done < _LAST_REVIVAL else None,
    )
