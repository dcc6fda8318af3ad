"""What the two frameworks add to the rules: a ban on waste, and rewards."""

from stockfinch.adapters._stepper import reward
from stockfinch.engine import Game, IllegalMoveError, InputError
from stockfinch.engine.internal import quote


def check_sensible(game: Game, token: str) -> None:
    """Refuse a legal move that a mask of the sensible ones rules out."""
    if token not in game.sensible_moves():
        raise IllegalMoveError(f"{token} only wastes, and `sensible` rules it out")


def is_margin(name: str) -> bool:
    """Read the option ``reward``."""
    if name not in ("win", "margin"):
        raise InputError(f"reward must be win or margin, not {quote(name)}")
    return name == "margin"


def rewards_of(game: Game, by_margin: bool = False) -> list[float]:
    """By seat; all 0 until the game is over."""
    if not game.is_over:
        return [0.0] * game.players
    if by_margin:
        totals = [seat.total or 0 for seat in game.score().players]
        second, best = sorted(totals)[-2:]
        return [float(total - (second if total == best else best)) for total in totals]
    winners = game.score().winners
    seats = range(1, game.players + 1)
    return [reward(seat in winners, len(winners), game.players) for seat in seats]
