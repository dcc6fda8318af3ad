"""A server for the tests of the browser page, and games to put on it."""

import json
import random
from dataclasses import dataclass

from stockfinch.engine import Game
from stockfinch.web._session import Seat, Segment, Session
from stockfinch.web._store import Store
from stockfinch.web._stream import Jobs

MARKUP = "<img src=x onerror=alert(1)>"


@dataclass
class Site:
    """``url`` is empty until the application is served."""

    store: Store
    jobs: Jobs
    url: str = ""

    def add(self, game, *roles, mode="play"):
        """Save a game and return its id. By default, seat 1 plays against bots."""
        roles = roles or ("person", *["bot"] * (game.players - 1))
        seats = tuple(Seat(f"Player {n}", role, 1) for n, role in enumerate(roles, 1))
        return self.store.add(Session(mode, "A game", seats, (Segment(game),)))

    def game(self, game_id):
        return self.store.get(game_id).game


def lively_game(players, seed, until=lambda game: False):
    """A seeded game in which every seat plays a bird whenever it can."""
    game, chooser = Game(players, seed=seed), random.Random(seed)
    while not (game.is_over or until(game)):
        moves = game.sensible_moves()
        game.push(chooser.choice([move for move in moves if move.startswith("play:")] or moves))
    return game


def own_turn_in(round):
    return lambda game: (game.round, game.to_move, game.task.name) == (round, 1, "action")


def messages(reply):
    """What a streamed answer held."""
    assert reply.status_code == 200, reply.text
    return [json.loads(line, parse_constant=_not_json) for line in reply.text.splitlines()]


def _not_json(word):
    raise AssertionError(f"a browser cannot read {word}")
