"""Importing this registers ``wingspan`` and ``wingspan_v1`` with OpenSpiel. Seat 1 is player 0."""

from stockfinch.adapters._extras import require

require("pyspiel", "openspiel", "open_spiel")

from stockfinch.adapters._spiel_bot import StockfinchBot  # noqa: E402
from stockfinch.adapters._spiel_game import WingspanGame, WingspanState  # noqa: E402

__all__ = ["StockfinchBot", "WingspanGame", "WingspanState"]
