"""Measures what getting each card changes, on paired games.

A position is the start of a turn in a game of the net against itself. Its seat is handed each card
of the decks in turn, and each such game is played on with the same luck. A card's gain is its
margin less the mean of its deck, which is exactly what a blind draw would have given.
"""

import random
import statistics
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from stockfinch.coach._self_play import SelfPlay, decks
from stockfinch.coach.cards._files import own_file, read_tallies
from stockfinch.coach.cards._tallies import PILES, Tallies
from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.engine.internal import CARD_NAMES, ROUNDS, Board, board_of, own_folder
from stockfinch.search.internal import Net, load_net, shipped_net

HORIZON = 10
POSITIONS = 2000

_SAVE_SECONDS = 10.0


def measure_cards(
    ruleset: Ruleset,
    positions: int = POSITIONS,
    *,
    path: Path | None = None,
    net: Path | None = None,
    seed: int = 1,
    horizon: int = HORIZON,
    jobs: int = 1,
    on_progress: Callable[[int], None] = lambda done: None,
) -> Path:
    """Bring a file, by default the user's own for these rules, up to so many positions.

    It is saved as it goes and on Ctrl-C. The result does not depend on ``jobs`` or on any break.
    """
    path = path or own_file(ruleset)
    net = net or shipped_net(ruleset)
    weights, start = load_net(net), board_of(_new_game(ruleset))
    tallies = Tallies(ruleset, zlib.crc32(net.read_bytes()), seed, horizon)
    with own_folder(path, "measurement") as file, ThreadPoolExecutor(jobs) as pool:
        if path.exists() and (not path.is_file() or path.stat().st_size):
            tallies, content = _resumed(path, tallies)
            file.adopt(content)
        on_progress(tallies.positions)
        saved, saved_at, content = tallies.positions, -_SAVE_SECONDS, b""
        try:
            while tallies.positions < positions:
                numbers = range(
                    tallies.positions, min(tallies.positions + ROUNDS * jobs, positions)
                )
                for gains in pool.map(
                    lambda n: gains_at(weights, start, seed, n, horizon), numbers
                ):
                    tallies.add(gains)
                content = tallies.encode()  # whole, whenever Ctrl-C comes
                if time.monotonic() > saved_at + _SAVE_SECONDS:
                    file.write(content)
                    saved, saved_at = tallies.positions, time.monotonic()
                on_progress(tallies.positions)
        finally:
            if content and saved != tallies.positions:
                file.write(content)
    return path


def gains_at(net: Net, start: Board, seed: int, number: int, horizon: int) -> dict[str, float]:
    """At one position, in points of margin: each card's gain, and that of a draw from each pile."""
    chooser, round, player = random.Random(f"{seed} {number}"), number % ROUNDS, SelfPlay(net)
    turns = player.turn_starts(start, chooser.getrandbits(64), round + 1)
    turn = chooser.choice([turn for turn in turns if turn.round == round])
    birds, bonus_cards = decks(turn)
    cards = birds + bonus_cards
    *margins, without = player.margins(turn, cards, chooser.getrandbits(64), horizon)
    margin_with, gains = dict(zip(cards, margins, strict=True)), {}
    for pile, deck in zip(PILES, (birds, bonus_cards), strict=True):
        if deck:
            blind = statistics.fmean(margin_with[card] for card in deck)
            gains[pile] = blind - without
            gains |= {CARD_NAMES[card]: margin_with[card] - blind for card in deck}
    return gains


def _new_game(ruleset: Ruleset) -> Game:
    return Game(expansions=ruleset.expansions, nectar=ruleset.nectar, mat=ruleset.mat)


def _resumed(path: Path, wanted: Tallies) -> tuple[Tallies, bytes]:
    tallies, content = read_tallies(path, wanted.ruleset)
    for setting in ("net", "seed", "horizon"):
        if getattr(tallies, setting) != getattr(wanted, setting):
            raise InputError(
                f"{path}: was measured with another {setting}; "
                "delete it to start afresh, or choose another file"
            )
    return tallies, content
