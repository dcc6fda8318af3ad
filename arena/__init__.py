"""Matches and tournaments between bots, behind ``stockfinch tournament``."""

__all__: list[str] = []
