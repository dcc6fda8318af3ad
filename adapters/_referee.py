"""What the two frameworks add to the rules: a ban on waste, and rewards."""

from stockfinch.adapters._stepper import reward
from stockfinch.engine import Game, IllegalMoveError


def check_sensible(game: Game, token: str) -> None:
    """Refuse a legal move that a mask of the sensible ones rules out."""
    if token not in game.sensible_moves():
        raise IllegalMoveError(f"{token} only wastes, and `sensible` rules it out")


def rewards_of(game: Game) -> list[float]:
    """By seat; all 0 until the game is over."""
    if not game.is_over:
        return [0.0] * game.players
    winners = game.score().winners
    seats = range(1, game.players + 1)
    return [reward(seat in winners, len(winners), game.players) for seat in seats]
