"""``stockfinch play``: a game in the terminal."""
