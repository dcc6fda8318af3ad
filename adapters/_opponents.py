"""A bot's move, in a game that holds more than the bot may see."""

from stockfinch.bots import Bot
from stockfinch.bots.internal import view_for
from stockfinch.engine import Game, parse_move
from stockfinch.search import Limit


def move_of(bot: Bot, game: Game, seat: int, limit: Limit) -> str:
    return parse_move(bot.choose(view_for(bot, game, seat), limit)).token
