"""Many games stepped in one compiled call, for reinforcement learning."""

import os
import threading
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stockfinch.adapters._encoding import Encoding, entry_of, new_game, new_stepper, start_from
from stockfinch.adapters._net_levels import net_player
from stockfinch.adapters._net_player import NetPlayer
from stockfinch.adapters._referee import is_margin
from stockfinch.engine import Game, IllegalMoveError, InputError, Ruleset
from stockfinch.engine.internal import MAX_SEED, Field, board_of, game_on

MAX_GAMES = 100_000
_VALUES = np.dtype([("win", np.float32), ("margin", np.float32), ("score", np.float32)])


class Batch:
    """Games side by side, each waiting for a decision. One that ends is replaced by a new deal.

    The arrays have a row for each game. They are read-only, and **each step overwrites them**:
    copy what you keep.
    """

    encoding: Encoding  # what the actions and the entries of an observation stand for
    observations: NDArray[np.uint8]  # the view of the seat to move
    masks: NDArray[np.bool_]  # by action: whether it is allowed
    legal: NDArray[np.int16]  # the same as a list of actions, padded with -1
    legal_counts: NDArray[np.int32]
    seats: NDArray[np.int32]  # the seat to move, from 1
    done: NDArray[np.bool_]  # whether the last step ended a game
    rewards: NDArray[np.float32]  # by seat, for the game that ended; otherwise 0
    scores: NDArray[np.int32]  # likewise

    def __init__(
        self,
        games: int,
        players: int = 2,
        *,
        seed: int = 0,
        goal_side: str = "green",
        exclude: Iterable[str] = (),
        sensible: bool = False,
        expansions: str | Iterable[str] | None = None,
        nectar: bool | None = None,
        mat: str | None = None,
        opponent: str | None = None,
        seat: int | None = 1,
        reward: str = "win",
        net: str | os.PathLike[str] | None = None,
    ) -> None:
        """``sensible`` allows only the moves of ``Game.sensible_moves``.

        An ``opponent`` plays every seat but ``seat``; with None, the rows take the seats in turn.
        ``net`` is a file that replaces the shipped net, for the opponent and for ``evaluate``.
        """
        games = Field(games, "games", InputError).integer(1, MAX_GAMES)
        seed = Field(seed, "seed", InputError).integer(0, MAX_SEED)
        self.encoding = Encoding.of(Ruleset.of(expansions, nectar, mat))
        start = new_game(self.encoding, players, goal_side, exclude)
        self._players, self._net = start.players, net
        learners = list(range(start.players))
        if seat is not None:
            learners = [Field(seat, "seat", InputError).integer(1, start.players) - 1]
        rival = None if opponent is None else net_player(opponent, start.ruleset, net)
        self._judge: NetPlayer | None = rival
        self._stepper = stepper = new_stepper(
            self.encoding, start, games, seed, sensible, is_margin(reward), rival, learners
        )
        # The stepper runs without the GIL, so two threads must not be in it at once.
        self._lock = threading.Lock()
        self.observations = _read_only(stepper.observations)
        self.masks = _read_only(stepper.masks).view(np.bool_)
        self.legal = _read_only(stepper.legal)
        self.legal_counts = _read_only(stepper.legal_counts)
        self.seats = _read_only(stepper.seats)
        self.done = _read_only(stepper.done).view(np.bool_)
        self.rewards = _read_only(stepper.rewards)
        self.scores = _read_only(stepper.scores)

    def __len__(self) -> int:
        return len(self.seats)

    def step(self, actions: ArrayLike) -> None:
        """Make one move in every game. If any is not allowed, none is made."""
        given = np.asarray(actions)
        if given.shape != (len(self),) or given.dtype.kind not in "iu":
            raise InputError(
                f"expected {len(self)} whole numbers, one action for each game, "
                f"not {given.dtype} of shape {given.shape}"
            )
        with self._lock:
            refused = self._stepper.step(np.ascontiguousarray(given, np.int64))
        if refused >= 0:
            name = entry_of(self.encoding.actions, int(given[refused]))
            raise IllegalMoveError(f"game {refused}: the mask rules out {given[refused]} ({name})")

    def reset(
        self, position: Game | Mapping[str, Any] | None = None, rows: ArrayLike | None = None
    ) -> None:
        """Start games afresh, from a position or else with new deals.

        ``rows`` are numbers or a mask, and by default all. A position with a seed keeps its luck;
        without one, each row has its own luck and its own deal of the unknown cards.
        """
        chosen, board = self._rows(rows), None
        if position is not None:
            game = start_from(self.encoding, self._players, position)
            if game.is_over:
                raise InputError("the position's game is over")
            if game.position().get("deck"):
                raise InputError("a batch cannot keep a deck's order; leave out the key deck")
            board = board_of(game)
        with self._lock:
            self._stepper.reset(chosen, board)

    def evaluate(self) -> NDArray[np.void]:
        """The net's ``win``, ``margin`` and ``score`` for each seat to move, from its view."""
        values = np.empty(len(self), _VALUES)
        with self._lock:
            self._judge = self._judge or net_player("greedy", self.encoding.ruleset, self._net)
            self._stepper.evaluate(self._judge, values.view(np.float32).reshape(len(self), -1))
        return values

    def random_actions(self, generator: np.random.Generator) -> NDArray[np.int16]:
        """For each game, any allowed action alike."""
        choices = (generator.random(len(self)) * self.legal_counts).astype(np.intp)
        return self.legal[np.arange(len(self)), choices]

    def game(self, index: int) -> Game:
        """A copy of one game, secrets and all, with no past."""
        row = index.item() if isinstance(index, np.integer) else index
        row = Field(row, "index", InputError).integer(0, len(self) - 1)
        with self._lock:
            return game_on(self._stepper.board(row))

    def _rows(self, rows: ArrayLike | None) -> NDArray[np.int64]:
        given = np.arange(len(self)) if rows is None else np.atleast_1d(rows)
        if given.dtype.kind == "b" and given.shape == (len(self),):
            return np.flatnonzero(given).astype(np.int64)
        are_numbers = given.ndim == 1 and (given.dtype.kind in "iu" or not given.size)
        if not (are_numbers and ((given >= 0) & (given < len(self))).all()):
            raise InputError(
                f"rows: expected numbers from 0 to {len(self) - 1}, or a mask of {len(self)}"
            )
        return np.unique(given).astype(np.int64)


def _read_only(buffer: memoryview) -> NDArray[Any]:
    # The stepper indexes by what it wrote here, so the flag must not be one that can be reset.
    return np.asarray(memoryview(buffer).toreadonly())
