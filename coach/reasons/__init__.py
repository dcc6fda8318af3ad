"""Why one turn is better than another, from the search's own simulations."""

from stockfinch.coach.reasons._explain import explain
from stockfinch.coach.reasons._types import Contrast, NextTurn, Part, Race, Reasons, Taken

__all__ = ["Contrast", "NextTurn", "Part", "Race", "Reasons", "Taken", "explain"]
