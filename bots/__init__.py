"""The players, behind one small interface, and their names."""

from stockfinch.bots._bot import Bot, BotError
from stockfinch.bots._names import make_bot

__all__ = ["Bot", "BotError", "make_bot"]
