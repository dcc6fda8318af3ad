"""``stockfinch train``: self-play training of a new net."""

import argparse
import importlib.util
import os
from pathlib import Path

from tqdm import tqdm

from stockfinch.cli._arguments import add_rules, ruleset_of, whole_number
from stockfinch.engine import InputError
from stockfinch.engine.internal import MAX_SEED
from stockfinch.training.internal import CURVE_NAME, NET_NAME, SHIPPED_GAMES, Run

_MAX_GAMES = 10**12
_MAX_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("training-run"),
        metavar="DIR",
        help="the run's folder; the same command resumes it (default: %(default)s)",
    )
    parser.add_argument(
        "--games",
        type=whole_number(1, _MAX_GAMES),
        default=SHIPPED_GAMES,
        help="games of self-play in all (default: %(default)s, as for the shipped net)",
    )
    parser.add_argument(
        "--jobs",
        type=whole_number(1, _MAX_JOBS),
        default=min(os.cpu_count() or 1, _MAX_JOBS),
        help="threads (default: one a core)",
    )
    parser.add_argument(
        "--seed", type=whole_number(0, MAX_SEED), default=1, help="default: %(default)s"
    )
    parser.add_argument(
        "--from",
        dest="start",
        type=Path,
        metavar="NET",
        help="start a new run from this net's weights (default: from nothing)",
    )
    add_rules(parser)


def run(arguments: argparse.Namespace) -> int:
    if importlib.util.find_spec("matplotlib") is None:
        raise InputError("the learning curve needs Matplotlib: pip install matplotlib")
    with Run(arguments.out, arguments.seed, ruleset_of(arguments), arguments.start) as training:
        training.save()  # so that a folder that cannot be written is refused before any work
        bar = tqdm(total=arguments.games, initial=training.games, unit=" games", smoothing=0.02)

        def show_progress() -> None:
            if training.mean_score is not None:
                bar.set_postfix_str(f"mean score {training.mean_score:.1f}", refresh=False)
            bar.update(training.games - bar.n)

        with bar:
            training.train(arguments.games, arguments.jobs, show_progress)
    print(f"net: {arguments.out / NET_NAME}")
    print(f"learning curve: {arguments.out / CURVE_NAME}")
    return 0
