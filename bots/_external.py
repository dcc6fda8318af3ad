"""A ``cmd:`` bot: any program that speaks UWI."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from stockfinch.bots._bot import Bot, BotError
from stockfinch.engine import Game, InputError
from stockfinch.search import Limit
from stockfinch.uwi import Engine, EngineError, EngineReplyError, EngineTimeoutError
from stockfinch.uwi.internal import (
    DEFAULT_TIMEOUT,
    PLAYS_EXPANSIONS,
    WANTS_MOVES,
    Settings,
    check_plays,
)

_ENDINGS = {EngineTimeoutError: "timeout", EngineReplyError: "illegal"}


class ExternalBot(Bot):
    """After a ``BotError`` the program has been killed; ``new_game`` starts it again."""

    def __init__(
        self,
        command: str,
        options: Mapping[str, object],
        log: Callable[[str], object] | None,
        timeout: float | None,
        grace: float,
    ) -> None:
        self._command = command
        timeout = DEFAULT_TIMEOUT if timeout is None else timeout
        self._settings = Settings(options=options, timeout=timeout, grace=grace, log=log)
        self._has_own_seed = "seed" in map(str.lower, options)
        self._needs_restart = False
        self._seed: int | None = None
        try:
            self._engine = Engine.start(command, **self._settings)
        except EngineError as error:
            last_words = "".join(f"; its last line was: {line}" for line in error.last_lines[-1:])
            raise InputError(f"{error} during the handshake{last_words}") from None
        self.wants_moves = WANTS_MOVES in self._engine.features
        self.plays_expansions = PLAYS_EXPANSIONS in self._engine.features

    def new_game(self, seed: int) -> None:
        with self._faults(refusal="crash"):
            if self._needs_restart:
                self._engine = Engine.start(self._command, **self._settings)
                self._needs_restart = False
            self._engine.configure(self._seed_option(seed))
            self._engine.new_game()
        self._seed = seed

    def choose(self, view: Game, limit: Limit) -> str:
        check_plays(self.plays_expansions, view.ruleset)  # the caller's fault, not the engine's
        with self._faults(refusal="illegal"):
            return self._engine.play(view, limit).move

    def game_over(self, view: Game) -> None:
        # The game has been played out, so a fault now costs only a restart.
        with contextlib.suppress(BotError), self._faults(refusal="crash"):
            self._engine.game_over(view)

    def close(self) -> None:
        self._engine.close()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in super().__getstate__().items() if name != "_engine"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy runs a program of its own."""
        vars(self).update(state)
        self._engine = Engine.start(self._command, **self._settings)
        self._needs_restart = False
        if self._seed is not None:
            self.new_game(self._seed)

    def _seed_option(self, seed: int) -> dict[str, int]:
        for option in self._engine.options.values():
            if option.name.lower() == "seed" and option.type in ("spin", "string"):
                least = option.min or 0
                if option.max is not None:
                    seed = least + (seed - least) % (option.max - least + 1)
                return {} if self._has_own_seed else {option.name: max(least, seed)}
        return {}

    @contextlib.contextmanager
    def _faults(self, refusal: str) -> Iterator[None]:
        """``refusal`` is the ending if the engine answers with ``error``, or cannot start."""
        try:
            yield
        except EngineError as error:
            self._needs_restart = True
            ending = _ENDINGS.get(type(error), "crash")
            raise BotError(str(error), ending, error.last_lines) from None
        except InputError as error:
            self._needs_restart = True
            self._engine.close()
            raise BotError(str(error), refusal, self._engine.last_lines) from None
