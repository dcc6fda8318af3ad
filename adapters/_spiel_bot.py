"""Stockfinch's players as OpenSpiel bots."""

import pyspiel

from stockfinch.adapters._opponents import move_of
from stockfinch.adapters._spaces import ACTION_NUMBERS
from stockfinch.adapters._spiel_game import WingspanState
from stockfinch.bots import make_bot
from stockfinch.engine import InputError
from stockfinch.search import Limit


class StockfinchBot(pyspiel.Bot):  # type: ignore[misc]
    """Any bot by its name, such as ``stockfinch:level=3``. It sees only its own seat's view."""

    def __init__(self, name: str = "stockfinch", limit: Limit | None = None, seed: int = 0) -> None:
        super().__init__()
        self._bot, self._limit, self._seed = make_bot(name), limit or Limit(), seed
        self.restart()

    def restart(self) -> None:
        self._bot.new_game(self._seed)

    def restart_at(self, state: WingspanState) -> None:
        self.restart()

    def step(self, state: WingspanState) -> int:
        game = state.to_stockfinch()
        if game.to_move is None:
            raise InputError("there is nothing to decide in a chance or terminal state")
        return ACTION_NUMBERS[move_of(self._bot, game, game.to_move, self._limit)]

    def provides_policy(self) -> bool:
        return True

    def get_policy(self, state: WingspanState) -> list[tuple[int, float]]:
        return [(self.step(state), 1.0)]

    def step_with_policy(self, state: WingspanState) -> tuple[list[tuple[int, float]], int]:
        policy = self.get_policy(state)
        return policy, policy[0][0]

    def close(self) -> None:
        """End the engine's process, if the name started one."""
        self._bot.close()
