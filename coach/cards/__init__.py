"""What birds and bonus cards are worth, measured on paired games."""

from stockfinch.coach.cards._files import own_file
from stockfinch.coach.cards._measure import POSITIONS, measure_cards
from stockfinch.coach.cards._tallies import MAX_POSITIONS
from stockfinch.coach.cards._values import (
    ORDERS,
    CardValue,
    CardValues,
    NoFiguresError,
    Worth,
    card_values,
    measure_command,
    order_name,
)

__all__ = [
    "MAX_POSITIONS",
    "ORDERS",
    "POSITIONS",
    "CardValue",
    "CardValues",
    "NoFiguresError",
    "Worth",
    "card_values",
    "measure_cards",
    "measure_command",
    "order_name",
    "own_file",
]
