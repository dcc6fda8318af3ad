"""What the other folders may use of this one. It is no part of the public API."""

from stockfinch.bots._bot import view_for
from stockfinch.bots._builtin import warm_up
from stockfinch.bots._external import ExternalBot

__all__ = ["ExternalBot", "view_for", "warm_up"]
