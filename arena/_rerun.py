"""Plays one game of a tournament again, to show what went wrong in it."""

import json
from collections import deque

from stockfinch.arena._folder import Folder
from stockfinch.arena._lines import Result, read_result
from stockfinch.arena._referee import play_game
from stockfinch.arena._schedule import Schedule
from stockfinch.arena._settings import printable
from stockfinch.arena._stable import Stable
from stockfinch.engine import Game, InputError


def rerun(folder: Folder, number: int) -> bool:
    """Print the transcript and the outcome, and return whether the game was played to its end.

    Every bot is asked as it was then, but the recorded moves are made. The game so reaches the
    position where it failed even if the bots now choose otherwise, and goes on freely from there.
    """
    settings = folder.settings()
    games = (entry for entry in folder.read_games(settings) if entry[0].game == number)
    try:
        before, line = next(games)
        recorded = Game.from_record(line)
    except StopIteration:
        raise InputError(f"{folder.games}: has no game {number}") from None
    decisions = deque(move for game, move in recorded.history() if game.to_move)

    pairing = Schedule(settings).pairing(number)
    with Stable(settings, log=True) as stable:
        stable.start(pairing.entrants)
        played = play_game(settings, pairing, stable, decisions)
    after = read_result(json.loads(played.line), settings)

    print(played.transcript, end="")
    if after.fault and not played.transcript:
        for last_line in after.fault.last_lines:
            print(printable(last_line))
    names = [settings.labels[entrant] for entrant in pairing.entrants]
    print(f"Game {number} then: {_outcome(before, names)}")
    print(f"Game {number} now: {_outcome(after, names)}")
    return after.fault is None


def _outcome(result: Result, names: list[str]) -> str:
    if fault := result.fault:
        who = f"{names[fault.seat - 1]} in seat {fault.seat}"
        return f"{who} forfeited ({fault.ending}): {printable(fault.cause)}"
    return ", ".join(f"{name} {sum(own)}" for name, own in zip(names, result.points, strict=True))
