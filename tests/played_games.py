"""Games for the tests of the net and the search."""

import random

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher


def decisions(players=2, seed=1, goal_side="green", wildness=0.1, **rules):
    """The game at each of its decisions. The net plays it, with some wholly random moves."""
    game, searcher = Game(players, seed=seed, goal_side=goal_side, **rules), Searcher()
    rng = random.Random(seed)
    while game.to_move:
        yield game
        if rng.random() < wildness:
            game.push(rng.choice(game.legal_moves()))
        else:
            game.push(searcher.search(game, Limit(nodes=1)).best)


def turn_start(seed=1, round=2, players=2):
    """The first turn of a round in which a bird can be played."""
    for game in decisions(players, seed):
        if game.round >= round and game.task.name == "action" and len(game.legal_moves()) > 3:
            return game.copy()
    raise AssertionError("no such turn")


def round_start(seed, round, players=2):
    return next(game for game in decisions(players, seed, wildness=0) if game.round == round)


def margins(first, second, deals, start=lambda seed: Game(seed=seed)):
    """By deal: the first player's mean lead over both seats. A player is (searcher, limit)."""
    leads = []
    for seed in deals:
        lead, dealt = 0, start(seed)
        for own in (0, 1):
            game = dealt.copy()
            for searcher, _ in (first, second):
                searcher.new_game(seed)
            while game.to_move:
                searcher, limit = first if game.to_move == own + 1 else second
                game.push(searcher.search(game, limit).best)
            totals = [player.total for player in game.score().players]
            lead += totals[own] - totals[1 - own]
        leads.append(lead / 2)
    return leads
