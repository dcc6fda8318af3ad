"""The game in words: cards, questions, narration and refusals."""
