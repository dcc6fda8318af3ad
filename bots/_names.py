"""From a bot's name, such as ``stockfinch:level=3``, to the bot."""

import difflib

from stockfinch.bots._bot import Bot
from stockfinch.bots._builtin import IsmctsBot, RandomBot, StockfinchBot
from stockfinch.engine import InputError
from stockfinch.engine._names import quote
from stockfinch.search import Limit, Searcher

_OPTIONS = {
    "random": (),
    "greedy": ("net",),
    "ismcts": ("nodes",),
    "stockfinch": ("level", "nodes", "net", "threads", "hash"),
}


def make_bot(name: str) -> Bot:
    """Build the bot that a name describes. Raises ``InputError`` for a bad name."""
    kind, _, settings = name.strip().partition(":")
    try:
        return _builtin(kind.lower(), settings)
    except InputError as error:
        raise InputError(f"bot {quote(name)}: {error}") from None


def _builtin(kind: str, settings: str) -> Bot:
    if kind not in _OPTIONS:
        close = difflib.get_close_matches(kind, _OPTIONS, n=1)
        hint = f"did you mean {close[0]}?" if close else f"use {', '.join(_OPTIONS)} or cmd:COMMAND"
        raise InputError(f"no such bot; {hint}")
    options = _read_options(kind, settings)
    if kind == "random":
        return RandomBot()
    net = options.pop("net", None)
    numbers = {key: _whole_number(key, text) for key, text in options.items()}
    limit = Limit(nodes=numbers["nodes"]) if "nodes" in numbers else None
    if kind == "ismcts":
        return IsmctsBot(limit)
    searcher = Searcher(
        level=numbers.get("level", 8),
        threads=numbers.get("threads", 1),
        hash_mb=numbers.get("hash", 16),
        net=net,
    )
    # One node is the net's first opinion, with no simulation.
    return StockfinchBot(searcher, Limit(nodes=1) if kind == "greedy" else limit)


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
