"""The PettingZoo environment: a seeded game, in which bots may hold all seats but one."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import tomli_w
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from stockfinch.adapters._actions import ACTIONS
from stockfinch.adapters._opponents import move_of
from stockfinch.adapters._spaces import allowed_actions, observe, rewards_of, token_for
from stockfinch.bots import make_bot
from stockfinch.engine import Game, InputError
from stockfinch.engine._names import excluded_cards, quote
from stockfinch.engine._schema import MAX_SEED
from stockfinch.search import Limit

_RENDER_MODES = ("ansi", "human")


def env(players: int = 2, **options: Any) -> AECEnv:
    """A ``WingspanEnv`` that also refuses to be used before ``reset``."""
    return OrderEnforcingWrapper(WingspanEnv(players, **options))


class WingspanEnv(AECEnv):  # type: ignore[misc]
    """With an ``opponent``, such as ``stockfinch:level=3``, the only agent is the one at ``seat``.

    ``sensible`` masks moves that only waste. An illegal action raises, and changes nothing.
    """

    metadata = {  # noqa: RUF012
        "name": "wingspan_v0",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        *,
        opponent: str | None = None,
        seat: int = 1,
        goal_side: str = "green",
        exclude: Iterable[str] = (),
        sensible: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise InputError(f"render_mode must be ansi or human, not {quote(render_mode)}")
        self.render_mode, self._sensible = render_mode, sensible
        self._goal_side, self._exclude = goal_side, excluded_cards(exclude)
        self.game = Game(players, goal_side=goal_side, exclude=self._exclude)
        size = len(observe(self.game, seat))
        seats = range(1, players + 1)
        self._bots = {other: make_bot(opponent) for other in seats if opponent and other != seat}
        self._seats = {f"player_{own}": own for own in seats if own not in self._bots}
        self._seeds = np.random.default_rng()
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self._seats}
        self.observation_spaces = {agent: _observation_space(size) for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Deal a game. A seed fixes this deal and those of later resets."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        # A bot's seed must tell it nothing of the deal.
        deal, *others = self._seeds.integers(MAX_SEED, size=1 + len(self._bots)).tolist()
        players = self.game.players
        self.game = Game(players, seed=deal, goal_side=self._goal_side, exclude=self._exclude)
        for bot, own_seed in zip(self._bots.values(), others, strict=True):
            bot.new_game(own_seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat, mask = self._seats[agent], np.zeros(len(ACTIONS), np.int8)
        if self.game.to_move == seat:
            mask[allowed_actions(self.game, self._sensible)] = 1
        return {"observation": observe(self.game, seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
        else:
            self.game.push(token_for(action))
            self._play_on()

    def render(self) -> str | None:
        """The view of the agent to act, as a position file."""
        if self.render_mode is None:
            return None
        text = tomli_w.dumps(self.game.position(self.game.to_move))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        for bot in self._bots.values():
            bot.close()

    def _play_on(self) -> None:
        """Let the bots move, up to an agent's decision or the end."""
        game = self.game
        while (seat := game.to_move) and seat in self._bots:
            game.push(move_of(self._bots[seat], game, seat, Limit()))
        if game.is_over:
            self._finish()
        else:
            self.agent_selection = f"player_{seat}"
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        rewards, scores = rewards_of(self.game), [seat.total for seat in self.game.score().players]
        for agent, seat in self._seats.items():
            self.rewards[agent], self.terminations[agent] = rewards[seat - 1], True
            self.infos[agent] = {"scores": scores.copy()}
        for seat, bot in self._bots.items():
            bot.game_over(self.game.view(seat))
        self._accumulate_rewards()


def _observation_space(size: int) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 255, (size,), np.uint8),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )
