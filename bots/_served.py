"""Any ``Bot`` as the player behind a UWI server."""

import dataclasses
import traceback
from collections.abc import Sequence
from typing import TYPE_CHECKING

from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.uwi.internal import OptionValue
from stockfinch.uwi.server import SEED, Player, Request

if TYPE_CHECKING:
    from stockfinch.bots._bot import Bot


class BotPlayer(Player):
    options = (SEED,)

    def __init__(self, bot: "Bot", name: str) -> None:
        self.name = name
        self.wants_moves = bot.wants_moves
        self.plays_expansions = bot.plays_expansions
        self._bot = bot
        self._seed = 0
        self._has_started = False

    def set_option(self, name: str, value: OptionValue) -> None:
        self._seed = int(value)

    def prepare(self, ruleset: Ruleset) -> None:
        if not self._has_started:
            self.new_game()

    def new_game(self) -> None:
        self._has_started = True
        self._bot.new_game(self._seed)

    def choose(self, request: Request) -> str:
        legal = request.view.legal_moves()
        choices = [token for token in legal if token in (request.moves or legal)]
        view = request.view if choices == legal else _NarrowedView.of(request.view, choices)
        fallback = view.sensible_moves()[0]
        self._bot.stop = request.stop
        try:
            # A bot has nothing to show while it thinks, so it may as well finish; the server waits.
            move = self._bot.choose(view, dataclasses.replace(request.limit, infinite=False))
        except InputError:
            traceback.print_exc()  # the error line alone would not tell the author where
            raise
        return fallback if move in legal and move not in choices else str(move)

    def close(self) -> None:
        self._bot.close()

    def game_over(self, view: Game) -> None:
        self._bot.game_over(view)


class _NarrowedView(Game):
    """Offers only the ``searchmoves``. Its copies and later positions offer every move."""

    _root: Game | None = None
    _choices: Sequence[str] = ()

    @classmethod
    def of(cls, view: Game, choices: Sequence[str]) -> Game:
        narrowed = cls.from_record(view.record())
        narrowed._root, narrowed._choices = narrowed.copy(), choices
        return narrowed

    def legal_moves(self) -> list[str]:
        return list(self._choices) if self == self._root else super().legal_moves()

    def sensible_moves(self) -> list[str]:
        legal = self.legal_moves()
        return [token for token in super().sensible_moves() if token in legal] or legal
