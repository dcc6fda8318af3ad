"""``stockfinch insights``: where a player loses points, across saved games."""

import argparse
import json

from stockfinch.cli import _arguments
from stockfinch.cli._screen import Screen
from stockfinch.cli.review import _losses, _saved
from stockfinch.coach.practice import GameLoss, Library, insights_of
from stockfinch.engine.internal import joined, numbered, shell_command
from stockfinch.search.internal import MAX_NODES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _saved.add_arguments(parser)
    parser.add_argument(
        "--review",
        action=argparse.BooleanOptionalAction,
        help="first review the games that have no review (default: ask, on a terminal)",
    )
    parser.add_argument(
        "--nodes",
        type=_arguments.whole_number(1, MAX_NODES),
        metavar="N",
        help="simulations to find each best move in those reviews (default: by the clock)",
    )
    parser.add_argument("--json", action="store_true", help="write JSON")


def run(arguments: argparse.Namespace) -> int:
    screen, library = Screen(), _saved.library_of(arguments, "insights")
    is_whole = not arguments.review or _losses.review_waiting(library, arguments.nodes)
    waiting = len(library.waiting(arguments.nodes))
    if arguments.json:
        insights = _losses.document(insights_of(library.entries))
        document = {"version": _losses.OUTPUT_VERSION, "waiting": waiting, "insights": insights}
        print(json.dumps(document, indent=1))
        return 0 if is_whole else 1
    _show(screen, library, arguments.nodes)
    if waiting and arguments.review is None and screen.is_interactive and _agrees(screen):
        is_whole = _losses.review_waiting(library, arguments.nodes)
        screen.show("")
        _show(screen, library, arguments.nodes)
    return 0 if is_whole else 1


def _show(screen: Screen, library: Library, nodes: int | None) -> None:
    notes = []
    if insights := insights_of(library.entries):
        _losses.show(screen, insights, _command, over_time=True)
        if len(names := sorted({game.name for game in insights.games})) > 1:
            notes.append(f"This counts {joined(names)} together; --player NAME picks one.")
    elif not library.entries:
        notes.append("There is no finished game yet. Play one with `stockfinch play` or `serve`.")
    if library.unfinished:
        notes.append(f"Left out: {numbered(library.unfinished, 'unfinished game')}.")
    if waiting := library.waiting(nodes):
        brief = sum(all(entry.summary for entry in game) for game in waiting)
        counted = f" ({brief} counted above from a brief review)" * bool(brief)
        notes.append(
            f"Still to review: {numbered(len(waiting), 'game')}{counted}. --review does that, in "
            "up to 20 seconds a game. Ctrl-C keeps those that are done."
        )
    screen.show(*[""] * bool(insights and notes), *notes)


def _agrees(screen: Screen) -> bool:
    try:
        return screen.ask("Review now? [y/N] ").lower() in ("y", "yes")
    except EOFError:
        return False


def _command(game: GameLoss) -> str:
    return shell_command("stockfinch", "review", game.source, "--seat", game.seat)
