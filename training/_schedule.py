"""How the settings of training change over a run."""

import functools
import itertools
from dataclasses import dataclass

from stockfinch.engine import Ruleset

SHIPPED_GAMES = 2_470_000

_BATCH_GAMES = 64
_GAMES_IN_SMALL_BATCHES = 400_000  # later gradients are mostly noise: fewer steps will do
_WARM_UP_GAMES = 1600
_PEAK_RATE = 2e-3
_PEAK_RATE_FROM_NET = 6e-4
_FINAL_SHARE = 0.01  # of the peak rate
_EARLY_GAMES = 50_000  # until then forecasts are poor targets, and real results count for more


@dataclass(frozen=True)
class Schedule:
    batch: int  # games for one step
    rate: float
    trace_decay: float  # the lambda of TD(lambda), for each forecast
    forgetting: float  # of the mean square of a gradient, at each step
    weight_decay: float = 0.07
    damping: float = 0.04  # added to a gradient's usual size, so rare inputs take smaller steps


def schedule_at(games_done: int, games: int, from_net: bool = False) -> Schedule:
    warmth = min(1.0, (games_done + _BATCH_GAMES) / _WARM_UP_GAMES)
    return Schedule(
        batch=_BATCH_GAMES * (2 if from_net or games_done >= _GAMES_IN_SMALL_BATCHES else 1),
        rate=(_PEAK_RATE_FROM_NET if from_net else _PEAK_RATE)
        * warmth
        * max(_FINAL_SHARE, (1 - games_done / games) ** 1.3),
        trace_decay=0.9 + 0.05 * max(0.0, 1 - games_done / _EARLY_GAMES) * (not from_net),
        # Early gradients are large, and must be forgotten soon.
        forgetting=max(0.005, 4 * _BATCH_GAMES / (games_done + 4 * _BATCH_GAMES)),
    )


@functools.cache
def rulesets_to_play(ruleset: Ruleset) -> tuple[Ruleset, ...]:
    """Every other game is of the ruleset itself, and the rest are of the simpler ones within it."""
    sets, mats = ruleset.expansions, dict.fromkeys((ruleset.mat, "base"))
    mixes = [mix for size in range(len(sets) + 1) for mix in itertools.combinations(sets, size)]
    within = [Ruleset.of(mix, False, mat) for mix in mixes for mat in mats]
    within += [Ruleset.of(mix) for mix in mixes if ruleset.nectar and "oceania" in mix]
    others = [other for other in within if other != ruleset and not other.is_base]
    return tuple(each for other in others for each in (ruleset, other)) or (ruleset,)
