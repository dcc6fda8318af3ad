"""``stockfinch uwi``: the engine, on standard input and output."""

import argparse

from stockfinch.uwi.server import StockfinchPlayer, serve_standard_streams


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Type uwi to begin and quit to leave. docs/protocol.md lists the commands."


def run(arguments: argparse.Namespace) -> int:
    serve_standard_streams(StockfinchPlayer())
    return 0
