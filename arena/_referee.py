"""Plays one game: shows each bot its view, keeps the clocks, and names any fault."""

import contextlib
import traceback
from collections import deque
from typing import NamedTuple

from stockfinch.arena._clocks import Clocks
from stockfinch.arena._lines import Fault, write_line
from stockfinch.arena._schedule import Pairing
from stockfinch.arena._settings import Settings
from stockfinch.arena._stable import Stable
from stockfinch.bots import Bot, BotError
from stockfinch.bots.internal import ExternalBot, view_for
from stockfinch.engine import Game, InputError
from stockfinch.search import Limit
from stockfinch.uwi.internal import Stopwatch

_TRACEBACK_LINES = 20


class Played(NamedTuple):
    line: str  # for games.jsonl
    transcript: str


def play_game(
    settings: Settings, pairing: Pairing, stable: Stable, script: deque[str] | None = None
) -> Played:
    """A fault ends the game, and never the run. Moves in ``script`` replace those chosen."""
    game = _dealt(settings, pairing)
    entrants = pairing.entrants
    stalls = [(entrant, entrants[:seat].count(entrant)) for seat, entrant in enumerate(entrants)]
    bots: list[Bot] = []
    fault = None
    try:
        for seat, stall in enumerate(stalls, start=1):
            bots.append(stable.ready(stall, pairing.bot_seed(seat)))
        with contextlib.closing(Stopwatch()) as stopwatch:
            _play_out(game, bots, settings, script, stopwatch)
    except Exception as error:
        seat = len(bots) + 1 if len(bots) < len(stalls) else game.to_move or 0
        fault = _fault(seat, error)
        stable.retire(stalls[seat - 1])
    else:
        for seat, bot in enumerate(bots, start=1):
            try:
                bot.game_over(view_for(bot, game, seat))
            except Exception:
                stable.retire(stalls[seat - 1])  # the result stands
    names = [settings.bots[entrant].name for entrant in entrants]
    return Played(write_line(game, pairing, names, fault), stable.transcript.take())


def _dealt(settings: Settings, pairing: Pairing) -> Game:
    if pairing.start is not None:
        return Game.from_position(settings.starts[pairing.start]).sample_world(pairing.seed)
    return Game(
        settings.seats,
        seed=pairing.seed,
        goal_side=settings.goals,
        exclude=settings.exclude,
        expansions=settings.expansions,
        nectar=settings.nectar,
        mat=settings.mat,
    )


def _play_out(
    game: Game, bots: list[Bot], settings: Settings, script: deque[str] | None, stopwatch: Stopwatch
) -> None:
    """Whatever this raises is the fault of the seat to move."""
    clocks = Clocks(settings) if settings.turn_time or settings.clock else None
    limit = Limit(nodes=settings.nodes)
    while seat := game.to_move:
        if clocks:
            limit = clocks.limit(game, seat)
        legal = game.legal_moves()
        move = legal[0]
        if len(legal) > 1:
            bot = bots[seat - 1]
            # The client masks all that it sends to a program, and masking twice is slow.
            view = game if isinstance(bot, ExternalBot) else view_for(bot, game, seat)
            started = stopwatch.now()
            move = bot.choose(view, limit)
            if clocks and not clocks.spend(seat, seconds := stopwatch.now() - started):
                allowed = f"{limit.time:.3f} s and {settings.grace:g} s of grace"
                raise BotError(f"took {seconds:.3f} s with {allowed}", "timeout")
        try:
            game.push(script.popleft() if script else move)
        except InputError as error:
            raise BotError(str(error), "illegal") from None


def _fault(seat: int, error: Exception) -> Fault:
    if isinstance(error, BotError):
        return Fault(seat, error.ending, str(error), error.last_lines)
    if isinstance(error, InputError):
        return Fault(seat, "crash", str(error), ())
    lines = "".join(traceback.format_exception(error)).splitlines()
    return Fault(seat, "crash", lines[-1], tuple(lines[-_TRACEBACK_LINES:]))
