"""How well the search's worlds suit a rival, beside the cards that it really holds, in self-play.

The figure is the rival's own forecast with dealt cards, less that with its true ones, in points.
The intervals take the game as their sample.
"""

import argparse

import numpy as np

from stockfinch.coach._self_play import SelfPlay
from stockfinch.engine import Game
from stockfinch.engine.internal import ROUNDS, Board, board_of
from stockfinch.search.internal import load_net, shipped_net
from stockfinch.search.tree._worker import Worker

TURNS_A_ROUND = 3
WORLDS = 2  # for each of those


def own_forecast(worker: Worker, board: Board, seat: int) -> float:
    _, _, to_come = worker.forecast(board, seat, True)
    return sum(board.points(seat)) + to_come


def gaps(worker: Worker, turn: Board, seed: int) -> np.ndarray:
    """With cards dealt at random, and with the search's."""
    view = turn.copy()
    view.restrict_to_view(turn.turn)
    rivals = [seat for seat in range(turn.players) if seat != turn.turn]
    boards = [turn]
    for number in range(WORLDS):
        boards += [view.copy(), worker.world(view, seed, number)]
        boards[-2].determinize(seed + number, [])
    true, *dealt = (np.mean([own_forecast(worker, b, seat) for seat in rivals]) for b in boards)
    return np.reshape(dealt, (WORLDS, 2)).mean(axis=0) - true


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--expansions")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    start = board_of(Game(given.seats, expansions=given.expansions))
    net, rng = load_net(shipped_net(start.ruleset)), np.random.default_rng(given.seed)
    player, worker = SelfPlay(net), Worker(net)
    found = np.zeros((given.games, ROUNDS, 2))
    for game in range(given.games):
        turns = player.turn_starts(start, given.seed + game, ROUNDS)
        worker.reset()
        for round in range(ROUNDS):
            for turn in rng.choice([turn for turn in turns if turn.round == round], TURNS_A_ROUND):
                found[game, round] += gaps(worker, turn, int(rng.integers(2**62))) / TURNS_A_ROUND
    means, reaches = found.mean(axis=0), 1.96 * found.std(axis=0) / np.sqrt(given.games)
    print("round   at random      the search's")
    for round, cells in enumerate(np.stack([means, reaches], axis=2), 1):
        print(round, *(f"{mean:+11.2f} ±{reach:.2f}" for mean, reach in cells))


if __name__ == "__main__":
    main()
