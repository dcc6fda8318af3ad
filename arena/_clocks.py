"""The time that each seat has left."""

from stockfinch.arena._settings import Settings
from stockfinch.engine import Game
from stockfinch.engine.internal import board_of
from stockfinch.search import Limit

_SETUP_TURNS = 4
_SHARE_OUT_OF_TURN = 0.25


class Clocks:
    """One game's time control: a time per turn, or a clock with an increment."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        start = settings.turn_time * _SETUP_TURNS if settings.turn_time else settings.clock or 0.0
        self._left = dict.fromkeys(range(1, settings.seats + 1), start)

    def limit(self, game: Game, seat: int) -> Limit:
        """Start a seat's decision."""
        turn_time, increment = self._settings.turn_time, self._settings.increment
        task = game.task
        if task and task.name == "action":
            self._left[seat] = turn_time or self._left[seat] + increment
        elif turn_time and _is_out_of_turn(game, seat):
            self._left[seat] = turn_time * _SHARE_OUT_OF_TURN
        return Limit(
            nodes=self._settings.nodes,
            time=self._left[seat],
            increment=increment,
            turns_to_go=1 if turn_time else None,
        )

    def spend(self, seat: int, seconds: float) -> bool:
        """End a seat's decision, and say whether it came in time."""
        left = self._left[seat] - seconds
        self._left[seat] = max(0.0, left)
        return left >= -self._settings.grace


def _is_out_of_turn(game: Game, seat: int) -> bool:
    """The powers at the end of a round are nobody's turn."""
    return not game.in_setup and (game.turn != seat or board_of(game).is_round_end)
