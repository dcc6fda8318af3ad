"""``stockfinch tournament``: flags and a file become settings, and the arena does the rest."""

import argparse
from pathlib import Path

import joblib

from stockfinch.arena._folder import Folder
from stockfinch.arena._run import Run, run_tournament
from stockfinch.arena._settings import KEYS, read_settings, read_text
from stockfinch.arena._terminal import print_summary
from stockfinch.engine import InputError
from stockfinch.engine._fields import Field

_MAX_JOBS = 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bots", nargs="*", metavar="BOT")
    parser.add_argument("--format")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--goals")
    parser.add_argument("--exclude", action="append")
    parser.add_argument("--nodes", type=int)
    parser.add_argument("--turn-time", type=float)
    parser.add_argument("--clock", type=float)
    parser.add_argument("--increment", type=float)
    parser.add_argument("--sprt", type=float, nargs=2)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--out", required=True)


def run(arguments: argparse.Namespace) -> int:
    fields = {
        key: Field(getattr(arguments, key, None), f"--{key.replace('_', '-')}", InputError)
        for key in KEYS
    }
    folder = Folder(Path(read_text(fields["out"])))
    jobs = fields["jobs"].integer(1, _MAX_JOBS, default=joblib.cpu_count())
    plan = Run(folder, jobs, log=False, scheduler=None, seed_is_given=fields["seed"].given)
    summary = run_tournament(read_settings(fields), plan)
    print_summary(summary, folder.path)
    return 0 if summary.finished else 1
