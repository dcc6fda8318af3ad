"""Digests of what the released interfaces do, so that two builds can be compared.

It uses public names alone, and so runs on the release too: ``fingerprint.py GAMES NET`` prints
JSON. The net must be one that the release reads.
"""

import dataclasses
import hashlib
import json
import random
import sys

import numpy as np

from stockfinch import adapters, engine
from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher

POSITIONS_A_GAME = 12


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def new_game(number):
    """Seats, sides and bans vary. Every fifth game has decks so thin that they are reshuffled."""
    rng, players = random.Random(number), 2 + number % 4
    exclude = ["tournament"] * (number % 3 == 0)
    if number % 5 == 0:
        exclude = rng.sample(list(engine.BIRDS), 140)
        exclude += rng.sample(list(engine.BONUS_CARDS), 25 - 2 * players)
    side, first = rng.choice(["green", "blue"]), rng.randint(1, players)
    return Game(players, seed=number, goal_side=side, first_player=first, exclude=exclude)


def played_game(number, on_decision=lambda game: None):
    """Mostly sensible, and keen on birds so that mats fill, but every legal move has its chance."""
    rng, game = random.Random(number), new_game(number)
    while not game.is_over:
        on_decision(game)
        moves = game.legal_moves() if rng.random() < 0.15 else game.sensible_moves()
        plays = [move for move in moves if move.startswith("play:")]
        game.push(rng.choice(plays if plays and rng.random() < 0.7 else moves))
    return game


def game_digests(number):
    rng, moves, positions, worlds = random.Random(-number), [], [], []

    def note(game):
        moves.append((game.legal_moves(), game.sensible_moves(), dataclasses.astuple(game.task)))
        if rng.random() < POSITIONS_A_GAME / (120 * game.players):
            seat = rng.randint(1, game.players)
            view = game.view(seat)
            # The release had no move for a discard that the viewer misses.
            legal = [move for move in view.legal_moves() if move != "discard:?"]
            positions.append((game.position(), view.position(), legal))
            worlds.append(view.sample_world(number).position())

    game = played_game(number, note)
    scores = [[seat.birds, seat.bonus, seat.goals, seat.total] for seat in game.score().players]
    return {
        "moves": digest(moves),
        "positions": digest(positions),
        "worlds": digest(worlds),
        "records": digest([game.record(), game.record(1 + number % game.players)]),
        "score": digest([scores, game.score().winners]),
    }


def batch_digest(players):
    rng, batch, seen = random.Random(players), adapters.Batch(4, players, seed=1), hashlib.sha256()
    for _ in range(200 * players):
        seen.update(batch.observations.tobytes() + batch.masks.tobytes() + batch.rewards.tobytes())
        batch.step(np.array([rng.choice(np.flatnonzero(mask)) for mask in batch.masks]))
    return seen.hexdigest()[:12]


def greedy_digest(number, net):
    game, searcher = new_game(number), Searcher(net=net)
    while not game.is_over:
        game.push(searcher.search(game, Limit(nodes=1)).best)
    return digest(game.moves)


def tables():
    names = ("BIRDS", "BONUS_CARDS", "FOODS", "FACES", "GOALS", "HABITATS")
    listed = {name: getattr(engine, name) for name in names}
    listed |= {name: getattr(adapters, name) for name in ("ACTIONS", "CARDS", "TASKS")}
    return {name: digest(list(table)) for name, table in listed.items()}


def fingerprint(games, net):
    return {
        "tables": tables(),
        "perft": [played_game(number).truncated(200).perft(8) for number in range(1, 5)],
        "batches": [batch_digest(players) for players in range(2, 6)],
        "greedy": [greedy_digest(number, net) for number in range(1, 2 + games // 8)],
        "games": [game_digests(number) for number in range(games)],
    }


if __name__ == "__main__":
    print(json.dumps(fingerprint(int(sys.argv[1]), sys.argv[2]), indent=1))
