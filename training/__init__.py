"""Self-play training of the net. Private: ``stockfinch train`` is its interface."""
