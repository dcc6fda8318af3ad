"""Compares this build with the first release, in all that is too big or too slow for CI.

``make compare-release`` builds that release and runs this.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from fingerprint import played_game

from stockfinch.search.internal import load_net

FINGERPRINT = Path(__file__).with_name("fingerprint.py")
FIND_NET = """
from importlib.resources import files
print(files("stockfinch.search") / "data" / "default.net")
"""
# Reads a position or a record from each line, and writes it again.
REWRITE = """
import json, sys
from stockfinch.engine import Game
for document in map(json.loads, sys.stdin):
    game = Game.from_document(document)
    print(json.dumps(game.record() if "moves" in document else game.position()))
"""


def output(python, *arguments, given=None):
    command = [str(word) for word in (python, *arguments)]
    with tempfile.TemporaryDirectory() as elsewhere:
        done = subprocess.run(command, input=given, capture_output=True, text=True, cwd=elsewhere)
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return done.stdout


def stockfinch(python, *arguments, given=None):
    return output(python, "-m", "stockfinch.cli", *arguments, given=given)


def game_differences(release, games):
    net = output(release, "-c", FIND_NET).strip()
    theirs, ours = (
        json.loads(output(python, FINGERPRINT, games, net)) for python in (release, sys.executable)
    )
    yield from (part for part in theirs if part != "games" and theirs[part] != ours[part])
    for number, (their, our) in enumerate(zip(theirs["games"], ours["games"], strict=True)):
        yield from (f"game {number}'s {part}" for part in their if their[part] != our[part])


def file_differences(release, games):
    """Both builds write the same files, so if both read these, each reads the other's."""
    documents = []
    for number in range(games):
        game = played_game(number)
        middle = game.truncated(random.Random(number).randrange(len(game.moves)))
        documents += [game.record(), middle.record(1), middle.position(), middle.position(2)]
    lines = [json.dumps(document) for document in documents]
    for name, python in (("the release", release), ("this build", sys.executable)):
        rewritten = output(python, "-c", REWRITE, given="\n".join(lines)).splitlines()
        for number, (line, again) in enumerate(zip(lines, rewritten, strict=True)):
            if line != again:
                yield f"game {number // 4}'s files, as {name} reads them"


def checkpoint_differences(release):
    """This build makes the release's net from its checkpoint, and can go on from there."""
    with tempfile.TemporaryDirectory() as folder:
        theirs, ours = Path(folder, "theirs"), Path(folder, "ours")
        stockfinch(release, "train", "--out", theirs, "--games", 64, "--jobs", 1)
        shutil.copytree(theirs, ours, ignore=shutil.ignore_patterns("*.net"))
        stockfinch(sys.executable, "train", "--out", ours, "--games", 64)
        their, our = (load_net(out / "stockfinch.net").arrays() for out in (theirs, ours))
        yield from (
            f"the net's {name}" for name in their if their[name] and their[name] != our[name]
        )
        stockfinch(sys.executable, "train", "--out", ours, "--games", 128)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a Python in which the release is installed")
    parser.add_argument("--games", type=int, default=4000)
    given = parser.parse_args()
    release = given.release.absolute()
    differences = [
        *game_differences(release, given.games),
        *file_differences(release, given.games // 4),
        *checkpoint_differences(release),
    ]
    if differences:
        sys.exit(f"{len(differences)} things differ, first {', '.join(differences[:10])}")
    print(f"{given.games:,} games, their files and a checkpoint are as in the release")


if __name__ == "__main__":
    main()
