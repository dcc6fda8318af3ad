"""``stockfinch check-engine``: protocol conformance checks for anyone's engine."""

import argparse
import os
import sys
from collections import Counter

from stockfinch.cli._arguments import seconds
from stockfinch.uwi.internal import CHECKS, GRACE_SECONDS, Verdict, check_engine

_NAME_WIDTH = max(len(check.name) for check in CHECKS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _add_options(parser)
    parser.add_argument("command", metavar="COMMAND", help='such as "node my_bot.js"')
    parser.add_argument(
        "words", nargs=argparse.REMAINDER, metavar="...", help="its arguments, if it is not quoted"
    ).required = False


def run(arguments: argparse.Namespace) -> int:
    command = arguments.command.removeprefix("cmd:")
    if " " in command and not os.path.isfile(command):  # noqa: PTH113 (it never raises)
        # The command was quoted whole, so what follows it is not the engine's.
        options = argparse.ArgumentParser(prog="stockfinch check-engine")
        _add_options(options)
        options.parse_args(arguments.words, arguments)
    elif arguments.words:
        command = [command, *arguments.words]

    log = (lambda line: print(line, file=sys.stderr)) if arguments.log else None
    verdicts = []
    for verdict in check_engine(command, arguments.timeout, log, arguments.grace):
        verdicts.append(verdict)
        print(_row(verdict), flush=True)
    for verdict in verdicts:
        if verdict.status == "fail":
            print(f"\n{_explanation(verdict)}")
    counts = Counter(verdict.status for verdict in verdicts)
    print(f"\n{counts['pass']} passed, {counts['fail']} failed, {counts['skip']} skipped")
    return 1 if counts["fail"] else 0


def _add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=5.0,
        metavar="SECONDS",
        help="how long to wait for a reply that has no time limit (default: 5)",
    )
    parser.add_argument(
        "--grace",
        type=seconds,
        default=GRACE_SECONDS,
        metavar="SECONDS",
        help="how late a timed reply may be (default: %(default)s)",
    )
    parser.add_argument("--log", action="store_true", help="copy the conversation to stderr")


def _row(verdict: Verdict) -> str:
    if verdict.status == "fail":
        return f"FAIL  {verdict.check.name}"
    return f"{verdict.status}  {verdict.check.name:{_NAME_WIDTH}}  {verdict.detail}".rstrip()


def _explanation(verdict: Verdict) -> str:
    heading = f"{verdict.check.name}: {verdict.detail}"
    return "\n  ".join([heading, *verdict.transcript, f"Hint: {verdict.check.hint}"])
