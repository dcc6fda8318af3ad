"""A bot's move, in a game that holds more than the bot may see."""

from stockfinch.bots import Bot
from stockfinch.engine import Game, parse_move
from stockfinch.search import Limit


def move_of(bot: Bot, game: Game, seat: int, limit: Limit) -> str:
    view = Game.from_record(game.record(seat)) if bot.wants_moves else game.view(seat)
    return parse_move(bot.choose(view, limit)).token
