"""Wingspan as an OpenSpiel game, with explicit chance."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pyspiel

from stockfinch.adapters._encoding import (
    Encoding,
    allowed_moves,
    entry_of,
    new_game,
    observe,
)
from stockfinch.adapters._referee import check_sensible, rewards_of
from stockfinch.adapters._spiel_world import World, outcome_numbers, outcomes_of
from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.engine.internal import MAX_RECORD_MOVES, MAX_SEED

_DEFAULTS = {"players": 2, "goal_side": "green", "exclude": "", "sensible": False}


def _game_type(name: str, long_name: str, expansions: str) -> pyspiel.GameType:
    return pyspiel.GameType(
        short_name=name,
        long_name=long_name,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=5,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS | {"expansions": expansions, "nectar": True, "mat": ""},
    )


_BASE_TYPE = _game_type("wingspan", "Wingspan", expansions="")
_EXPANSION_TYPE = _game_type("wingspan_v1", "Wingspan with expansions", expansions="all")


class WingspanGame(pyspiel.Game):  # type: ignore[misc]
    """``exclude`` and ``expansions`` join names with ``+``. ``sensible`` leaves out wasteful moves.

    With any rules but the base game's, its short name is ``wingspan_v1``.
    """

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        chosen: dict[str, Any] = {**_DEFAULTS, **(params or {})}
        expansions = _names(chosen.pop("expansions", ""))
        # OpenSpiel fills in the defaults, so a true `nectar` has to mean "if Oceania is in play".
        nectar = None if chosen.pop("nectar", True) else False
        ruleset = Ruleset.of(expansions, nectar, chosen.pop("mat", "") or None)
        if not ruleset.is_base:
            chosen |= ruleset.settings | {"expansions": "+".join(ruleset.expansions) or "none"}
        self.encoding = encoding = Encoding.of(ruleset)
        excluded = _names(chosen["exclude"])
        start = new_game(encoding, chosen["players"], chosen["goal_side"], excluded)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=len(outcomes_of(encoding)),
            num_players=start.players,
            min_utility=-1 / (start.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            # The rules set no bound: a feeder can be rerolled for as long as its dice match.
            max_game_length=MAX_RECORD_MOVES,
        )
        super().__init__(_BASE_TYPE if ruleset.is_base else _EXPANSION_TYPE, info, chosen)
        self._start, self._sensible = start, chosen["sensible"]
        self._first_memories = {seat: f"seat {seat}:" for seat in range(1, start.players + 1)}

    def new_initial_state(self) -> "WingspanState":
        return WingspanState(self, World(self._start.copy(), self._first_memories), self._sensible)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        # OpenSpiel passes the parameters alone when it wants the default kind.
        if isinstance(kind, dict):
            kind, params = None, kind
        own_cards = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (kind and not (kind.public_info and kind.private_info == own_cards)):
            raise InputError("wingspan's only observers show what one seat knows, with no options")
        return _Observer(len(observe(self._start, 1)), bool(kind and kind.perfect_recall))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


class WingspanState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: WingspanGame, world: World, sensible: bool) -> None:
        super().__init__(game)
        self._world, self._sensible, self._encoding = world, sensible, game.encoding

    def to_stockfinch(self) -> Game:
        """A copy of this state as a ``Game``, every hand included."""
        return self._world.game.copy()

    def current_player(self) -> int:
        game = self._world.game
        if seat := game.to_move:
            return seat - 1
        return int(pyspiel.PlayerId.TERMINAL if game.is_over else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self._world.game.is_over

    def returns(self) -> list[float]:
        return rewards_of(self._world.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds = self._world.game.chance_outcomes()
        numbers = outcome_numbers(self._encoding)
        return sorted((numbers[token], chance) for token, chance in odds.items())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "WingspanState":
        """A state that the player cannot tell from this one. Its ``history()`` starts here."""
        world = self._world.resampled(player + 1, int(sampler() * MAX_SEED))
        return WingspanState(self.get_game(), world, self._sensible)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(allowed_moves(self._encoding, self._world.game, self._sensible))

    def _apply_action(self, action: int) -> None:
        game = self._world.game
        if game.chance:
            token = entry_of(outcomes_of(self._encoding), action)
        else:
            token = self._encoding.token_for(game, action)
            if self._sensible:
                check_sensible(game, token)
        self._world.push(token)

    def _action_to_string(self, player: int, action: int) -> str:
        """A legal action's token, and any other's name."""
        if player == pyspiel.PlayerId.CHANCE:
            return entry_of(outcomes_of(self._encoding), action)
        try:
            return self._encoding.token_for(self._world.game, action)
        except InputError:
            return entry_of(self._encoding.actions, action)

    def __str__(self) -> str:
        return json.dumps(self._world.game.position())


class _Observer:
    """With perfect recall, the moves as a seat saw them; without, its view of the position."""

    def __init__(self, size: int, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        self.tensor = None if perfect_recall else np.zeros(size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: WingspanState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = observe(state._world.game, player + 1)

    def string_from(self, state: WingspanState, player: int) -> str:
        if self._perfect_recall:
            return state._world.recall(player + 1)
        return json.dumps(state._world.game.position(player + 1))


def _names(text: str) -> list[str]:
    return text.split("+") if text else []


class _ExpansionGame(WingspanGame):
    """A class, since OpenSpiel would free a function after Python has shut down, and abort."""

    def __init__(self, params: Mapping[str, Any]) -> None:
        super().__init__(params)
        if self.encoding.ruleset.is_base:
            raise InputError("wingspan_v1 needs an expansion or the Oceania mat; load `wingspan`")


pyspiel.register_game(_BASE_TYPE, WingspanGame)
pyspiel.register_game(_EXPANSION_TYPE, _ExpansionGame)
