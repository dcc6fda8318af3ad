"""A server for the tests of the browser page, and games to put on it."""

import json
import os
import random
from dataclasses import dataclass
from pathlib import Path

from stockfinch.engine import Game
from stockfinch.web.page._session import Seat, Segment, Session
from stockfinch.web.page._store import Store
from stockfinch.web.page._stream import Jobs

MARKUP = "<img src=x onerror=alert(1)>"
# The tests that play at random run this many seeds each. Above 1, each run is longer too.
SEEDS = range(int(os.environ.get("STOCKFINCH_PAGE_SEEDS", "1")))
IS_LONG_RUN = len(SEEDS) > 1
# Every bird that is dealt is from an expansion.
EXPANDED = {"expansions": "all", "exclude": ["base-birds"]}
RULES = {"base": {}, "nectar": EXPANDED}
_PLAYS = ("play:", "cover:", "replace:")


@dataclass
class Site:
    """``url`` is empty until the application is served."""

    store: Store
    jobs: Jobs
    folder: Path
    url: str = ""

    def add(self, game, *roles, mode="play", names=None):
        """Save a game and return its id. By default, seat 1 plays against bots."""
        roles = roles or ("person", *["bot"] * (game.players - 1))
        names = names or [f"Player {n + 1}" for n in range(game.players)]
        seats = tuple(Seat(name, role, 1) for name, role in zip(names, roles, strict=True))
        return self.store.add(Session(mode, "A game", seats, (Segment(game),)))

    def game(self, game_id):
        return self.store.get(game_id).game


def lively_game(players, seed, until=lambda game: False, **settings):
    """A seeded game in which every seat plays a bird whenever it can."""
    game, chooser = Game(players, seed=seed, **settings), random.Random(seed)
    while not (game.is_over or until(game)):
        moves = game.sensible_moves()
        game.push(chooser.choice([move for move in moves if move.startswith(_PLAYS)] or moves))
    return game


def own_turn_in(round):
    return lambda game: (game.round, game.to_move, game.task.name) == (round, 1, "action")


def at_a_table(players, seed, until, **settings):
    """A game as seat 1 has followed it at a real table, and the seats' roles."""
    seen = Game.from_record(lively_game(players, seed, until, **settings).record(1))
    return seen, "person", *["opponent"] * (players - 1)


def messages(reply):
    """What a streamed answer held."""
    assert reply.status_code == 200, reply.text
    return [json.loads(line, parse_constant=_not_json) for line in reply.text.splitlines()]


def _not_json(word):
    raise AssertionError(f"a browser cannot read {word}")
