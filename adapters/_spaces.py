"""What every adapter shares: actions, observations and rewards."""

import operator
from collections.abc import Sequence
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from stockfinch.adapters._actions import ACTIONS
from stockfinch.adapters._encoder import CARD_COUNT, layout, observe_board
from stockfinch.adapters._stepper import reward
from stockfinch.engine import Game, IllegalMoveError, InputError, InvalidMoveError
from stockfinch.engine._layout import TASK_NAMES
from stockfinch.engine._names import quote
from stockfinch.engine._tables import CARD_NAMES

# The card that each entry of a card field stands for. A few are spare.
CARDS = tuple(CARD_NAMES.get(number) for number in range(CARD_COUNT))
# The task that each entry of a task field stands for.
TASKS = TASK_NAMES
ACTION_NUMBERS = {token: action for action, token in enumerate(ACTIONS)}

_LAYOUTS = {fields.itemsize: fields for fields in map(layout, range(2, 6))}


def observe(game: Game, seat: int) -> NDArray[np.uint8]:
    """What a seat may know of a game, as a flat array."""
    return observe_board(game._board, game._seat_index(seat))


def by_name(observations: NDArray[np.uint8]) -> NDArray[np.void]:
    """One observation or many, as records: ``by_name(observation)["seats"][0]["food"]``."""
    array = np.ascontiguousarray(observations, np.uint8)
    if array.shape[-1] not in _LAYOUTS:
        raise InputError(f"no observation has {array.shape[-1]} entries")
    return array.view(_LAYOUTS[array.shape[-1]])[..., 0]


def allowed_actions(game: Game, sensible: bool) -> list[int]:
    """In rising order. ``game`` waits for a decision, and names all its cards."""
    tokens = game.sensible_moves() if sensible else game.legal_moves()
    return sorted(ACTION_NUMBERS[token] for token in tokens)


def token_for(action: SupportsIndex, tokens: Sequence[str] = ACTIONS) -> str:
    try:
        if operator.index(action) >= 0:
            return tokens[operator.index(action)]
    except (TypeError, IndexError):
        pass
    raise InvalidMoveError(f"{quote(action)} is not an action; expected 0 to {len(tokens) - 1}")


def check_sensible(game: Game, token: str) -> None:
    """Refuse a legal move that a mask of the sensible ones rules out."""
    if token not in game.sensible_moves() and token in game.legal_moves():
        raise IllegalMoveError(f"{token} only wastes, and `sensible` rules it out")


def rewards_of(game: Game) -> list[float]:
    """By seat; all 0 until the game is over."""
    if not game.is_over:
        return [0.0] * game.players
    winners = game.score().winners
    seats = range(1, game.players + 1)
    return [reward(seat in winners, len(winners), game.players) for seat in seats]
