"""Picks the subcommand and turns errors into exit statuses.

Subcommand ``a-b`` lives in ``_a_b.py``, or in the ``_command.py`` of a folder of its own, which has
``add_arguments(parser)`` and ``run(arguments)``. Only the chosen one is imported, so the engine
starts fast.
"""

import errno
import functools
import gc
import importlib
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import argparse

_COMMANDS = {
    "serve": "play, analyze and review in the browser",
    "play": "play a game in the terminal",
    "analyze": "rank the moves of a position",
    "review": "grade every decision of a saved game",
    "cards": "show what birds and bonus cards are worth",
    "puzzles": "practise on your own mistakes, or on the bot's games",
    "insights": "show where you lose points, across saved games",
    "uwi": "run the engine on standard input and output",
    "tournament": "run matches and tournaments between bots",
    "suite": "measure what bots lose per decision, on labelled positions",
    "check-engine": "check that an engine speaks the protocol correctly",
    "bench": "print speed figures and the search signature",
    "train": "train a new net by self-play",
}
_LIST_BOTS = ("play", "tournament", "suite")  # flags may stand between their bots
_HAVE_FOLDERS = ("play", "review")
_BAD_INPUT = 2
_FAILURE = 1


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] != ["uwi"]:  # an engine that nobody can hear is refused instead
        _stand_in_for_closed_streams()
    run = _parse_at_start(words) if argv is None else _parse(words)
    from stockfinch.engine import InputError

    try:
        status = run()
        sys.stdout.flush()
    except InputError as error:
        for fault in str(error).splitlines():
            print(f"stockfinch {words[0]}: {fault}", file=sys.stderr)
        return _BAD_INPUT
    except OSError as error:
        if _reader_has_left(error):
            # Python flushes again at exit, so give that somewhere to go.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            print(f"stockfinch {words[0]}: {error}", file=sys.stderr)
        return _FAILURE
    except KeyboardInterrupt:
        return _FAILURE
    return status


def _reader_has_left(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def _stand_in_for_closed_streams() -> None:
    """Python leaves a stream as None if it was closed at the start, as ``2>&-`` closes one."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            stream = open(os.devnull, mode, encoding="utf-8")  # noqa: PTH123, SIM115
            os.set_inheritable(stream.fileno(), True)  # worker processes need it too
            setattr(sys, name, stream)


def _parse_at_start(words: list[str]) -> Callable[[], int]:
    """What the imports make lasts as long as the process, so the collector need never walk it."""
    gc.disable()
    try:
        return _parse(words)
    finally:
        gc.freeze()
        gc.enable()


def _parse(words: list[str]) -> Callable[[], int]:
    if words == ["uwi"]:  # nothing to parse, and argparse is slow to import
        from stockfinch.cli._uwi import serve

        return serve
    import argparse

    if not words or words[0] not in _COMMANDS:
        _overview().parse_args(words[:1])  # exits with the help, the version or a refusal
    name, *rest = words
    summary = _COMMANDS[name].capitalize() + "."
    parser = argparse.ArgumentParser(prog=f"stockfinch {name}", description=summary)
    file = f"{name}._command" if name in _HAVE_FOLDERS else f"_{name.replace('-', '_')}"
    module = importlib.import_module(f"stockfinch.cli.{file}")
    module.add_arguments(parser)
    parse = parser.parse_intermixed_args if name in _LIST_BOTS else parser.parse_args
    return functools.partial(module.run, parse(rest))


def _overview() -> "argparse.ArgumentParser":
    import argparse
    from importlib.metadata import version

    parser = argparse.ArgumentParser(prog="stockfinch", description="A Wingspan engine.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('stockfinch')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
