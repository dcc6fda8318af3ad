"""Picks the subcommand and turns errors into exit statuses.

Subcommand ``a-b`` lives in ``_a_b.py``, which has ``add_arguments(parser)`` and ``run(arguments)``.
Only the chosen one is imported, so the engine starts fast.
"""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from stockfinch.engine import InputError

_COMMANDS = {
    "serve": "play, analyze and review in the browser",
    "play": "play a game in the terminal",
    "analyze": "rank the moves of a position",
    "review": "grade every decision of a saved game",
    "uwi": "run the engine on standard input and output",
    "tournament": "run matches and tournaments between bots",
    "check-engine": "check that an engine speaks the protocol correctly",
    "bench": "print speed figures and the search signature",
    "train": "train a new net by self-play",
}
_BAD_INPUT = 2
_FAILURE = 1


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    arguments = _parser(words[0] if words else None).parse_args(words)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"stockfinch {words[0]}: {error}", file=sys.stderr)
        return _BAD_INPUT
    except BrokenPipeError:
        # The reader has left. Python flushes again at exit, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILURE
    except OSError as error:
        print(f"stockfinch {words[0]}: {error}", file=sys.stderr)
        return _FAILURE
    except KeyboardInterrupt:
        return _FAILURE
    return status


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="stockfinch", description="A Wingspan engine.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name == chosen:
            module = importlib.import_module(f"stockfinch.cli._{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
