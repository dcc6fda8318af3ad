"""Fits the model of a rival's bonus cards to the net's self-play, and replaces the shipped one."""

import argparse
import json
import random

import numpy as np
from scipy.optimize import minimize

from stockfinch.coach._self_play import SelfPlay
from stockfinch.coach.table._bonus import MODEL_VERSION, hand_odds, model_path
from stockfinch.coach.table._evidence import PHASES, SIGNS, evidence
from stockfinch.coach.table._odds import BONUS_PILE
from stockfinch.coach.table._probe import named_cards, unseen_cards
from stockfinch.engine import Game, Ruleset
from stockfinch.engine.internal import CARD_NUMBERS, ROUNDS, board_of, replace_file
from stockfinch.search.internal import load_net, shipped_net

SEATS = (2, 2, 3)
TURNS_A_SEAT = 2  # more of one game would add little
RIDGE = 6.0  # pulls each card's weights towards the shared ones


def samples(ruleset: Ruleset, games: int, seed: int) -> list[np.ndarray]:
    """For each seat that a rival looks at: the evidence, and which cards are unseen and held."""
    player = SelfPlay(load_net(shipped_net(ruleset)))
    starts = [board_of(Game(seats, **ruleset.settings)) for seats in SEATS]
    cards = [CARD_NUMBERS[name] for name in ruleset.bonus_cards]
    chooser, found = random.Random(seed), []
    for _ in range(games):
        start = chooser.choice(starts)
        turns = player.turn_starts(start, chooser.getrandbits(64), ROUNDS)
        for seat in [*range(start.players)] * TURNS_A_SEAT:
            turn = chooser.choice(turns)
            view = turn.copy()
            view.restrict_to_view((seat + 1) % start.players)
            unseen = unseen_cards(view, BONUS_PILE)
            if held := unseen.keys() & named_cards(turn, seat, BONUS_PILE):
                flags = [card in unseen for card in cards], [card in held for card in cards]
                found.append((evidence(view, seat).astype(np.float32), *flags))
    return [np.array(column) for column in zip(*found, strict=True)]


def fit(signs: np.ndarray, unseen: np.ndarray, held: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--expansions", choices=["all"])
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    ruleset = Ruleset.of(given.expansions)
    shared, own = fit(*samples(ruleset, given.games, given.seed))
    model = {"version": MODEL_VERSION, "games": given.games, "seed": given.seed}
    model |= {"phases": PHASES, "signs": SIGNS, "shared": shared.round(3).tolist()}
    model["cards"] = dict(zip(ruleset.bonus_cards, own.round(3).tolist(), strict=True))
    text = json.dumps(model).replace('], "', '],\n"')
    replace_file(model_path(ruleset), f"{text}\n".encode())
    print(f"wrote {model_path(ruleset)}")


if __name__ == "__main__":
    main()
