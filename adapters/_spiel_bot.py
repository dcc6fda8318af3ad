"""Stockfinch's players as OpenSpiel bots."""

import random

import pyspiel

from stockfinch.adapters._encoding import Encoding
from stockfinch.adapters._opponents import move_of
from stockfinch.adapters._spiel_game import WingspanState
from stockfinch.bots import Bot, make_bot
from stockfinch.engine import InputError
from stockfinch.engine.internal import MAX_SEED
from stockfinch.search import Limit


class StockfinchBot(pyspiel.Bot):  # type: ignore[misc]
    """A ``Bot``, or one by its name, such as ``stockfinch:level=3``. It sees only its seat's view.

    ``seed`` fixes the luck of its first game, and the different luck of each later one.
    """

    def __init__(
        self, name: str | Bot = "stockfinch", limit: Limit | None = None, seed: int = 0
    ) -> None:
        super().__init__()
        self._bot = name if isinstance(name, Bot) else make_bot(name)
        self._limit = limit or Limit()
        self._later_seeds = random.Random(seed)
        self._last_choice: tuple[object, int] | None = None
        self._bot.new_game(seed)

    def restart(self) -> None:
        if self._last_choice:  # a runner restarts its bots before the first game too
            self._last_choice = None
            self._bot.new_game(self._later_seeds.randrange(MAX_SEED))

    def restart_at(self, state: WingspanState) -> None:
        self.restart()

    def step(self, state: WingspanState) -> int:
        """Asked again about one state, it gives one answer, which is so its policy."""
        game = state.to_stockfinch()
        if game.to_move is None:
            raise InputError("there is nothing to decide in a chance or terminal state")
        question = len(game.moves), game.view(game.to_move)
        if self._last_choice is None or self._last_choice[0] != question:
            token = move_of(self._bot, game, game.to_move, self._limit)
            action = Encoding.of(game.ruleset).action_for(game, token)
            allowed = state.legal_actions()
            # A bot knows only the rules, and a `sensible` game offers fewer moves than they do.
            self._last_choice = question, action if action in allowed else allowed[0]
        return self._last_choice[1]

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
