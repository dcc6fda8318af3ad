"""What a game is: its state, its tables, and what can be counted on them."""
