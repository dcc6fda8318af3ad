"""What each legal move of a position loses, by paired rollouts.

A best move that is picked and valued in the same worlds is flattered by their luck, and every loss
with it. So no world here gives a value to a choice that it had a part in.
"""

import random

import numpy as np

from stockfinch.arena._estimates import Floats
from stockfinch.arena.suite._rollouts import Rollouts
from stockfinch.engine import Game
from stockfinch.engine.internal import board_of, move_number
from stockfinch.search.internal import Net

FOLDS = 8
LEAST_WORLDS = 2 * FOLDS

_HORIZON = 10  # in further turns of the seat to move
_PILOT_WORLDS = 12
_OPINION_WORLDS = 10  # the net's opinion of a gap is about as good as this many worlds
_HALVING_GAP = 2.2  # a move that seems this many points behind gets half the worlds


def losses_of(view: Game, net: Net, seed: int, most_worlds: int) -> dict[str, float]:
    """By legal move, in points of margin."""
    tokens, rollouts = view.legal_moves(), Rollouts(net, board_of(view))
    moves = [move_number(view, token) for token in tokens]
    seeds = random.Random(seed)
    pilot_seed, value_seed = seeds.getrandbits(64), seeds.getrandbits(64)

    pilot = np.array([rollouts.margins(m, pilot_seed, _PILOT_WORLDS, _HORIZON) for m in moves])
    opinions = np.array([rollouts.opinion(move) for move in moves])
    priors = np.average(
        [pilot.mean(axis=1), opinions], axis=0, weights=[_PILOT_WORLDS, _OPINION_WORLDS]
    )
    margins = [
        np.array(rollouts.margins(move, value_seed, worlds, _HORIZON))
        for move, worlds in zip(moves, share_worlds(priors, most_worlds), strict=True)
    ]
    return dict(zip(tokens, cross_validated_losses(priors, margins), strict=True))


def share_worlds(priors: Floats, most: int) -> list[int]:
    """Many for the contenders, between which good bots differ, and few for the rest."""
    shares = 0.5 ** np.square((priors.max() - priors) / _HALVING_GAP)
    # The favourite is only compared with the others, so it needs no more than the next.
    shares[priors.argmax()] = np.sort(shares)[-2]
    return [max(LEAST_WORLDS, FOLDS * round(most * share / FOLDS)) for share in shares]


def cross_validated_losses(priors: Floats, margins: list[Floats]) -> list[float]:
    """Each fold of the worlds values the move that the priors and the other folds put first."""
    favourite, prior_worlds = margins[priors.argmax()], _PILOT_WORLDS + _OPINION_WORLDS
    # By move and fold: the mean gain over the favourite, in the same worlds.
    gains = np.array(
        [(each - favourite[: len(each)]).reshape(-1, FOLDS).mean(axis=0) for each in margins]
    )
    fold_worlds = np.array([len(each) // FOLDS for each in margins])
    best = 0.0
    for fold in range(FOLDS):
        total = fold_worlds * np.delete(gains, fold, axis=1).sum(axis=1)
        total += prior_worlds * (priors - priors.max())
        beliefs = total / (fold_worlds * (FOLDS - 1) + prior_worlds)
        best += gains[beliefs.argmax(), fold] / FOLDS
    return [float(best - gain) for gain in gains.mean(axis=1)]
