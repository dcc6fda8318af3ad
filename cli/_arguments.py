"""Options that several subcommands share, so that each is spelled and refused the same way."""

import argparse
import contextlib
import math
import secrets
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from stockfinch.engine import PRESETS, InputError, Ruleset
from stockfinch.engine.internal import MAX_SEED, fold, goal_side_name, joined, names_in, quote

# Short enough to read out or type again.
_FRESH_SEEDS = 10**9
# A record has the first two, and the engine gives whatever it writes a version.
_KEYS_THAT_SETTLE_RULES = ("start", "moves", "version", "expansions", "nectar", "mat")


def add_goals(parser: argparse.ArgumentParser) -> None:
    """``--goals``: ``green``, ``blue``, or None if it was not given."""
    parser.add_argument(
        "--goals",
        type=checked(goal_side_name),
        metavar="green|blue",
        help="the side of the goal board: green ranks the players (default), blue pays per item",
    )


def add_rules(parser: argparse._ActionsContainer, *, of_file: bool = False) -> None:
    """``--expansions``, ``--no-nectar`` and ``--mat``, which ``ruleset_of`` reads."""
    default = "what the file says" if of_file else "the base game alone"
    parser.add_argument(
        "--expansions",
        action="append",
        metavar="NAME,...",
        help=f"any of european, oceania and asia, or all (default: {default})",
    )
    parser.add_argument(
        "--no-nectar",
        dest="nectar",
        action="store_const",
        const=False,
        help="play Oceania without nectar, and without the birds that need it",
    )
    parser.add_argument(
        "--mat", metavar="base|oceania", help="the player mat (default: oceania with nectar)"
    )


def ruleset_of(arguments: argparse.Namespace) -> Ruleset:
    return Ruleset.of(",".join(arguments.expansions or ()), arguments.nectar, arguments.mat)


def with_rules(arguments: argparse.Namespace, document: Mapping[str, Any]) -> Mapping[str, Any]:
    """A position written by hand takes its rules from the flags, if it names none itself."""
    is_settled = any(fold(key) in _KEYS_THAT_SETTLE_RULES for key in document)
    return document if is_settled else {**document, **ruleset_of(arguments).settings}


def check_rules(arguments: argparse.Namespace, ruleset: Ruleset) -> None:
    """Refuse a flag that contradicts the rules of a game that exists already."""
    asked = Ruleset.of(",".join(arguments.expansions or ()), False, arguments.mat)
    contradicts = {
        "--expansions": arguments.expansions and asked.expansions != ruleset.expansions,
        "--no-nectar": arguments.nectar is False and ruleset.nectar,
        "--mat": arguments.mat and asked.mat != ruleset.mat,
    }
    if flag := next(filter(contradicts.get, contradicts), None):
        rules = rules_text(ruleset)
        raise InputError(f"{flag} does not fit this game, which is {rules}; leave the flag out")


def rules_text(ruleset: Ruleset) -> str:
    """``the base game with European and Asia``, and the nectar and mat where they are in doubt."""
    names = joined(name.title() for name in ruleset.expansions)
    parts = [f"the base game with {names}" if names else "the base game"]
    if "oceania" in ruleset.expansions:
        parts.append("with nectar" if ruleset.nectar else "without nectar")
    if "oceania" in (*ruleset.expansions, ruleset.mat):
        parts.append(f"on the {'Oceania' if ruleset.mat == 'oceania' else 'base'} mat")
    return ", ".join(parts)


def add_exclude(parser: argparse.ArgumentParser) -> None:
    """``--exclude``: names as they were typed, since what they mean depends on the ruleset."""
    parser.add_argument(
        "--exclude",
        type=_names,
        action="extend",
        default=[],
        metavar="NAME,...",
        help=f"birds or bonus cards to leave out, or the presets {joined(PRESETS)}; "
        "with an expansion, also base-birds",
    )


def excluded_of(arguments: argparse.Namespace, ruleset: Ruleset) -> list[str]:
    """The printed names of the cards in ``--exclude``, with presets spelled out."""
    try:
        return names_in(ruleset).excluded(arguments.exclude)
    except InputError as error:
        raise type(error)(f"--exclude: {error}") from None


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


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]
