"""``stockfinch bench``: speed figures and the search signature."""

import argparse
import json

from stockfinch.cli._arguments import whole_number
from stockfinch.search.internal import MAX_THREADS, run_bench


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--threads",
        type=whole_number(1, MAX_THREADS),
        default=1,
        metavar="N",
        help="also compare N threads with one",
    )


def run(arguments: argparse.Namespace) -> int:
    figures = run_bench(arguments.threads)
    if arguments.json:
        print(json.dumps(figures))
        return 0
    gain = float(figures["evaluations_per_second"]) / float(figures["float_evaluations_per_second"])
    rows = {
        "random 2-player games": f"{figures['random_games_per_second']:,} a second",
        "ismcts playouts": f"{figures['ismcts_nodes_per_second']:,} a second",
        "search nodes": f"{figures['nodes_per_second']:,} a second",
        "net evaluations in it": f"{figures['evaluations_per_second']:,} a second, "
        f"with the {figures['kernel']} kernel",
        "untuned float net": f"{figures['float_evaluations_per_second']:,} a second; "
        f"the search's is {gain:.1f} times as fast",
    }
    if "threads" in figures:
        rows[f"{figures['threads']} threads"] = (
            f"{figures['threads_speedup']} times the nodes of one"
        )
    rows["signature"] = str(figures["signature"])
    for label, text in rows.items():
        print(f"{label:<24}{text}")
    return 0
