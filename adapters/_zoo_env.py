"""The PettingZoo environment: a seeded game, in which bots may hold all seats but one."""

import copy
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import tomli_w
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from stockfinch.adapters._encoding import (
    Encoding,
    allowed_moves,
    new_game,
    observe,
    start_from,
)
from stockfinch.adapters._opponents import check_plays, move_of
from stockfinch.adapters._referee import check_sensible, is_margin, rewards_of
from stockfinch.bots import Bot, make_bot
from stockfinch.bots.internal import view_for
from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.engine.internal import MAX_SEED, names_in, quote
from stockfinch.search import Limit

_RENDER_MODES = ("ansi", "human")
_RESET_OPTIONS = ("position", "goal_side", "exclude")


def env(players: int = 2, **options: Any) -> AECEnv:
    """A ``WingspanEnv`` that also refuses to be used before ``reset``."""
    return OrderEnforcingWrapper(WingspanEnv(players, **options))


class WingspanEnv(AECEnv):  # type: ignore[misc]
    """With an ``opponent``, a ``Bot`` or its name, the only agent is the one at ``seat``.

    ``sensible`` masks moves that only waste. An illegal action raises, and changes nothing.
    """

    _rewards_margin = False  # for an environment that an earlier release pickled
    metadata = {  # noqa: RUF012
        "name": "wingspan_v0",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        *,
        opponent: str | Bot | None = None,
        seat: int = 1,
        goal_side: str = "green",
        exclude: Iterable[str] = (),
        sensible: bool = False,
        render_mode: str | None = None,
        expansions: str | Iterable[str] | None = None,
        nectar: bool | None = None,
        mat: str | None = None,
        reward: str = "win",
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise InputError(f"render_mode must be ansi or human, not {quote(render_mode)}")
        self.render_mode, self._sensible = render_mode, sensible
        self._rewards_margin = is_margin(reward)
        ruleset = Ruleset.of(expansions, nectar, mat)
        self.encoding = Encoding.of(ruleset)
        self.metadata = {**self.metadata, "name": self.encoding.name}
        self._goal_side, self._exclude = goal_side, names_in(ruleset).excluded(exclude)
        self.game = new_game(self.encoding, players, goal_side, self._exclude)
        size, actions = len(observe(self.game, seat)), len(self.encoding.actions)
        seats = range(1, players + 1)
        others = [other for other in seats if opponent and other != seat]
        self._bots = _bots_for(others, opponent, ruleset)
        self._seats = {f"player_{own}": own for own in seats if own not in self._bots}
        self._seeds = np.random.default_rng()
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: _observation_space(size, actions) for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal a game. A seed fixes this deal and those of later resets.

        ``options`` are for this game: a start ``position``, or ``goal_side`` and ``exclude``.
        """
        options = options or {}
        # Not an error, because PettingZoo's own test passes one.
        for name in options.keys() - _RESET_OPTIONS:
            warnings.warn(
                f"reset ignores {quote(name)}; it knows {', '.join(_RESET_OPTIONS)}", stacklevel=2
            )
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        # A bot's seed must tell it nothing of the deal.
        deal, *others = self._seeds.integers(MAX_SEED, size=1 + len(self._bots)).tolist()
        self.game = self._dealt(deal, options)
        for bot, own_seed in zip(self._bots.values(), others, strict=True):
            bot.new_game(own_seed)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat, mask = self._seats[agent], np.zeros(len(self.encoding.actions), np.int8)
        if self.game.to_move == seat:
            mask[list(allowed_moves(self.encoding, self.game, self._sensible))] = 1
        return {"observation": observe(self.game, seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        # A wrapper may end an episode before the game is over.
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        token = self.encoding.token_for(self.game, action)
        if self._sensible:
            check_sensible(self.game, token)
        self.game.push(token)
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

    def _dealt(self, seed: int, options: Mapping[str, Any]) -> Game:
        players, start = self.game.players, options.get("position")
        rules = {key: options[key] for key in ("goal_side", "exclude") if key in options}
        if start is None:
            rules = {"goal_side": self._goal_side, "exclude": self._exclude, **rules}
            return new_game(self.encoding, players, seed=seed, **rules)
        if rules:
            raise InputError(f"a position has its own {' and '.join(rules)}")
        game = start_from(self.encoding, players, start)
        return game.copy() if "seed" in game.position() else game.sample_world(seed)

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
        rewards = rewards_of(self.game, self._rewards_margin)
        scores = [seat.total for seat in self.game.score().players]
        for agent, seat in self._seats.items():
            self.rewards[agent], self.terminations[agent] = rewards[seat - 1], True
            self.infos[agent] = {"scores": scores.copy()}
        for seat, bot in self._bots.items():
            bot.game_over(view_for(bot, self.game, seat))
        self._accumulate_rewards()


def _bots_for(seats: list[int], opponent: Any, ruleset: Ruleset) -> dict[int, Bot]:
    """A ``Bot`` takes the first seat itself, and its copies take any others."""
    if not seats:
        return {}
    is_named = not isinstance(opponent, Bot)
    first = make_bot(opponent) if is_named else opponent
    try:
        check_plays(first, ruleset)
    except InputError:
        if is_named:
            first.close()
        raise
    others = {seat: make_bot(opponent) if is_named else copy.deepcopy(first) for seat in seats[1:]}
    return {seats[0]: first, **others}


def _observation_space(size: int, actions: int) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 255, (size,), np.uint8),
        action_mask=spaces.Box(0, 1, (actions,), np.int8),
    )
