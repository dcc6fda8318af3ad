"""A bot's move, in a game that holds more than the bot may see."""

from stockfinch.adapters._encoding import rules_text
from stockfinch.bots import Bot
from stockfinch.bots.internal import view_for
from stockfinch.engine import Game, InputError, Ruleset, parse_move
from stockfinch.search import Limit


def check_plays(bot: Bot, ruleset: Ruleset) -> None:
    if not (ruleset.is_base or bot.plays_expansions):
        raise InputError(f"the bot plays only the base game, not {rules_text(ruleset)}")


def move_of(bot: Bot, game: Game, seat: int, limit: Limit) -> str:
    check_plays(bot, game.ruleset)
    return parse_move(bot.choose(view_for(bot, game, seat), limit)).token
