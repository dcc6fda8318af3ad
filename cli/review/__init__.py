"""``stockfinch review``: a saved game, graded in the terminal."""
