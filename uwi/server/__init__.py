"""The engine's side of the protocol."""

from stockfinch.uwi.server._player import SEED, Player, Request
from stockfinch.uwi.server._server import serve_standard_streams
from stockfinch.uwi.server._stockfinch import StockfinchPlayer

__all__ = ["SEED", "Player", "Request", "StockfinchPlayer", "serve_standard_streams"]
