"""What a rival's play tells of its hidden cards, and worlds that are dealt to fit."""
