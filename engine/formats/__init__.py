"""Positions, moves and records as text and data, and the files that hold them."""
