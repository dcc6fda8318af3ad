"""``stockfinch uwi``: the engine, on standard input and output."""

import argparse

from stockfinch.uwi._server import serve_standard_streams
from stockfinch.uwi._stockfinch import StockfinchPlayer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Type uwi to begin and quit to leave. docs/protocol.md lists the commands."


def run(arguments: argparse.Namespace) -> int:
    serve_standard_streams(StockfinchPlayer())
    return 0
