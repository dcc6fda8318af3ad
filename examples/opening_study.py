"""Which birds in an opening hand win most? Plays a bot against itself, and plots the answer.

A bird is credited when it is dealt, kept or not. The deal is random, so its win rate is its own
doing; counting only kept birds would credit it with the hands that it was kept in.

    python examples/opening_study.py --games 20000 --plot openings.png
"""

import argparse
from collections import defaultdict

import numpy as np
from joblib import Parallel, delayed
from matplotlib.figure import Figure
from tqdm import tqdm

from stockfinch.bots import make_bot
from stockfinch.engine import Game
from stockfinch.search import Limit

SHOWN = 12  # of the best birds, and of the worst


def play(bot_name: str, seed: int) -> list[tuple[str, float]]:
    """Each bird dealt at setup, with its seat's share of the win."""
    game = Game(players=2, seed=seed)
    hands = [player["hand"] for player in game.position()["players"]]
    with make_bot(bot_name) as bot:
        while seat := game.to_move:
            game.push(bot.choose(game.view(seat), Limit()))
    winners = game.score().winners
    shares = [(seat in winners) / len(winners) for seat in (1, 2)]
    return [(bird, share) for hand, share in zip(hands, shares, strict=True) for bird in hand]


def win_rate(shares: list[float]) -> tuple[float, float]:
    """In percent, with the reach of its 95% interval. Four even games steady a small sample."""
    padded = np.array([*shares, 0, 0, 1, 1])
    return 100 * padded.mean(), 196 * padded.std() / np.sqrt(len(padded))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--jobs", type=int, default=-1, help="default: every core")
    parser.add_argument("--plot", default="openings.png")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be 1 or more")

    games = (delayed(play)(given.bot, seed) for seed in range(given.games))
    shares = defaultdict(list)
    for dealt in tqdm(Parallel(given.jobs, return_as="generator")(games), total=given.games):
        for bird, share in dealt:
            shares[bird].append(share)
    rates = {bird: win_rate(results) for bird, results in shares.items()}
    ranked = sorted(rates, key=rates.__getitem__, reverse=True)
    for bird in ranked:
        rate, reach = rates[bird]
        print(f"{bird:<30}{rate:5.1f}% +- {reach:.1f} in {len(shares[bird])} hands")

    shown = list(dict.fromkeys(ranked[:SHOWN] + ranked[-SHOWN:]))[::-1]
    figure = Figure(figsize=(7, 7), layout="constrained")
    axes = figure.subplots()
    axes.errorbar([rates[b][0] for b in shown], shown, xerr=[rates[b][1] for b in shown], fmt="o")
    axes.axvline(50, color="grey", linestyle=":")
    axes.set_title(f"The best and worst birds to be dealt\n{given.games} games of {given.bot}")
    axes.set_xlabel("Games won, % (95% interval)")
    figure.savefig(given.plot)


if __name__ == "__main__":
    main()
