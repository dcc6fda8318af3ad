"""``stockfinch tournament``: flags and a file become settings, and the arena does the rest."""

import argparse
import dataclasses
import io
import os
import signal
import sys
from pathlib import Path

import joblib

from stockfinch.arena.internal import (
    FORMATS,
    KEYS,
    LIMIT_KEYS,
    MAX_BOTS,
    SPRT_KEYS,
    Books,
    Folder,
    Run,
    choose_folder,
    read_entrant,
    read_fields,
    read_settings,
    read_text,
    rerun,
    run_tournament,
)
from stockfinch.cli._arguments import add_exclude, add_goals, add_rules, add_seed
from stockfinch.engine import InputError, Ruleset
from stockfinch.engine.internal import Field, expand_home, quote

_MAX_JOBS = 1024
_DEFAULT_PARENT = Path("results")
_EXAMPLES = """\
examples:
  stockfinch tournament greedy ismcts:nodes=100 --games 200
  stockfinch tournament "cmd:./new" "cmd:./old" --turn-time 0.1 --sprt 0 20 --out new-vs-old
  stockfinch tournament stockfinch greedy --seats 4 --nodes 200
  stockfinch tournament stockfinch greedy --expansions all --nodes 200
  stockfinch tournament --config league.toml"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s BOT BOT... [options]"
    parser.epilog, parser.formatter_class = _EXAMPLES, argparse.RawDescriptionHelpFormatter
    add = parser.add_argument
    add("bots", nargs="*", metavar="BOT", help="random, greedy, ismcts, stockfinch or cmd:COMMAND")
    add("--config", type=Path, metavar="FILE", help="in TOML or JSON; flags override its settings")
    for flag, value, text in [
        ("--name", "NAME", "what to call the Nth bot"),
        ("--option", "KEY=VALUE", "a UWI option for the Nth bot"),
    ]:
        add(flag, nargs=2, action="append", default=[], metavar=("N", value), help=text)
    add_rules(parser)
    add_goals(parser)
    add_exclude(parser)
    add_seed(parser, "the source of all deals (default: a fresh one)")

    add = parser.add_argument_group("format").add_argument
    add("--format", metavar="|".join(FORMATS), help="default: match, if the bots fit one table")
    add("--seats", type=int, metavar="N", help="2 to 5; the last bot fills a match's spare seats")
    add("--games", type=int, metavar="N", help="in all (default: about 100)")
    add("--starts", metavar="FILE", help="positions to start from, each played from every seat")
    add("--sprt", type=float, nargs=2, metavar=("ELO0", "ELO1"), help="stop once one is accepted")
    add("--sprt-margin", type=float, nargs=2, metavar=("M0", "M1"), help="the same, in points")
    add("--alpha", type=float, metavar="P", help="the SPRT's chance of a false gain (0.05)")
    add("--beta", type=float, metavar="P", help="the SPRT's chance of a missed gain (0.05)")

    add = parser.add_argument_group("limits").add_argument
    add("--nodes", type=int, metavar="N", help="simulations for each decision")
    add("--turn-time", type=float, metavar="SECONDS", help="for each turn")
    add("--clock", type=float, metavar="SECONDS", help="for the whole game")
    add("--increment", type=float, metavar="SECONDS", help="added to the clock each turn")
    add("--grace", type=float, metavar="SECONDS", help="how late a reply on a clock may be (0.1)")
    add("--timeout", type=float, metavar="SECONDS", help="for a reply that has no clock (30)")

    add = parser.add_argument_group("running").add_argument
    add("--out", metavar="DIR", help="where the games go, and resume from (default: results/N)")
    add("--jobs", type=int, metavar="N", help="games at a time (default: one for each core)")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    add("--log", action="store_true", default=None, help="keep protocol transcripts in DIR/logs")
    add("--report", action="store_true", help="play nothing; redo the outputs of --out DIR")
    add("--rerun", type=int, metavar="GAME", help="show one game of --out DIR played again")


def run(arguments: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # its encoding may lack a letter of a bot's name
    fields = _read_fields(arguments)
    out = _folder(fields["out"]) if fields["out"].given else None
    # A polite kill is treated as Ctrl-C is, so that engines are closed and the outputs written.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if not arguments.report and arguments.rerun is None:
            return _play(fields, out)
        if out is None:
            raise InputError("name the tournament's folder with --out DIR")
        if arguments.rerun is not None:
            return 0 if rerun(out, arguments.rerun) else 1
        return 0 if Books(out.settings(), out).publish() else 1
    finally:
        signal.signal(signal.SIGTERM, previous)


def _folder(field: Field) -> Folder:
    return Folder(_expanded(read_text(field)))


def _expanded(path: str) -> Path:
    return Path(expand_home(path))


def _play(fields: dict[str, Field], out: Folder | None) -> int:
    settings = read_settings(_with_kept_starts(fields, out) if out else fields)
    cores = joblib.cpu_count(only_physical_cores=bool(settings.turn_time or settings.clock))
    plan = Run(
        jobs=min(fields["jobs"].integer(1, _MAX_JOBS, default=cores), max(1, settings.games)),
        scheduler=read_text(fields["scheduler"]) if fields["scheduler"].given else None,
        log=fields["log"].boolean(),
        seed_is_given=fields["seed"].given,
    )
    if plan.jobs > cores and (settings.turn_time or settings.clock) and not plan.scheduler:
        print(
            f"With {plan.jobs} jobs on {cores} cores, bots may lose on time; see --grace.",
            file=sys.stderr,
        )
    folder = out or choose_folder(_DEFAULT_PARENT, settings, plan)
    return 0 if run_tournament(settings, folder, plan) else 1


def _with_kept_starts(fields: dict[str, Field], out: Folder) -> dict[str, Field]:
    """A folder goes on with its own start positions, even if their file is gone."""
    path = fields["starts"].value
    is_gone = isinstance(path, str) and path != "-" and not os.path.exists(_expanded(path))  # noqa: PTH110
    if (is_gone or path is None) and (kept := out.starts()).given:
        if is_gone:
            print(f"There is no {quote(path)}, so the folder's own starts stand.", file=sys.stderr)
        return fields | {"starts": kept}
    return fields


def _read_fields(arguments: argparse.Namespace) -> dict[str, Field]:
    """Each setting from its flag, or else from the file."""
    typed = vars(arguments) | {key: getattr(arguments, key) or None for key in ("bots", "exclude")}
    if arguments.expansions:
        typed["expansions"] = ",".join(arguments.expansions)
        if {bot.lower() for bot in arguments.bots} & {*Ruleset.of("all").expansions}:
            raise InputError("--expansions: join the names with commas, as in european,oceania")
    config = arguments.config
    if not config and len(arguments.bots) == 1 and arguments.bots[0].lower().endswith(".toml"):
        config, typed["bots"] = Path(arguments.bots[0]), None
    fields = {key: Field(typed.get(key), f"--{key.replace('_', '-')}", InputError) for key in KEYS}
    fields["bots"] = Field(typed["bots"], "bots", InputError)
    if config:
        # One kind of limit or of SPRT on the command line replaces any other in the file.
        kept = [*LIMIT_KEYS] if any(fields[key].given for key in LIMIT_KEYS[:-1]) else []
        kept += SPRT_KEYS if any(fields[key].given for key in SPRT_KEYS) else ()
        for key, field in read_fields(config).items():
            if field.given and not fields[key].given and key not in kept:
                fields[key] = field
    fields["bots"] = _with_names_and_options(fields["bots"], arguments)
    return fields


def _with_names_and_options(field: Field, arguments: argparse.Namespace) -> Field:
    bots = [dataclasses.asdict(read_entrant(item)) for item in field.items(MAX_BOTS)]
    by_number = {str(number): bot for number, bot in enumerate(bots, start=1)}
    for flag, settings in (("--name", arguments.name), ("--option", arguments.option)):
        for number, text in settings:
            if number not in by_number:
                cause = f"expected a bot's number, from 1 to {len(bots)}, not {quote(number)}"
                raise InputError(f"{flag}: {cause}")
            key, equals, value = text.partition("=")
            if flag == "--name":
                by_number[number]["name"] = read_text(Field(text, flag, InputError))
            elif equals and key.strip():
                by_number[number]["options"][key.strip()] = value.strip()
            else:
                raise InputError(f"{flag}: expected KEY=VALUE, not {quote(text)}")
    return dataclasses.replace(field, value=bots)
