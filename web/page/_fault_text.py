"""The faults of a position or a record, with words in place of each one's path."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

_FAULT = re.compile(r"([a-z_]+(?:\[\d+\]|\.[a-z_]+)*): (.*)")
_STEP = re.compile(r"([a-z_]+)|\[(\d+)\]")
_KEYS = {
    "cached": "cached food",
    "cached_food": "cached food",
    "actions": "cubes placed",
    "tucked": "tucked cards",
    "bonus": "bonus cards",
    "discard": "discard pile",
    "start": "starting position",
    "pending": "the turn under way",
    "page": "saved game",
}
# What one entry of a list is called, where "wetland 2" would not do.
_ENTRIES = {
    "players": "seat",
    "seats": "seat",
    "moves": "move",
    "goals": "goal",
    "goal_points": "points for goal",
    "tasks": "step",
    "earlier": "part",
    "feeder": "die",
}


def faults_in_words(
    message: str, document: Mapping[str, Any] | None = None, names: Sequence[str] = ()
) -> str:
    """Given the ``document`` at fault, birds are named, and with ``names`` seats too."""

    def in_words(line: str) -> str:
        if fault := _FAULT.fullmatch(line):
            line = f"{', '.join(_places(fault[1], document, names))}: {fault[2]}"
        return line

    return "\n".join(map(in_words, message.splitlines()))


def _places(path: str, value: Any, names: Sequence[str]) -> Iterator[str]:
    steps = [key or int(number) for key, number in _STEP.findall(path)]
    for previous, step, following in zip(["", *steps], steps, [*steps[1:], ""], strict=False):
        value = _inside(value, step)
        if isinstance(step, str):
            if not (step in _ENTRIES and isinstance(following, int)):
                yield _KEYS.get(step, step.replace("_", " "))
        elif previous == "players" and step <= len(names):
            yield names[step - 1]
        elif previous in _ENTRIES:
            yield f"{_ENTRIES[str(previous)]} {step}"
        else:
            bird = _inside(value, "bird")
            yield bird if isinstance(bird, str) else f"card {step}"


def _inside(value: Any, step: str | int) -> Any:
    if isinstance(step, str):
        return value.get(step) if isinstance(value, Mapping) else None
    return value[step - 1] if isinstance(value, list) and 0 < step <= len(value) else None
