"""Holds the card tables that ``_cards.pxd`` declares."""

from stockfinch.ext._state cimport ALL_FOODS, NO_CARD

BIRDS[<int>NO_CARD].power.foods = ALL_FOODS
BIRDS[<int>NO_CARD].power.gate_foods = ALL_FOODS
