"""Fits the models of a rival's hidden cards to the net's self-play, in place of those shipped."""

import argparse
import json
import random
from collections.abc import Iterator

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from stockfinch.coach._self_play import SelfPlay
from stockfinch.coach.table._bonus import hand_odds
from stockfinch.coach.table._odds import BIRD_PILE, BONUS_PILE
from stockfinch.coach.table._probe import named_cards, unseen_cards
from stockfinch.engine import Game, Ruleset
from stockfinch.engine.internal import CARD_NUMBERS, ROUNDS, Board, board_of, replace_file
from stockfinch.search.beliefs._models import (
    MODEL_HEADERS,
    bonus_evidence,
    hand_evidence,
    model_path,
)
from stockfinch.search.internal import load_net, shipped_net

SEATS = (2, 2, 3)
TURNS_A_SEAT = 2  # more of one game would add little
RIDGE = 6.0  # pulls each card's weights towards the shared ones
DECOYS = 12  # unseen birds that a held one is told from
BIRD_RIDGE = 2.0

Look = tuple[Board, Board, int]  # a whole state, a rival's view of it, and the seat looked at
Weights = tuple[np.ndarray, np.ndarray]  # those that all cards share, and each card's


def looks(ruleset: Ruleset, games: int, chooser: random.Random) -> Iterator[Look]:
    player = SelfPlay(load_net(shipped_net(ruleset)))
    starts = [board_of(Game(seats, **ruleset.settings)) for seats in SEATS]
    for _ in range(games):
        start = chooser.choice(starts)
        turns = player.turn_starts(start, chooser.getrandbits(64), ROUNDS)
        for seat in [*range(start.players)] * TURNS_A_SEAT:
            turn = chooser.choice(turns)
            view = turn.copy()
            view.restrict_to_view((seat + 1) % start.players)
            yield turn, view, seat


def bonus_samples(look: Look, cards: list[int]) -> Iterator[tuple]:
    """The evidence on each card, and which cards are unseen and held."""
    turn, view, seat = look
    unseen = unseen_cards(view, BONUS_PILE)
    if held := unseen.keys() & named_cards(turn, seat, BONUS_PILE):
        phases, signs = bonus_evidence(view, seat, cards)
        evidence = np.kron(np.float32(phases), np.reshape(signs, (len(cards), -1)))
        yield evidence, [card in unseen for card in cards], [card in held for card in cards]


def hand_samples(look: Look, chooser: random.Random) -> Iterator[tuple]:
    """For each hidden bird of the hand: it and its decoys, the phases, and their signs."""
    turn, view, seat = look
    unseen, hand = unseen_cards(view, BIRD_PILE).keys(), named_cards(turn, seat, BIRD_PILE)
    others = sorted(unseen - hand)
    for held in sorted(unseen & hand) if others else ():
        cards = [held, *chooser.choices(others, k=DECOYS)]
        phases, signs = hand_evidence(turn, seat, cards)
        yield cards, phases, np.reshape(signs, (len(cards), -1))


def fit_bonus(signs: np.ndarray, unseen: np.ndarray, held: np.ndarray) -> Weights:
    """The shared weights, and each card's own, by penalised maximum likelihood."""
    by_card, sizes = np.ascontiguousarray(signs.transpose(1, 0, 2)), held.sum(axis=1)
    groups = [np.flatnonzero(sizes == size) for size in np.unique(sizes)]
    shape = (len(by_card) + 1, by_card.shape[2])
    # The shared weights have all cards' data, so smaller steps suit them.
    scale = len(by_card) ** -0.5

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        parts = flat.reshape(shape)
        weights = (scale * parts[0] + parts[1:]).astype(np.float32)
        scores = (by_card @ weights[:, :, None])[:, :, 0].T.astype(float).clip(-30, 30)
        strengths, misses = np.exp(scores) * unseen, np.empty_like(scores)
        value = RIDGE / 2 * (flat**2).sum() - scores[held].sum()
        for rows in groups:
            odds, totals = hand_odds(strengths[rows], sizes[rows])
            misses[rows] = 1 - 1 / (1 + odds * strengths[rows]) - held[rows]
            value += np.log(totals).sum()
        slopes = (misses.T.astype(np.float32)[:, None, :] @ by_card)[:, 0]
        return value, np.vstack([scale * slopes.sum(axis=0), slopes]).ravel() + RIDGE * flat

    start = np.zeros(shape).ravel()
    result = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 100})
    parts = result.x.reshape(shape)
    return scale * parts[0], scale * parts[0] + parts[1:]


def fit_hand(cards: np.ndarray, phases: np.ndarray, signs: np.ndarray, birds: int) -> Weights:
    """Likewise, as a conditional logit. A bird's own weights are a constant for each phase."""
    shape = phases.shape[1], signs.shape[2]
    scale = birds**-0.5

    def unpacked(flat: np.ndarray) -> Weights:
        shared, own = np.split(flat, [np.prod(shape)])
        return scale * shared.reshape(shape), own.reshape(birds, -1)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        shared, own = unpacked(flat)
        scores = signs @ np.float32(phases @ shared)[:, :, None] + own[cards] @ phases[:, :, None]
        misses = softmax(scores[:, :, 0], axis=1)
        value = BIRD_RIDGE / 2 * (flat**2).sum() - np.log(misses[:, 0]).sum()
        misses[:, 0] -= 1
        of_shared = scale * phases.T @ (np.float32(misses)[:, None, :] @ signs)[:, 0]
        of_own = [np.bincount(cards.flat, (misses * p[:, None]).flat, birds) for p in phases.T]
        return value, np.append(of_shared, np.transpose(of_own)) + BIRD_RIDGE * flat

    start = np.zeros(np.prod(shape) + birds * shape[0])
    return unpacked(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 60}).x)


def columns(samples: list[tuple]) -> list[np.ndarray]:
    return [np.array(column) for column in zip(*samples, strict=True)]


def write(kind: str, ruleset: Ruleset, notes: dict, shared: np.ndarray, cards: dict) -> None:
    model = MODEL_HEADERS[kind] | notes | {"shared": shared.round(3).tolist()}
    model["cards"] = {name: weights.round(3).tolist() for name, weights in cards.items()}
    text, path = json.dumps(model).replace('], "', '],\n"'), model_path(kind, ruleset.is_base)
    replace_file(path, f"{text}\n".encode())
    print(f"wrote {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--expansions", choices=["all"])
    parser.add_argument("--only", choices=MODEL_HEADERS, help="fit this model alone")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    ruleset, chooser = Ruleset.of(given.expansions), random.Random(given.seed)
    notes = {"games": given.games, "seed": given.seed}
    seen = list(looks(ruleset, given.games, chooser))
    if given.only != "hand":
        cards = [CARD_NUMBERS[name] for name in ruleset.bonus_cards]
        samples = [sample for look in seen for sample in bonus_samples(look, cards)]
        shared, own = fit_bonus(*columns(samples))
        write("bonus", ruleset, notes, shared, dict(zip(ruleset.bonus_cards, own, strict=True)))
    if given.only != "bonus":
        numbers = {name: CARD_NUMBERS[name] for name in ruleset.birds}
        samples = [sample for look in seen for sample in hand_samples(look, chooser)]
        shared, own = fit_hand(*columns(samples), max(numbers.values()) + 1)
        write("hand", ruleset, notes, shared, {name: own[n] for name, n in numbers.items()})


if __name__ == "__main__":
    main()
