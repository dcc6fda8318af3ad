"""The game's last turn, solved by expectimax."""
