"""What programs written against the first release index by, and the games that its seeds deal."""

import hashlib
import random

from stockfinch import adapters, engine


def fingerprint():
    numbered = [engine.BIRDS, engine.BONUS_CARDS, engine.GOALS, engine.FOODS, engine.FACES]
    numbered += [adapters.ACTIONS, adapters.CARDS, adapters.TASKS]
    facts = [list(names) for names in numbered]
    for players in (2, 3, 4, 5):
        game, rng = engine.Game(players, seed=players), random.Random(players)
        while not game.is_over:
            game.push(rng.choice(game.legal_moves()))
        facts += [game.record(), game.score()]
    return hashlib.sha256(repr(facts).encode()).hexdigest()
