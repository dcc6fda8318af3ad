"""Small tables and whole games for the tests of wording and of the terminal."""

import functools
import random

from stockfinch.engine import Game


def position(first=None, second=None, **changes):
    """Round 1 with seat 1 to move. The arguments change each seat, and the table."""
    seat = {"cubes": 8, "hand": [], "bonus": []}
    return {
        "round": 1,
        "to_move": 1,
        "goals": ["eggs-in-wetland", "birds-in-forest", "total-birds", "eggs-in-bowl-nests"],
        "feeder": ["seed", "fish", "fish", "invertebrate/seed"],
        "tray": ["Killdeer", "Barn Owl", "Bewick's Wren"],
        "players": [seat | (first or {}), seat | (second or {})],
    } | changes


def table(first=None, second=None, *moves, **changes):
    game = Game.from_position(position(first, second, **changes))
    for move in moves:
        game.push(move)
    return game


@functools.cache
def finished_game(seed):
    """A random game of 2 to 5 seats, which play a bird whenever they can."""
    game, chooser = Game(2 + seed % 4, seed=seed), random.Random(seed)
    while not game.is_over:
        moves = game.legal_moves() if chooser.random() < 0.1 else game.sensible_moves()
        game.push(chooser.choice([move for move in moves if move.startswith("play")] or moves))
    return game
