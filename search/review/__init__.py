"""A finished game, graded decision by decision."""
