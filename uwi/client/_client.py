"""Drives any UWI engine from Python."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeAlias, TypedDict, Unpack

from stockfinch.engine import Game, InputError, Ruleset, parse_move
from stockfinch.search import Limit
from stockfinch.search.internal import root_of
from stockfinch.uwi._commands import Go, write_go, write_position
from stockfinch.uwi._lines import first_word, printable
from stockfinch.uwi._options import (
    PLAYS_EXPANSIONS,
    WANTS_MOVES,
    OptionValue,
    find_option,
    write_setoption,
)
from stockfinch.uwi.client._channel import Channel, Log
from stockfinch.uwi.client._handshake import START_SECONDS, exchange, read_identity
from stockfinch.uwi.client._peers import CommandLine, InProcess, Peer, Program
from stockfinch.uwi.client._search import Result, Search

# A game, or a position or record as a dictionary.
GameLike: TypeAlias = Game | Mapping[str, Any]

DEFAULT_TIMEOUT = 60.0


class Settings(TypedDict, total=False):
    """What starting an engine accepts. Times are in seconds, and ``math.inf`` lifts one."""

    options: Mapping[str, object]  # UWI options by name
    timeout: float  # for a reply when no clock applies
    grace: float  # beyond a limit's time
    start_timeout: float  # for uwiok
    log: Log | None  # given each line: "> " sent, "< " received, "! " standard error


class Engine:
    """A running engine. Make one with ``start`` or ``in_process``, and close it when done.

    An engine that fails raises an ``EngineError``, and is shut down. A request that is bad, or
    that the engine refuses, raises ``InputError``, and the engine goes on.
    """

    def __init__(self, peer: Peer, settings: Settings) -> None:
        self._channel = Channel(peer, settings.get("log"))
        self._timeout = settings.get("timeout", DEFAULT_TIMEOUT)
        self._grace = settings.get("grace", 1.0)
        start_timeout = settings.get("start_timeout", START_SECONDS)
        self._ready_timeout = max(self._timeout, start_timeout)  # it may have a model to load
        self._search: Search | None = None
        self._configured: dict[str, OptionValue] = {}
        self._is_multipv_borrowed = False
        try:
            _check_settings(settings)
            identity = read_identity(exchange(self._channel, ["uwi"], "uwiok", start_timeout))
            self.name = identity.name
            self.options = identity.options
            self.features = identity.features
            self.configure(settings.get("options", {}))
        except BaseException:
            self._channel.close(patience=0)
            raise

    @classmethod
    def start(cls, command: CommandLine, **settings: Unpack[Settings]) -> Self:
        """Run a program, given as a command line or as a list of words. No shell is involved."""
        return cls(Program(command), settings)

    @classmethod
    def in_process(cls, **settings: Unpack[Settings]) -> Self:
        """Run Stockfinch in a thread of this process."""
        return cls(InProcess(), settings)

    @property
    def last_lines(self) -> tuple[str, ...]:
        """The end of what the engine has written, standard error included."""
        return self._channel.last_lines

    def configure(self, options: Mapping[str, object]) -> None:
        """Set options by name, and wait until the engine is ready."""
        known = {find_option(self.options.values(), name): value for name, value in options.items()}
        values = {option.name: option.parse(value) for option, value in known.items()}
        self._become_idle()
        lines = exchange(
            self._channel,
            [*(write_setoption(name, value) for name, value in values.items()), "isready"],
            "readyok",
            self._ready_timeout,
        )
        for word, rest in map(first_word, lines):
            if word == "error" and values:
                raise InputError(f"the engine refused an option: {printable(rest[:300])}")
        self._configured |= values

    def new_game(self) -> None:
        """Have the engine forget earlier searches, and wait until it is ready."""
        self._become_idle()
        exchange(self._channel, ["newgame", "isready"], "readyok", self._ready_timeout)

    def play(
        self, game: GameLike, limit: Limit | None = None, *, moves: Iterable[str] | None = None
    ) -> Result:
        """Choose a move for the seat to move. The engine is sent only what that seat may know."""
        return self.analyze(game, limit, moves=moves)

    def analyze(
        self,
        game: GameLike,
        limit: Limit | None = None,
        *,
        moves: Iterable[str] | None = None,
        multipv: int | None = None,
    ) -> Result:
        """As ``play``, with the best ``multipv`` lines if the engine can give several."""
        check_finite(limit)
        with self.analysis(game, limit, moves=moves, multipv=multipv) as search:
            return search.wait()

    def analysis(
        self,
        game: GameLike,
        limit: Limit | None = None,
        *,
        moves: Iterable[str] | None = None,
        multipv: int | None = None,
    ) -> Search:
        """Start a search, and return at once. The next call on this engine stops it."""
        game, limit = _game_of(game), limit or Limit()
        tokens = None if moves is None else [parse_move(token).token for token in moves]
        view, _ = root_of(game, tokens, 1 if multipv is None else multipv)
        allowed = list(dict.fromkeys(tokens or view.legal_moves()))
        position = self._position_line(game, view.to_move)
        self._become_idle()
        self._channel.send(*self._set_multipv(multipv), position, write_go(Go(limit, allowed)))
        self._search = Search(self._channel, allowed, self._seconds_for(limit), self._timeout)
        return self._search

    def game_over(self, view: GameLike) -> None:
        """Show the engine the final position, exactly as given."""
        position = self._position_line(_game_of(view), None)
        self._become_idle()
        self._channel.send(position)

    def stop(self) -> None:
        """Ask for the move now, if a search is under way. Any thread may call this."""
        if search := self._search:
            search.stop()

    def close(self) -> None:
        """End the engine and every process that it started."""
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _position_line(self, game: Game, seat: int | None) -> str:
        check_plays(PLAYS_EXPANSIONS in self.features, game.ruleset)
        return write_position(game, seat, WANTS_MOVES in self.features)

    def _become_idle(self) -> None:
        if self._search and not self._channel.is_closed:
            self._search._finish()
        self._search = None
        self._channel.discard_replies()

    def _set_multipv(self, lines: int | None) -> list[str]:
        """Set MultiPV for one search, or back to its own value after such a search."""
        option = self.options.get("MultiPV")
        if option is None or (lines is None and not self._is_multipv_borrowed):
            return []
        self._is_multipv_borrowed = lines is not None
        own = self._configured.get(option.name, option.default)
        value = own if lines is None else min(lines, option.max or lines)
        return [write_setoption(option.name, value)]

    def _seconds_for(self, limit: Limit) -> float:
        clocks = [seconds for seconds in (limit.movetime, limit.time) if seconds is not None]
        if limit.infinite:
            return math.inf
        return min(clocks) + self._grace if clocks else self._timeout


def check_finite(limit: Limit | None) -> None:
    if limit and limit.infinite:
        raise InputError("an infinite search never returns; use analysis(), and stop it")


def check_plays(plays_expansions: bool, ruleset: Ruleset) -> None:
    if not (plays_expansions or ruleset.is_base):
        raise InputError(
            "the engine plays only the base game: "
            f"it does not announce 'id features {PLAYS_EXPANSIONS}'"
        )


def _check_settings(settings: Mapping[str, object]) -> None:
    for name, value in settings.items():
        if name not in Settings.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        is_time = name in ("timeout", "grace", "start_timeout")
        if is_time and not (isinstance(value, int | float) and value >= 0):
            raise InputError(f"{name} must be a number of seconds, 0 or more")


def _game_of(game: GameLike) -> Game:
    return game if isinstance(game, Game) else Game.from_document(game)
