"""What an engine says of itself in reply to ``uwi``."""

import contextlib
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from stockfinch.engine import InputError
from stockfinch.uwi._lines import first_word, printable
from stockfinch.uwi._options import Option, read_option
from stockfinch.uwi.client._channel import Channel
from stockfinch.uwi.client._errors import EngineTimeoutError

START_SECONDS = 15.0  # for uwiok
GRACE_SECONDS = 0.1  # that a referee adds to a time limit
_MOST_LINES_KEPT = 2000


@dataclass(frozen=True)
class Identity:
    name: str
    options: Mapping[str, Option]
    features: frozenset[str]


def exchange(channel: Channel, commands: Iterable[str], reply: str, seconds: float) -> list[str]:
    """Send commands, and return the lines up to the first that begins with ``reply``, inclusive."""
    if commands := list(commands):
        channel.send(*commands)
    deadline = channel.now() + seconds
    lines: deque[str] = deque(maxlen=_MOST_LINES_KEPT)
    while True:
        line = channel.receive(deadline)
        if line is None:
            channel.fail(EngineTimeoutError, f"the engine sent no {reply} within {seconds:g} s")
        lines.append(line)
        if first_word(line)[0] == reply:
            return list(lines)


def read_identity(lines: Iterable[str]) -> Identity:
    """Lines that cannot be read are passed over."""
    name, options, features = "", {}, set()
    for line in lines:
        match line.split():
            case ["id", "name", *words]:
                name = printable(" ".join(words))
            case ["id", "features", *words]:
                features.update(words)
            case ["option", *_]:
                with contextlib.suppress(InputError):
                    option = read_option(line)
                    options[option.name] = option
    return Identity(name, options, frozenset(features))
