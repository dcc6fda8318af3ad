"""Options that several subcommands share, so that each is spelled and refused the same way."""

import argparse
import contextlib
import math
import secrets
from collections.abc import Callable, Iterator

from stockfinch.engine import PRESETS, InputError
from stockfinch.engine._names import excluded_cards, goal_side_name, quote
from stockfinch.engine._schema import MAX_SEED

# Short enough to read out or type again.
_FRESH_SEEDS = 10**9


def add_goals(parser: argparse.ArgumentParser) -> None:
    """``--goals``: ``green``, ``blue``, or None if it was not given."""
    parser.add_argument(
        "--goals",
        type=checked(goal_side_name),
        metavar="green|blue",
        help="the side of the goal board: green ranks the players (default), blue pays per item",
    )


def add_exclude(parser: argparse.ArgumentParser) -> None:
    """``--exclude``: a list of printed card names, with presets spelled out."""
    parser.add_argument(
        "--exclude",
        type=checked(_cards),
        action="extend",
        default=[],
        metavar="NAME,...",
        help=f"birds or bonus cards to leave out, or the presets {' and '.join(PRESETS)}",
    )


def add_seed(parser: argparse.ArgumentParser, help: str, default: int | None = None) -> None:
    """``--seed``: a number that a position or a record can hold."""
    parser.add_argument(
        "--seed", type=whole_number(0, MAX_SEED), default=default, metavar="N", help=help
    )


def fresh_seed() -> int:
    return secrets.randbelow(_FRESH_SEEDS)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type."""

    def read(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = None
        if number is None or not least <= number <= most:
            cause = f"expected a whole number from {least} to {most}, not {quote(text)}"
            raise argparse.ArgumentTypeError(cause)
        return number

    return read


def seconds(text: str) -> float:
    """An argparse type: a time above zero, and at most a day."""
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value <= 24 * 3600:
        cause = f"expected seconds, above 0 and up to {24 * 3600}, not {quote(text)}"
        raise argparse.ArgumentTypeError(cause)
    return value


def checked(read: Callable[[str], object]) -> Callable[[str], object]:
    """An argparse type that keeps the message of an ``InputError``."""

    def convert(text: str) -> object:
        try:
            return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


@contextlib.contextmanager
def naming_file(path: str) -> Iterator[None]:
    """Put the name of the file that was given in front of each fault that is found."""
    try:
        yield
    except InputError as error:
        name = "standard input" if path == "-" else path
        faults = (f"{name}: {fault}" for fault in str(error).splitlines())
        raise type(error)("\n".join(faults)) from None


def _cards(text: str) -> list[str]:
    return excluded_cards(name for name in text.split(",") if name.strip())
