"""What the other folders may use of this one. It is no part of the public API."""

from stockfinch.training._run import CURVE_NAME, NET_NAME, Run
from stockfinch.training._schedule import SHIPPED_GAMES

__all__ = ["CURVE_NAME", "NET_NAME", "SHIPPED_GAMES", "Run"]
