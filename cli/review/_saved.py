"""The saved games that ``insights`` and ``puzzles`` learn from."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from stockfinch.coach.practice import (
    KeptReviews,
    Library,
    game_folders,
    practice_folder,
    read_games,
)
from stockfinch.engine import InputError
from stockfinch.engine.internal import joined, quote


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="saved games, or folders of them (default: the terminal's and the browser's)",
    )
    parser.add_argument("--player", metavar="NAME", help="only this person's decisions")


def library_of(arguments: argparse.Namespace, command: str) -> Library:
    for path in arguments.paths:
        if (path / "games.jsonl").is_file():
            raise InputError(f"{path}: is a tournament's folder; use `stockfinch review` on it")
    games, faults = read_games(arguments.paths or game_folders())
    library = Library(games, KeptReviews(practice_folder()), arguments.player)
    for fault in library.faults:
        if any(fault.startswith(f"{path}: ") for path in arguments.paths):
            raise InputError(fault)
    warn(command, [*faults, *library.faults])
    if arguments.player is not None and not library.entries:
        known = f"; there are games of {joined(library.names)}" if library.names else ""
        raise InputError(f"--player: {quote(arguments.player)} has no finished game{known}")
    return library


def warn(command: str, faults: Iterable[str]) -> None:
    for fault in faults:
        print(f"stockfinch {command}: passed over {fault.splitlines()[0]}", file=sys.stderr)
