"""``stockfinch review DIR``: one game of a tournament, or where its bots lose most."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from stockfinch.arena.internal import Folder
from stockfinch.cli import _arguments
from stockfinch.cli._screen import Screen
from stockfinch.cli.review import _losses
from stockfinch.coach.practice import (
    GameLoss,
    KeptReviews,
    Library,
    PlayedGame,
    insights_of,
    practice_folder,
)
from stockfinch.engine import InputError
from stockfinch.engine.internal import joined, numbered, quote, shell_command

# A tournament has many games, and their sum needs less care than one game does.
_NODES = 100


def one_game(arguments: argparse.Namespace) -> tuple[dict[str, Any], list[int] | None]:
    """The line of ``--game``, and the seats to grade."""
    folder = Folder(Path(arguments.file))
    settings, count = folder.settings(), 0
    names = [bot.name for bot in settings.bots]
    bot = _chosen(arguments, names)
    if bot and arguments.seat:
        raise InputError("--bot and --seat both say whom to grade; give one")
    for result, line in folder.read_games(settings):
        count += 1
        if result.game == arguments.game:
            seated = [names[entrant] for entrant in result.entrants]
            if bot and bot not in seated:
                raise InputError(f"{bot} did not play in game {result.game}; {joined(seated)} did")
            own = [seat for seat, name in enumerate(seated, start=1) if name == bot]
            return line, own or arguments.seat
    raise InputError(f"{folder.path}: has no game {arguments.game}, in {numbered(count, 'game')}")


def show_losses(screen: Screen, arguments: argparse.Namespace) -> int:
    if flag := next(
        (name for name in ("seat", "all", "retry", "again") if vars(arguments)[name]), None
    ):
        raise InputError(f"--{flag} is for one game; add --game N")
    folder = Folder(Path(arguments.file))
    settings = folder.settings()
    _arguments.check_rules(arguments, settings.ruleset)
    names = [bot.name for bot in settings.bots]
    chosen, nodes = _chosen(arguments, names), arguments.nodes or _NODES
    games, forfeits = [], 0
    for result, line in folder.read_games(settings):
        seated = {seat: names[entrant] for seat, entrant in enumerate(result.entrants, start=1)}
        if chosen not in (None, *seated.values()):
            continue
        if result.fault:
            forfeits += 1
        else:
            games.append(PlayedGame(str(result.game), result.game, line, seated))
    games.sort(key=lambda game: game.saved)
    library = Library(games, KeptReviews(practice_folder()), chosen)
    if library.faults:
        raise InputError(f"{folder.games}: game {library.faults[0]}")
    with _arguments.naming_file(arguments.file):
        is_whole = _losses.review_waiting(library, nodes)
    waiting = len(library.waiting(nodes))
    found = {
        name: insights_of(
            [entry for entry in library.entries if entry.name == name], has_trend=False
        )
        for name in ([chosen] if chosen else names)
    }
    if arguments.json:
        bots = {name: _losses.document(insights) for name, insights in found.items()}
        print(
            json.dumps(
                {"version": _losses.OUTPUT_VERSION, "waiting": waiting, "bots": bots}, indent=1
            )
        )
        return 0 if is_whole else 1

    def command(game: GameLoss) -> str:
        words = [arguments.file, "--game", game.source, "--seat", game.seat]
        return shell_command("stockfinch", "review", *words, "--nodes", nodes)

    for number, (name, insights) in enumerate(found.items()):
        screen.show(*[""] * bool(number), Text(name, "heading"))
        if insights:
            _losses.show(screen, insights, command, over_time=False)
        else:
            screen.show("None of its games has been reviewed.")
    if forfeits:
        screen.show("", f"Left out: {numbered(forfeits, 'game')} that ended by a forfeit.")
    if waiting:
        screen.show("", f"Still to review: {numbered(waiting, 'game')}. The same command goes on.")
    return 0 if is_whole else 1


def _chosen(arguments: argparse.Namespace, names: Sequence[str]) -> str | None:
    typed: str | None = arguments.bot
    if typed is None or typed in names:
        return typed
    alike = [name for name in names if name.casefold() == typed.casefold()]
    if len(alike) != 1:
        raise InputError(f"--bot: no bot is called {quote(typed)}; there are {joined(names)}")
    return alike[0]
