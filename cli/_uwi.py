"""``stockfinch uwi``: the engine, on standard input and output."""

import sys
from typing import TYPE_CHECKING

from stockfinch.uwi.server import StockfinchPlayer, serve_standard_streams

if TYPE_CHECKING:
    import argparse


def add_arguments(parser: "argparse.ArgumentParser") -> None:
    parser.epilog = "Type uwi to begin and quit to leave. docs/protocol.md lists the commands."


def run(arguments: "argparse.Namespace") -> int:
    return serve()


def serve() -> int:
    if sys.platform == "win32":
        import signal

        # There Ctrl-C cannot interrupt the wait for a command, and an engine has nothing to save.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    serve_standard_streams(StockfinchPlayer())
    return 0
