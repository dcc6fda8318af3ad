"""The match's command line."""

import argparse
import math
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

_CHECKOUT_ENGINE = Path(__file__).resolve().parents[2] / ".venv" / "bin" / "stockfinch"
_TURN_SECONDS = 0.25
_MOST_GAMES = 1_000_000
_MOST_JOBS = 256


@dataclass(frozen=True)
class Settings:
    """What must stay the same for games to belong to one match."""

    command: tuple[str, ...]
    options: tuple[tuple[str, str], ...]
    seed: int
    turn_time: float | None
    nodes: int | None


def parse_arguments(words: Sequence[str] | None = None) -> tuple[Settings, argparse.Namespace]:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.rival_match",
        description="Play a UWI engine against wingspan-rl's release net, under its referee.",
    )
    add = parser.add_argument
    add("--engine", metavar="COMMAND", help="the engine to seat (default: stockfinch uwi)")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="a UWI option")
    add("--games", type=int, default=100, help="an even number: two for each deal (default: 100)")
    add("--seed", type=int, default=1, help="of the first deal; the rest count up (default: 1)")
    limit = parser.add_mutually_exclusive_group().add_argument
    limit("--turn-time", type=float, metavar="SECONDS", help=f"a turn (default: {_TURN_SECONDS})")
    limit("--nodes", type=int, help="simulations a decision; 1 is the net alone")
    add("--jobs", type=int, default=1, help="games at a time (default: 1)")
    add("--out", type=Path, metavar="FILE", help="log games here, and resume from it")
    add("--check", action="store_true", help="replay each of the engine's turns under its rules")
    given = parser.parse_args(words)

    if given.games % 2 or not 2 <= given.games <= _MOST_GAMES:
        parser.error(f"--games must be an even number from 2 to {_MOST_GAMES}")
    if not 1 <= given.jobs <= _MOST_JOBS:
        parser.error(f"--jobs must be from 1 to {_MOST_JOBS}")
    if given.seed < 0:
        parser.error("--seed must be 0 or more")
    if given.nodes is not None and given.nodes < 1:
        parser.error("--nodes must be 1 or more")
    if given.turn_time is not None and not 0 < given.turn_time < math.inf:
        parser.error("--turn-time must be a number of seconds above 0")
    options = []
    for option in given.option:
        name, _, value = option.partition("=")
        if not (name and value and option.isprintable()):
            parser.error(f"--option needs NAME=VALUE, not {option!r}")
        options.append((name, value))
    try:
        command = stockfinch_command() if given.engine is None else shlex.split(given.engine)
    except ValueError as error:
        parser.error(f"--engine: {error}")
    if not command:
        parser.error("--engine is empty")
    turn_time = None if given.nodes else given.turn_time or _TURN_SECONDS
    return Settings(tuple(command), tuple(options), given.seed, turn_time, given.nodes), given


def stockfinch_command() -> list[str]:
    """The checkout's own engine if it is built, since the rival's environment has none."""
    return [shutil.which(_CHECKOUT_ENGINE) or "stockfinch", "uwi"]
