"""An engine's side of the conversation: one command at a time, with no threads and no streams."""

import dataclasses
import math
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from stockfinch import engine
from stockfinch.engine import Game, InputError, parse_move
from stockfinch.engine.internal import quote
from stockfinch.search import Limit
from stockfinch.search.internal import deciding_view, lacks_first_player, root_of
from stockfinch.uwi._commands import (
    Command,
    Go,
    JsonPosition,
    MakeMoves,
    Narrate,
    Perft,
    Plain,
    SetOption,
    Show,
    StartPosition,
    Undo,
    parse_command,
    verb_of,
)
from stockfinch.uwi._info import write_info
from stockfinch.uwi._lines import printable, to_json
from stockfinch.uwi._options import PLAYS_EXPANSIONS, WANTS_MOVES, find_option, write_option
from stockfinch.uwi.server._player import Player, Request

FEATURES = (
    *("infinite", "searchmoves", "startpos", "move", "undo"),
    *("legal", "describe", "show", "score", "perft", "cards", "narrate"),
)
# A script that ends with "perft 4" and "quit" still wants its count, if it comes soon.
_PERFT_GRACE_SECONDS = 2.0
_PERFT_STEP = 3


class Session:
    """``write`` is given each reply. ``searching`` is entered for as long as a search lasts."""

    def __init__(
        self,
        player: Player,
        write: Callable[[str], None],
        searching: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self._player = player
        self._write = write
        self._searching = searching
        self._game = Game()
        self._typed: Mapping[str, Any] | None = None  # the JSON that the game was read from
        self._last_seat: int | None = None  # that a move was chosen for

    def execute(self, line: bytes, stop: threading.Event, since: float | None = None) -> None:
        """Answer a line. A search ends when ``stop`` is set, and its time runs from ``since``."""
        since = time.perf_counter() if since is None else since
        try:
            if command := parse_command(line):
                self._run(command, stop, since)
        except InputError as error:
            self._write(refusal(line, str(error)))

    def _run(self, command: Command, stop: threading.Event, since: float) -> None:
        match command:
            case Plain(verb):
                self._answer(verb)
            case SetOption(name, value):
                option = find_option(self._player.options, name)
                self._player.set_option(option.name, option.parse(value))
            case StartPosition(settings, moves):
                self._set_game(Game(**settings), moves)
                self._typed = None
            case JsonPosition(document, moves):
                self._set_game(Game.from_document(document), moves)
                self._typed = document
            case MakeMoves(moves):
                self._set_game(self._game.copy(), moves)
            case Undo(decisions):
                self._undo(decisions)
            case Go():
                self._go(command, stop, since)
            case Show("json", seat):
                self._write(f"position {to_json(self._game.position(seat))}")
            case Show(_, seat):
                self._write(f"record {to_json(self._game.record(seat))}")
            case Narrate(seat):
                turns = [dataclasses.asdict(turn) for turn in engine.narrate(self._game, seat)]
                self._write(f"narrate {to_json({'turns': turns})}")
            case Perft(depth):
                self._write(f"perft {_perft(self._game, depth, stop)}")

    def _answer(self, verb: str) -> None:
        game, player = self._game, self._player
        match verb:
            case "uwi":
                own = {PLAYS_EXPANSIONS: player.plays_expansions, WANTS_MOVES: player.wants_moves}
                features = *FEATURES, *filter(own.get, own)
                identity = f"id name {printable(player.name)}", f"id features {' '.join(features)}"
                self._write("\n".join([*identity, *map(write_option, player.options), "uwiok"]))
            case "isready":
                try:
                    player.prepare(game.ruleset)
                except InputError as error:
                    self._write(refusal(b"isready", str(error)))
                self._write("readyok")
            case "newgame":
                self._last_seat = None
                player.new_game()
            case "legal" if game.is_over:
                self._write("legal over")
            case "legal":
                due = f"chance {game.chance}" if game.chance else f"seat {game.to_move}"
                self._write(f"legal {due} {' '.join(game.legal_moves())}")
            case "describe":
                self._write(f"describe {to_json(dataclasses.asdict(engine.describe(game)))}")
            case "score":
                self._write(f"score {to_json(dataclasses.asdict(game.score()))}")
            case "cards":
                from stockfinch.uwi._cards import card_facts  # an engine starts without it

                self._write(f"cards {to_json(card_facts(game.ruleset))}")

    def _set_game(self, game: Game, moves: Sequence[str]) -> None:
        for number, token in enumerate(moves, start=1):
            try:
                game.push(token)
            except InputError as error:
                place = f"move {number} of {len(moves)}: " if len(moves) > 1 else ""
                raise InputError(f"{place}{error}") from None
        self._game = game
        if game.is_over and (seat := self._last_seat) and seat <= game.players:
            self._last_seat = None
            self._player.game_over(self._view(seat))

    def _view(self, seat: int) -> Game:
        """All that the player is ever given."""
        if self._player.wants_moves:
            return Game.from_record(self._game.record(seat))
        return self._game.view(seat)

    def _undo(self, decisions: int) -> None:
        game = self._game.copy()
        for undone in range(decisions):
            try:
                game.pop()
            except InputError:
                raise InputError(f"cannot undo {decisions}: {undone} can be taken back") from None
        self._game = game

    def _go(self, go: Go, stop: threading.Event, since: float) -> None:
        if not (self._player.plays_expansions or self._game.ruleset.is_base):
            raise InputError("this engine plays only the base game")
        dealt = deciding_view(self._game) if self._player.averages_setups else None
        root, _ = root_of(dealt or self._game, go.moves, 1)  # refuses what cannot be searched
        self._last_seat = root.to_move
        assert self._last_seat
        view = self._view(self._last_seat)
        moves = None if go.moves is None else [parse_move(token).token for token in go.moves]
        self._player.prepare(view.ruleset)
        if go.ignored:
            self._write(f"info string ignored {printable(quote(' '.join(go.ignored)))}")
        with self._searching():
            request = Request(
                view,
                _less(go.limit, time.perf_counter() - since),
                moves,
                stop,
                report=lambda analysis: self._write("\n".join(write_info(analysis))),
                any_first_player=bool(self._typed and lacks_first_player(self._typed, self._game)),
            )
            best = self._player.choose(request)
            if go.limit.infinite:
                stop.wait()
        self._write(f"bestmove {printable(best)}")


def refusal(line: bytes, cause: str) -> str:
    """The reply to a line that was not carried out. Every ``go`` gets its ``bestmove``."""
    cause = printable(cause.replace("\n", "; "))
    return f"error {cause}" + ("\nbestmove none" if verb_of(line) == "go" else "")


def _less(limit: Limit, spent: float) -> Limit:
    movetime, clock = (
        s if s is None else max(0.0, s - spent) for s in (limit.movetime, limit.time)
    )
    return dataclasses.replace(limit, movetime=movetime, time=clock)


def _perft(game: Game, depth: int, stop: threading.Event) -> int:
    deadline = math.inf

    def count(game: Game, depth: int) -> int:
        nonlocal deadline
        if stop.is_set():
            deadline = min(deadline, time.perf_counter() + _PERFT_GRACE_SECONDS)
        if time.perf_counter() > deadline:
            raise InputError("perft was stopped before it finished")
        if depth <= _PERFT_STEP:
            return game.perft(depth)
        lines = 0
        for token in game.legal_moves():
            child = game.copy()
            child.push(token)
            lines += count(child, depth - 1)
        return lines

    return count(game, depth)
