"""wingspan-rl's referee and its release net, without their logging."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wingspan import cards, state
from wingspan.engine import core, helpers, log_format


def stub_logging() -> None:
    for owner in (core.Engine, log_format):
        for name in dir(owner):
            if name.startswith("log") and callable(getattr(owner, name)):
                setattr(owner, name, _ignore)


def deal(seed: int) -> state.GameState:
    return core.Engine.create(seed=seed)[0].state


def play(table: state.GameState, agents: Sequence[core.Agent], recorder: Any = None) -> None:
    """Play a game to its end, with decisions split and merged as the net was trained on them."""
    core.Engine.play_one_game(
        table,
        agents,
        event_recorder=recorder,
        split_setup_bonus=True,
        split_setup_food=True,
        combine_gain_food=True,
    )


def release_net() -> core.Agent:
    """The bot that ships with wingspan-rl, always taking its likeliest move, on one thread."""
    # Imported here, so that timing the simulator alone never loads torch.
    import torch
    from wingspan import players

    torch.set_num_threads(1)
    _remember_affordable_costs()
    spec = players.parse_player_spec("release", Path())
    return players.build_agent(spec, torch.device("cpu"), random.Random(0), greedy=True)[0]


def _remember_affordable_costs() -> None:
    """The net's encoder asks this pure function the same questions thousands of times a game."""
    work_out = helpers.any_payment_exists
    answers: dict[tuple[object, ...], bool] = {}

    def any_payment_exists(available: state.FoodPool, cost: cards.BirdCost) -> bool:
        key = (*available.counts, cost.counts, cost.is_or_cost)
        if key not in answers:
            answers[key] = work_out(available, cost)
        return answers[key]

    helpers.any_payment_exists = any_payment_exists


def _ignore(*_: object, **__: object) -> None:
    pass
