"""Elo ratings for any number of bots and seats, by the Bradley-Terry model.

A game is broken into a duel for each two seats, won by the one that finished ahead. Duels of one
deal are not independent, so the intervals come from the sandwich estimator over deals.
"""

import itertools
import math
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.special import expit, log_expit

from stockfinch.arena._estimates import Estimate, Floats, Integers, critical_value
from stockfinch.arena._tally import Games

ELO_PER_LOGIT = 400 / math.log(10)
# Given to each side, so that a bot that never lost has a finite rating.
_VIRTUAL_WINS = 0.1


@dataclass(frozen=True)
class Duels:
    """A row for each deal and two bots that met in it, once from either side."""

    deals: Integers
    own: Integers
    rival: Integers
    won: Floats  # a tie counts half
    counts: Floats


def duels_of(games: Games, bots: int) -> Duels:
    # Summed two seats at a time, as a list of every duel would be most of a long run's memory.
    keys, won, counts = np.zeros(0, dtype=np.int64), np.zeros(0), np.zeros(0)
    for own, rival in itertools.permutations(range(games.entrants.shape[1]), 2):
        differ = games.entrants[:, own] != games.entrants[:, rival]
        entrants, placings = games.entrants[differ], games.placings[differ]
        met = (games.deals[differ, own] * bots + entrants[:, own]) * bots + entrants[:, rival]
        results = (np.sign(placings[:, own] - placings[:, rival]) + 1) / 2
        keys, index = np.unique(np.append(keys, met), return_inverse=True)
        won = np.bincount(index, np.append(won, results)).astype(float)
        counts = np.bincount(index, np.append(counts, np.ones(len(met)))).astype(float)
    return Duels(keys // bots**2, keys // bots % bots, keys % bots, won, counts)


def ratings(duels: Duels, bots: int) -> list[Estimate] | None:
    """Of two bots, the second is rated 0; of more, the average. None until all are linked."""
    pairs = duels.own * bots + duels.rival
    met = np.bincount(pairs, duels.counts, minlength=bots**2).reshape(bots, bots)
    if connected_components(met)[0] > 1:
        return None
    won = np.bincount(pairs, duels.won, minlength=bots**2).reshape(bots, bots)
    deals, deal_index = np.unique(duels.deals, return_inverse=True)

    # As for a share of wins, the intervals give every bot one more deal all won and one all lost,
    # here spread over its rivals.
    deal_size = met / np.maximum(1, np.bincount(pairs, minlength=bots**2).reshape(bots, bots))
    weight = 1 / (met > 0).sum(axis=1).max()
    strengths, information = _fit(won + weight * deal_size)

    chance = expit(strengths[:, None] - strengths)
    surprises = duels.won - duels.counts * chance[duels.own, duels.rival]
    by_deal = coo_array((surprises, (deal_index, duels.own)), shape=(len(deals), bots)).tocsr()
    added = _laplacian(weight * deal_size**2 * (chance**2 + chance.T**2))
    inverse = np.linalg.pinv(information, hermitian=True, rcond=1e-12)
    covariance = inverse @ ((by_deal.T @ by_deal).toarray() + added) @ inverse

    contrasts = np.array([[1, -1], [0, 0]]) if bots == 2 else np.eye(bots) - 1 / bots
    values = ELO_PER_LOGIT * contrasts @ _fit(won + weight * _VIRTUAL_WINS * (met > 0))[0]
    centres = ELO_PER_LOGIT * contrasts @ strengths
    errors = ELO_PER_LOGIT * np.sqrt(np.diag(contrasts @ covariance @ contrasts.T))
    own_deals = np.bincount(np.unique(deal_index * bots + duels.own) % bots) + 2
    estimates = []
    for value, centre, error, count in zip(values, centres, errors, own_deals, strict=True):
        reach = critical_value(count) * error * math.sqrt(count / (count - 1))
        # Near a clean sweep the two fits part, and the interval must reach past both.
        low, high = min(value, centre) - reach, max(value, centre) + reach
        estimates.append(Estimate(float(value), float(low), float(high)))
    return estimates


def _fit(won: Floats) -> tuple[Floats, Floats]:
    """The likeliest strengths, in logits around 0, and their Fisher information."""
    met = won + won.T

    def information(strengths: Floats) -> Floats:
        chance = expit(strengths[:, None] - strengths)
        return _laplacian(met * chance * chance.T)

    def cost(strengths: Floats) -> tuple[float, Floats]:
        gaps, offset = strengths[:, None] - strengths, strengths.sum()
        # Only gaps count, so the last term is there to pin the sum of the strengths at 0.
        value = -(won * log_expit(gaps)).sum() + offset**2 / 2
        return value, (met * expit(gaps) - won).sum(axis=1) + offset

    fit = minimize(
        cost,
        np.zeros(len(won)),
        jac=True,
        hess=lambda strengths: information(strengths) + 1,
        method="Newton-CG",
        options={"xtol": 1e-9},
    )
    return fit.x, information(fit.x)


def _laplacian(weights: Floats) -> Floats:
    matrix: Floats = np.diag(weights.sum(axis=1)) - weights
    return matrix
