"""The descriptors of the verbs. Importing a module registers those in it."""

from stockfinch.engine.powers.verbs import _birds, _cards, _control, _eggs, _food, _hunts

__all__ = ["_birds", "_cards", "_control", "_eggs", "_food", "_hunts"]
