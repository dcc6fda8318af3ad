"""``stockfinch suite``: what bots lose on labelled positions, and the run that labels them."""

import argparse
import contextlib
import dataclasses
import json
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import joblib
from rich.table import Table
from tqdm import tqdm

from stockfinch.arena.internal import Estimate
from stockfinch.arena.suite import (
    LEAST_WORLDS,
    MAX_POSITIONS,
    MAX_WORLDS,
    SHIPPED,
    WORLDS,
    BotResult,
    Figures,
    Part,
    ask_bots,
    label_suite,
    read_suite,
    summarize,
)
from stockfinch.bots import BotError
from stockfinch.cli._arguments import add_rules, add_seed, ruleset_of, seconds, whole_number
from stockfinch.cli._screen import Screen
from stockfinch.engine import InputError
from stockfinch.engine.internal import joined
from stockfinch.search import Limit
from stockfinch.search.internal import MAX_NODES

_NODES = 100
_POSITIONS_TO_LABEL = 1000
_MAX_JOBS = 256
_PIPED_REDRAW_SECONDS = 10
_MEASURING_FLAGS = ("nodes", "turn_time", "part", "breakdown", "json")
_LABELLING_FLAGS = ("seats", "expansions", "nectar", "mat", "net", "worlds")
_EXAMPLES = """\
examples:
  stockfinch suite greedy
  stockfinch suite "cmd:./old" "cmd:./new" --turn-time 0.05 --part base-2
  stockfinch suite --label --file mine.jsonl.gz --expansions european --seats 3"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s BOT... [options]\n       %(prog)s --label --file FILE [options]"
    parser.epilog, parser.formatter_class = _EXAMPLES, argparse.RawDescriptionHelpFormatter
    add = parser.add_argument
    add("bots", nargs="*", metavar="BOT", help="random, greedy, ismcts, stockfinch or cmd:COMMAND")
    add("--file", type=Path, help="the suite to use or to make (default: the shipped one)")
    add(
        "--positions",
        type=whole_number(1, MAX_POSITIONS),
        metavar="N",
        help=f"about this many (default: all; {_POSITIONS_TO_LABEL} with --label)",
    )
    add("--jobs", type=whole_number(1, _MAX_JOBS), metavar="N", help="default: one for each core")
    add_seed(parser, "of the bots, or with --label of the games (default: 0)", default=0)

    add = parser.add_argument_group("measuring bots").add_argument
    add(
        "--nodes",
        type=whole_number(1, MAX_NODES),
        metavar="N",
        help=f"simulations for each position (default: {_NODES}, unless a time is given)",
    )
    add("--turn-time", type=seconds, metavar="SECONDS", help="the clock for each position's turn")
    add("--part", action="append", metavar="NAME,...", help="such as base-2, all-2 or base-4")
    add("--breakdown", action="store_true", default=None, help="also show each part and round")
    add("--json", action="store_true", default=None, help="print JSON")

    labelling = parser.add_argument_group("labelling positions")
    add = labelling.add_argument
    add("--label", action="store_true", help="add a part to --file; the same command resumes")
    add("--seats", type=whole_number(2, 5), metavar="N", help="default: 2")
    add_rules(labelling)
    add("--net", type=Path, help="the net that plays (default: the shipped one)")
    add(
        "--worlds",
        type=whole_number(LEAST_WORLDS, MAX_WORLDS),
        metavar="N",
        help=f"the most rollouts that value one move (default: {WORLDS})",
    )


def run(arguments: argparse.Namespace) -> int:
    # A polite kill is treated as Ctrl-C is, so that engines are closed and labels saved.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        (_label if arguments.label else _measure)(arguments)
    except BotError as error:
        print(f"stockfinch suite: {error}", *error.last_lines, sep="\n  ", file=sys.stderr)
        return 1
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 0


def _label(arguments: argparse.Namespace) -> None:
    if unwanted := "bots" if arguments.bots else _first_given(arguments, _MEASURING_FLAGS):
        raise InputError(f"--label measures no bot; leave out the {unwanted}")
    if arguments.file is None:
        raise InputError("--label needs --file FILE, to keep the labels in")
    part = Part(ruleset_of(arguments), arguments.seats or 2)
    positions = arguments.positions or _POSITIONS_TO_LABEL
    try:
        with _progress(positions) as show_progress:
            suite = label_suite(
                arguments.file,
                part,
                positions,
                net=arguments.net,
                seed=arguments.seed,
                worlds=arguments.worlds or WORLDS,
                jobs=arguments.jobs or joblib.cpu_count(),
                on_progress=show_progress,
            )
    except KeyboardInterrupt:
        print("Stopped. The same command resumes.", file=sys.stderr)
        raise
    sizes = (f"{suite.only([part.name]).size:,} positions of {part.name}" for part in suite.parts)
    Screen().show_unwrapped(f"{arguments.file} has {joined(sizes)}.")


def _measure(arguments: argparse.Namespace) -> None:
    if flag := _first_given(arguments, _LABELLING_FLAGS):
        remedy = {
            "--net": "give a bot its net as in greedy:net=FILE",
            "--worlds": "set a bot's effort with --nodes",
        }.get(flag, "choose among the suite's rules with --part")
        raise InputError(f"{flag} needs --label; {remedy}")
    if not arguments.bots:
        raise InputError("name a bot, as in: stockfinch suite greedy")
    suite = read_suite(arguments.file or SHIPPED)
    if arguments.part:
        suite = suite.only([name.strip() for name in ",".join(arguments.part).lower().split(",")])
    if arguments.positions:
        suite = suite.cut_to(arguments.positions)
    time = arguments.turn_time
    nodes = arguments.nodes or (None if time else _NODES)
    with _progress(suite.size) as show_progress:
        answered = ask_bots(
            suite,
            arguments.bots,
            Limit(nodes=nodes, time=time, turns_to_go=1 if time else None),
            seed=arguments.seed,
            jobs=arguments.jobs or joblib.cpu_count(only_physical_cores=bool(time)),
            on_progress=show_progress,
        )
    results = summarize(arguments.bots, answered)
    if arguments.json:
        settings = {"positions": suite.size, "nodes": nodes, "turn_time": time}
        bots = [dataclasses.asdict(result) | {"skipped": result.skipped} for result in results]
        print(json.dumps({**settings, "seed": arguments.seed, "bots": bots}, indent=1))
    else:
        limits = [f"{nodes:,} node{'s' * (nodes > 1)}"] if nodes else []
        limits += [f"{time:g} s a turn"] if time else []
        heading = f"{suite.size:,} model-labelled positions, {joined(limits)}."
        _show(heading, results, arguments.breakdown)


def _first_given(arguments: argparse.Namespace, keys: Sequence[str]) -> str | None:
    key = next((key for key in keys if getattr(arguments, key) is not None), None)
    return key and "--" + key.replace("nectar", "no-nectar").replace("_", "-")


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    """The bar appears with the first count: input has been accepted, and a run may be resuming."""
    bars: list[tqdm[Any]] = []
    pause = 0.1 if sys.stderr.isatty() else _PIPED_REDRAW_SECONDS

    def show(done: int) -> None:
        if not bars:
            bars.append(tqdm(total=total, initial=done, unit=" positions", mininterval=pause))
        bars[0].total = max(total, done)
        bars[0].update(done - bars[0].n)

    try:
        yield show
    finally:
        for bar in bars:
            bar.close()


def _show(heading: str, results: Sequence[BotResult], has_breakdown: bool) -> None:
    has_gaps = len(results) > 1
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, header_style="heading")
    table.add_column("Bot", overflow="fold")
    for column in ("Positions", "Loss", *["Gap to first"] * has_gaps, "ms"):
        table.add_column(column, justify="right", no_wrap=True)

    def add_row(label: str, figures: Figures) -> None:
        gap = [_cell(figures.gap, "+")] * has_gaps
        time = "-" if figures.seconds is None else f"{1000 * figures.seconds:.1f}"
        table.add_row(label, f"{figures.positions:,}", _cell(figures.loss), *gap, time)

    for result in results:
        add_row(result.name, result.overall)
        if has_breakdown:
            for part, figures in result.parts.items():
                add_row(f"  {part}", figures)
            for number, figures in enumerate(result.rounds, start=1):
                add_row(f"  round {number}", figures)
    screen = Screen()
    screen.show(
        heading, "Points lost per decision, with 95% intervals. Lower is better.", "", table
    )
    for result in results:
        if result.skipped:
            note = f"{result.name} plays only the base game, and skipped {joined(result.skipped)}."
            screen.show("", note)


def _cell(estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return "-"
    reach = "" if estimate.high is None else f" ±{estimate.high - estimate.value:.3f}"
    return f"{estimate.value:{sign}z.3f}{reach}"
