"""What each seat is shown of a game."""

from stockfinch.bots import Bot
from stockfinch.engine import Game


class Views:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._followed: dict[int, Game] = {}

    def show(self, seat: int, bot: Bot) -> Game:
        """The seat's view now, with the masked moves that led to it if the bot wants them."""
        if not bot.wants_moves:
            return self._game.view(seat)
        record, view = self._game.record(seat), self._followed.get(seat)
        # A masked record only grows, except in setup, whose secret choices come out afterwards.
        if view is None or view.in_setup:
            view = self._followed[seat] = Game.from_record(record)
        for move in record["moves"][len(view.moves) :]:
            view.push(move)
        return view.copy()
