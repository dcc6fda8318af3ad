"""Finished games of two turns, saved as the terminal saves them."""

import json

from review_games import last_turns

from stockfinch.cli.play._save import SavedGame, Seat
from stockfinch.coach.practice import Progress, Puzzle, practice_folder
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


def add_puzzle(bird="Great Horned Owl"):
    """Keep a puzzle in the user's folder, as if from self-play. Its answer is to play the bird."""
    position = finished(bird=bird).truncated(0).position(1)
    answer = next(m for m in Game.from_position(position).legal_moves() if m.startswith("play:"))
    puzzle = Puzzle(bird.replace(" ", ""), position, (answer,), ("wetland",), 8.0, 0.0)
    Progress(practice_folder()).add(puzzle)
    return puzzle


def save(path, game, name="Ann"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(SavedGame(game, [Seat(name), Seat("Bot", "greedy")]).document()))
    return path
