"""How much of a clock one decision gets."""

import dataclasses
import math

from stockfinch.engine import Game
from stockfinch.engine.internal import board_of
from stockfinch.search._types import Limit
from stockfinch.search.tree._tuning import nodes_in
from stockfinch.search.tree._worker import turns_after_this

# Kept back for reading the position and writing the answer.
_OVERHEAD_SECONDS = 0.002
_SETUP_TURNS = 4
# The first decision plans the turn. What it leaves is for choices that follow a draw or a roll.
_SHARE_OF_TURN = {"opening": 0.95, "action": 0.8}
_SMALL_DECISION_SHARE = 0.5


def seconds_for(view: Game, limit: Limit) -> float:
    """The most that the next decision may take."""
    seconds = math.inf if limit.movetime is None else limit.movetime - _OVERHEAD_SECONDS
    task = view.task
    if limit.time is not None and task is not None:
        turns = limit.turns_to_go or _turns_to_pay_for(view, task.seat)
        turn = min(limit.time, (limit.time + limit.increment * (turns - 1)) / turns)
        if view.in_setup:
            turn = min(limit.time, turn * _SETUP_TURNS)
        share = _SHARE_OF_TURN.get(task.name, _SMALL_DECISION_SHARE)
        seconds = min(seconds, (turn - _OVERHEAD_SECONDS) * share)
    return max(0.0, seconds)


def is_on_the_clock(view: Game, limit: Limit, threads: int) -> bool:
    """Whether the clock is the tightest limit. Only then is it worth ending early to save time."""
    if limit.time is None:
        return False
    seconds = seconds_for(view, dataclasses.replace(limit, movetime=None))
    has_nodes_left = nodes_in(seconds * threads, view.players) < (limit.nodes or math.inf)
    return has_nodes_left and seconds <= seconds_for(view, limit)


def _turns_to_pay_for(view: Game, seat: int) -> int:
    # This turn counts twice, so that time is left for decisions in other seats' last turns.
    return turns_after_this(board_of(view), seat - 1) + (_SETUP_TURNS if view.in_setup else 2)
