"""What happens in between: turns, rounds, chance, and the running of programs."""
