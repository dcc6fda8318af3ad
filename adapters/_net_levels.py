"""From a bot's name to its compiled twin. Only the bots that never search have one."""

import os

import numpy as np

from stockfinch.adapters._net_player import NetPlayer
from stockfinch.engine import InputError, Ruleset
from stockfinch.engine.internal import TASK_NAMES, quote
from stockfinch.search.internal import JUDGED_TASKS, LEVELS, load_net, shipped_net

_STRONGEST = max(number for number, level in LEVELS.items() if level.most_nodes == 1)
_LEVEL_OF = {"greedy": _STRONGEST} | {f"stockfinch:level={n}": n for n in range(1, _STRONGEST + 1)}


def net_player(name: str, ruleset: Ruleset, net: str | os.PathLike[str] | None) -> NetPlayer:
    number = _LEVEL_OF.get("".join(name.lower().split())) if isinstance(name, str) else None
    if number is None:
        raise InputError(
            f"opponent must be greedy, or stockfinch:level=N with N from 1 to {_STRONGEST}, "
            f"not {quote(name)}; the PettingZoo environment takes any bot"
        )
    level = LEVELS[number]
    noise = np.array([level.noise * (task in JUDGED_TASKS) for task in TASK_NAMES], np.float32)
    shipped = shipped_net(ruleset)
    return NetPlayer(load_net(shipped if net is None else net), level.impatience, noise)
