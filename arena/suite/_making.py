"""Makes a suite: the net plays itself, and some of each game's choices of action are labelled."""

import dataclasses
import functools
import math
import random
import time
import zlib
from collections.abc import Callable
from multiprocessing.pool import ThreadPool
from pathlib import Path

from stockfinch.arena.suite._file import MAX_POSITIONS, encode, read_with_content
from stockfinch.arena.suite._labels import losses_of
from stockfinch.arena.suite._suite import LabelledGame, Part, Suite
from stockfinch.engine import Game, InputError
from stockfinch.engine.internal import MAX_SEED, OwnedFile
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import load_net, shipped_net

POSITIONS_A_GAME = 10
WORLDS = 120

_SAVE_SECONDS = 10.0


def label_suite(
    path: Path,
    part: Part,
    positions: int,
    *,
    net: Path | None = None,
    seed: int = 0,
    worlds: int = WORLDS,
    jobs: int = 1,
    on_progress: Callable[[int], None] = lambda done: None,
) -> Suite:
    """Bring one part of a file up to so many positions, in whole games.

    It is saved as it goes and on Ctrl-C. The result does not depend on ``jobs`` or on any break.
    """
    net = net or shipped_net(part.ruleset)
    load_net(net)  # a bad one is refused before the file is touched
    checksum = zlib.crc32(net.read_bytes())
    with OwnedFile(path) as file:
        suite = saved = _resumed(file, Suite(seed, worlds), part, checksum)
        done, saved_at = len(suite.games_of(part)), -math.inf
        numbers = range(done + 1, math.ceil(positions / POSITIONS_A_GAME) + 1)
        if suite.size + len(numbers) * POSITIONS_A_GAME > MAX_POSITIONS:
            raise InputError(f"{path}: a suite cannot grow beyond {MAX_POSITIONS:,} positions")
        on_progress(done * POSITIONS_A_GAME)
        label = functools.partial(_labelled_game, suite, part, net, checksum)
        try:
            with ThreadPool(jobs) as pool:
                for game in pool.imap(label, numbers):
                    suite = dataclasses.replace(suite, games=(*suite.games, game))
                    if time.monotonic() > saved_at + _SAVE_SECONDS:
                        file.write(encode(suite))
                        saved, saved_at = suite, time.monotonic()
                    on_progress(game.number * POSITIONS_A_GAME)
        finally:
            if suite is not saved:
                file.write(encode(suite))
    return suite


def _labelled_game(suite: Suite, part: Part, net: Path, checksum: int, number: int) -> LabelledGame:
    # Hashed from words of their own, these seeds are unrelated to a search's or a trainer's.
    chooser = random.Random(f"suite {suite.seed} {part.name} {number}")
    seed, weights = chooser.randint(0, MAX_SEED), load_net(net)
    moves, turns = _self_play(part.deal(seed), net)
    plies = sorted(chooser.sample(list(turns), POSITIONS_A_GAME))
    labels = {
        ply: losses_of(turns[ply], weights, chooser.getrandbits(64), suite.worlds) for ply in plies
    }
    return LabelledGame(part, number, seed, checksum, " ".join(moves[: plies[-1]]), labels)


def _self_play(game: Game, net: Path) -> tuple[list[str], dict[int, Game]]:
    """A game's decisions, and by ply the mover's view as each turn begins."""
    searcher, moves, turns = Searcher(net=net), list[str](), {}
    while task := game.task:
        if task.name == "action":
            turns[len(moves)] = game.view(task.seat)
        moves.append(searcher.search(game, Limit(nodes=1)).best)
        game.push(moves[-1])
    return moves, turns


def _resumed(file: OwnedFile, new: Suite, part: Part, net: int) -> Suite:
    path = file.path
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return new
    suite, content = read_with_content(path)
    differences = {
        f"--seed {suite.seed}": suite.seed != new.seed,
        f"--worlds {suite.worlds}": suite.worlds != new.worlds,
        "another net": any(game.net != net for game in suite.games_of(part)),
    }
    for setting, differs in differences.items():
        if differs:
            raise InputError(f"{path}: was labelled with {setting}; use that, or another file")
    file.adopt(content)
    return suite
