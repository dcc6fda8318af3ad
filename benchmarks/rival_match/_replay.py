"""Checks the translation, by playing a finished turn again under the engine's own rules.

From each position that was sent, the engine makes its answer and then whatever the referee did
unasked. It must arrive at the next position that was sent, with the same work pending, and in the
end at the referee's mat, food, hand and score.
"""

import json
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ._uwi import Engine, Json, RefusalError, position_command

_SEAT_KEYS = ("forest", "grassland", "wetland", "food", "hand")
# The referee takes these in another order than the printed rules do.
_REORDERED_TASKS = ("pink", "share")


class Step(NamedTuple):
    """Something that happened at the referee's table."""

    seat: int
    bird: str | None  # whose power or price it was
    token: str


class Checkpoint(NamedTuple):
    """A position that was sent, and the engine's answer."""

    position: Json
    answer: list[str]
    steps_before: int  # of this turn


def check_turn(
    engine: Engine,
    checkpoints: Sequence[Checkpoint],
    steps: Sequence[Step],
    player: Json,
    points: dict[str, int],
) -> str | None:
    """The first difference from the referee, which ended on ``player`` and ``points``."""
    seat = checkpoints[0].position["to_move"]
    if any(step.seat != seat and step.token.startswith("egg:") for step in steps):
        # The rival's eggs are not replayed, and one of them may decide a round's goal.
        points = {category: count for category, count in points.items() if category != "goals"}
    try:
        for start, end in zip(checkpoints, [*checkpoints[1:], None], strict=True):
            done = _unanswered(steps[start.steps_before : end and end.steps_before], start, seat)
            goal = end and _show(engine, position_command(end.position))
            reached = _follow(engine, start, done, goal and _first_task(goal))
            if goal:
                ours, theirs = _in_mid_turn(reached, seat), _in_mid_turn(goal, seat)
            else:
                score = json.loads(engine.request(["score"], "score"))["players"][seat - 1]
                ours, theirs = _holdings(reached["players"][seat - 1]), _holdings(player)
                ours, theirs = ours | score, theirs | points
            for key, expected in theirs.items():
                if ours[key] != expected:
                    return f"after {' '.join(start.answer)}, {key} is {ours[key]}, not {expected}"
    except RefusalError as error:
        return f"the engine refused the turn: {error}"
    return None


def _unanswered(steps: Sequence[Step], start: Checkpoint, seat: int) -> deque[Step]:
    """What is left to make after the answer. Of the rival's steps, only these touch our seat."""
    shared = ("die:", "reroll", "roll:", "pick:")
    left = deque(step for step in steps if step.seat == seat or step.token.startswith(shared))
    for token in start.answer:
        if step := next((step for step in left if step.token == token), None):
            left.remove(step)
    return left


def _follow(engine: Engine, start: Checkpoint, steps: deque[Step], stop_at: Json | None) -> Json:
    """Make the steps, declining all else, up to the task ``stop_at`` or the end of the turn."""
    position = _show(engine, position_command(start.position, start.answer))
    while task := _first_task(position):
        if stop_at and not steps and _same_step(task, stop_at):
            break
        legal = engine.request(["legal"], "legal").split()
        ahead = Step(stop_at["seat"], stop_at.get("bird"), "") if stop_at else None
        token = _next_token(task, legal, steps, ahead)
        position = _show(engine, f"move {token}")
    return position


def _next_token(task: Json, legal: list[str], steps: deque[Step], ahead: Step | None) -> str:
    # Any refill will do. A price that the referee took unasked is the least, which comes first.
    if task["do"] in ("deal-tray", "pay-food"):
        return next(token for token in legal if ":" in token)
    step = steps[0] if steps else ahead
    if step and legal[0] == "chance":
        return steps.popleft().token if steps else "deal:?"
    if step and step.bird == task.get("bird"):
        if step.seat == task["seat"] and step.token in legal:
            return steps.popleft().token
        for gate in ("use", f"start:{step.seat}"):
            if gate in legal:
                return gate
    return "skip"


def _show(engine: Engine, command: str) -> Json:
    return json.loads(engine.request([command, "show json"], "position"))


def _first_task(position: Json) -> Json | None:
    return position["pending"]["tasks"][0] if "pending" in position else None


def _same_step(task: Json, other: Json) -> bool:
    return all(task.get(key) == other.get(key) for key in ("do", "seat", "bird"))


def _holdings(player: Json) -> Json:
    return {key: player[key] for key in _SEAT_KEYS} | {"hand": sorted(player["hand"])}


def _in_mid_turn(position: Json, seat: int) -> Json:
    pending = position.get("pending", {})
    tasks = (task for task in pending.get("tasks", ()) if task["do"] not in _REORDERED_TASKS)
    return _holdings(position["players"][seat - 1]) | {
        "feeder": position["feeder"],
        "discards_owed": pending.get("discards_owed", 0),
        # The referee lets a trade take back the food that it paid, so no food is ruled out.
        "tasks": [task | {"food": None} if task["do"] == "gain" else task for task in tasks],
    }
