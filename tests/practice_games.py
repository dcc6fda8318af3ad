"""Finished games of two turns, saved as the terminal saves them."""

import json

from review_games import last_turns

from stockfinch.cli.play._save import SavedGame, Seat
from stockfinch.engine import Game

OWL = "play:great-horned-owl:forest"  # eight points, and it has no other row


def finished(*moves, bird="Great Horned Owl", **changes):
    """Seat 1 can afford its one bird. After ``moves``, each seat makes its first sensible move."""
    position = last_turns(**changes).position()
    position["players"][0]["hand"] = [bird]
    game = Game.from_position(position)
    for move in moves:
        game.push(move)
    while not game.is_over:
        game.push(game.sensible_moves()[0])
    return game


def save(path, game, name="Ann"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(SavedGame(game, [Seat(name), Seat("Bot", "greedy")]).document()))
    return path
