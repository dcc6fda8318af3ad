"""The side of the protocol that starts an engine and asks it."""
