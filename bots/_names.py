"""From a bot's name, such as ``stockfinch:level=3``, to the bot."""

import difflib
from collections.abc import Callable, Mapping

from stockfinch.bots._bot import Bot
from stockfinch.bots._builtin import IsmctsBot, RandomBot, StockfinchBot
from stockfinch.bots._external import ExternalBot
from stockfinch.engine import InputError
from stockfinch.engine.internal import quote
from stockfinch.search import Limit
from stockfinch.search.internal import MAX_LEVEL
from stockfinch.uwi.internal import GRACE_SECONDS, pick

_OPTIONS = {
    "random": (),
    "greedy": ("net",),
    "ismcts": ("nodes",),
    "stockfinch": ("level", "nodes", "net", "threads", "hash"),
}
_UWI_NAMES = {"level": "Level", "threads": "Threads", "hash": "Hash", "net": "EvalFile"}


def make_bot(
    name: str,
    *,
    options: Mapping[str, object] | None = None,
    log: Callable[[str], object] | None = None,
    timeout: float | None = None,
    grace: float = GRACE_SECONDS,
) -> Bot:
    """Build the bot that a name describes. Raises ``InputError`` if that cannot be done.

    ``options`` are UWI options by name. A ``cmd:`` bot's program starts here; ``log`` is given each
    line to and from it. ``timeout`` is the seconds that a reply may take when no clock applies, and
    ``grace`` how late it may be when one does.
    """
    if not isinstance(name, str):
        raise InputError(f"expected the name of a bot, such as 'stockfinch', not {quote(name)}")
    kind, _, settings = name.strip().partition(":")
    try:
        if kind.lower() == "cmd":
            return ExternalBot(settings, options or {}, log, timeout, grace)
        return _builtin(kind.lower(), settings, options or {})
    except InputError as error:
        raise InputError(f"bot {quote(name)}: {error}") from None


def _builtin(kind: str, settings: str, uwi_options: Mapping[str, object]) -> Bot:
    if kind not in _OPTIONS:
        close = difflib.get_close_matches(kind, _OPTIONS, n=1)
        hint = f"did you mean {close[0]}?" if close else f"use {', '.join(_OPTIONS)} or cmd:COMMAND"
        raise InputError(f"no such bot; {hint}")
    options = _read_options(kind, settings)
    keys = {_UWI_NAMES[key]: key for key in _OPTIONS[kind] if key in _UWI_NAMES}
    for typed, value in uwi_options.items():
        key = keys[pick("option", typed, keys)]
        if key in options:
            raise InputError(f"{typed} is given twice")
        options[key] = str(value)
    if kind == "random":
        return RandomBot()
    net = options.pop("net", None) or None
    numbers = {key: _whole_number(key, text) for key, text in options.items()}
    limit = Limit(nodes=numbers["nodes"]) if "nodes" in numbers else None
    if kind == "ismcts":
        return IsmctsBot(limit)
    search = {
        "level": numbers.get("level", MAX_LEVEL),
        "threads": numbers.get("threads", 1),
        "hash_mb": numbers.get("hash", 16),
        "net": net,
    }
    # One node is the net's first opinion, with no simulation.
    return StockfinchBot(search, Limit(nodes=1) if kind == "greedy" else limit)


def _read_options(kind: str, settings: str) -> dict[str, str]:
    options: dict[str, str] = {}
    for setting in settings.split(",") if settings else ():
        key, equals, value = (part.strip() for part in setting.partition("="))
        if key.lower() not in _OPTIONS[kind]:
            known = ", ".join(_OPTIONS[kind]) or "none"
            raise InputError(f"unknown option {quote(key)}; {kind} has: {known}")
        if not equals or not value or key.lower() in options:
            raise InputError(f"give {key} one value, as in {key}=...")
        options[key.lower()] = value
    return options


def _whole_number(key: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise InputError(f"{key} must be a whole number, not {quote(text)}")
    return int(text)
