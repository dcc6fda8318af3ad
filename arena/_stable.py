"""The running bots of one job. They are started when first needed, and kept from game to game."""

import threading
from collections.abc import Iterable
from functools import partial
from string import ascii_lowercase
from typing import Self

from stockfinch.arena._settings import Settings
from stockfinch.arena._transcript import Transcript
from stockfinch.bots import Bot, BotError, make_bot
from stockfinch.bots.internal import warm_up
from stockfinch.engine import InputError
from stockfinch.engine.internal import quote
from stockfinch.uwi.internal import check_plays

# An entrant, and which of its copies: it needs one for each seat that it fills at a table.
Stall = tuple[int, int]


class Stable:
    """Another thread may close it at any time, and no engine is then left running."""

    def __init__(self, settings: Settings, log: bool = False) -> None:
        self.transcript = Transcript()
        self._settings = settings
        self._log = log
        self._bots: dict[Stall, Bot] = {}
        self._lock = threading.Lock()
        self._closed = False

    def start(self, entrants: Iterable[int]) -> None:
        """Raise ``InputError`` unless each of these entrants can start, and plays the rules."""
        for entrant in entrants:
            self._bot((entrant, 0))

    def ready(self, stall: Stall, seed: int) -> Bot:
        """A bot that has been told of a new game."""
        if bot := self._bots.get(stall):
            try:
                bot.new_game(seed)
                return bot
            except BotError:
                # It failed between games. Which game comes next depends on the number of jobs,
                # so that game must not pay for it.
                self.retire(stall)
        bot = self._bot(stall)
        bot.new_game(seed)
        return bot

    def retire(self, stall: Stall) -> None:
        """Stop a bot. Its next game gets a fresh one."""
        with self._lock:
            if bot := self._bots.pop(stall, None):
                bot.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            while self._bots:
                self._bots.popitem()[1].close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _bot(self, stall: Stall) -> Bot:
        with self._lock:
            if self._closed:
                raise SystemExit
            if stall not in self._bots:
                self._bots[stall] = self._make(*stall)
            return self._bots[stall]

    def _make(self, number: int, copy: int) -> Bot:
        entrant = self._settings.bots[number]
        speaker = f"bot {number + 1}{ascii_lowercase[copy] if copy else ''}"
        log = partial(self.transcript.add, speaker) if self._log else None
        timeout, grace = self._settings.timeout, self._settings.grace
        bot = make_bot(entrant.bot, options=entrant.options, log=log, timeout=timeout, grace=grace)
        try:
            check_plays(bot.plays_expansions, self._settings.ruleset)
        except InputError as error:
            bot.close()
            raise InputError(f"bot {quote(entrant.bot)}: {error}") from None
        warm_up(bot, self._settings.ruleset)
        return bot
