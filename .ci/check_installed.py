"""Checks an installed Stockfinch from outside the checkout: it is whole, and plays a game."""

import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import stockfinch.engine

CHECKOUT = Path(__file__).resolve().parent.parent
INSTALLED = Path(stockfinch.engine.__file__).resolve().parent.parent
NOT_INSTALLED = {".pyx", ".pxd", ".h", ".tp", ".pyc", ".so", ".pyd"}


def missing_files() -> list[Path]:
    folders = [marker.parent for marker in CHECKOUT.glob("*/py.typed")]
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    wanted = [path.relative_to(CHECKOUT) for path in files if path.suffix not in NOT_INSTALLED]
    return [path for path in wanted if not (INSTALLED / path).exists()]


def play_a_pair_of_games(*rules: str) -> list[str]:
    """A shipped net plays a random bot, and each game's ending is returned."""
    command = shutil.which("stockfinch", path=sysconfig.get_path("scripts")) or "stockfinch"
    match = ["tournament", "stockfinch:nodes=8", "random", "--games", "2", "--out", "match"]
    with tempfile.TemporaryDirectory() as elsewhere:
        subprocess.run([command, *match, *rules], cwd=elsewhere, check=True, timeout=300)
        lines = Path(elsewhere, "match", "games.jsonl").read_text(encoding="utf-8").splitlines()
    records = [json.loads(line) for line in lines]
    return [r["ending"] for r in records if stockfinch.engine.Game.from_record(r).is_over]


if __name__ == "__main__":
    if INSTALLED.is_relative_to(CHECKOUT):
        sys.exit(f"Stockfinch was imported from the checkout: {INSTALLED}")
    if missing := missing_files():
        sys.exit(f"not installed: {', '.join(map(str, missing))}")
    for rules in ((), ("--expansions", "all")):
        if (endings := play_a_pair_of_games(*rules)) != ["normal", "normal"]:
            sys.exit(f"expected two finished games, but got {endings}")
