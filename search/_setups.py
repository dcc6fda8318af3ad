"""Setups with something still unknown: goals, feeder, tray, or who goes first.

An opening is then valued on many tables, each dealt afresh, and never on one of them.
"""

import functools
from collections.abc import Mapping
from typing import Any

from stockfinch.engine import Game
from stockfinch.engine.internal import (
    MAX_SEED,
    OPENING_BIRDS,
    OPENING_BONUS,
    UNKNOWN,
    Board,
    board_of,
    fold,
)

_TABLE_SIZES = {"goals": 4, "feeder": 1, "tray": 3}  # the least that setup goes on with
_TABLES_KEPT = 512


def lacks_first_player(document: Mapping[str, Any], game: Game) -> bool:
    """Whether a game was read from a setup position that does not say who goes first.

    A seed makes it one particular game, and so does a record, or any move made since.
    """
    given = {fold(key) for key, value in document.items() if value is not None}
    says = not given.isdisjoint(map(fold, ("first_player", "seed", "start")))
    return game.in_setup and not game.moves and not says


def missing_parts(game: Game) -> list[str]:
    """Which of ``goals``, ``feeder`` and ``tray`` a setup has yet to deal, wholly or in part."""
    position: Mapping[str, Any] = game.position()
    return [
        key for key, size in _TABLE_SIZES.items() if game.in_setup and len(position[key]) < size
    ]


def deciding_view(game: Game) -> Game | None:
    """The view in which the next decision's moves are legal; None if a search would find none.

    If a setup is still to be dealt, its table here is a stand-in, which must not be shown.
    """
    if game.to_move:
        return game.view(game.to_move)
    if not game.in_setup:
        return None
    world = game.sample_world(0)
    if world.to_move is None or not world.in_setup:
        return None
    own = game.position()["players"][world.to_move - 1]
    named = [card for card in (*own["hand"], *own["bonus"]) if card != UNKNOWN]
    return world.view(world.to_move) if len(named) == OPENING_BIRDS + OPENING_BONUS else None


class Tables:
    """An endless run of tables at which one seat makes its opening. Seats go first in turn."""

    def __init__(self, game: Game, seat: int, any_first_player: bool, seed: int) -> None:
        view = game.view(seat)
        self._setups = _with_each_first_player(view, seat) if any_first_player else [view]
        self._seat, self._seed = seat, seed
        self.table = functools.lru_cache(_TABLES_KEPT)(self._deal)

    def first(self, count: int) -> list[Board]:
        """About so many tables, with each first player as often as the others."""
        rounds = max(1, round(count / len(self._setups)))
        return [self.table(number) for number in range(rounds * len(self._setups))]

    def _deal(self, number: int) -> Board:
        setup = self._setups[number % len(self._setups)]
        world = setup.sample_world(hash((self._seed, number)) % MAX_SEED)
        return board_of(world.view(self._seat))


def table_seed(seed: int, number: int) -> int:
    """For the luck of the game that is played at one of the tables."""
    return hash((seed, number)) % 2**64


def _with_each_first_player(view: Game, seat: int) -> list[Game]:
    """The seats that come before the viewer are taken to have chosen in secret."""
    position = view.position()
    return [
        Game.from_position({**position, "first_player": first, "to_move": seat})
        for first in range(1, view.players + 1)
    ]
