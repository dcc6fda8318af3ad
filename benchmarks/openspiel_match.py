"""Play Stockfinch against OpenSpiel's ISMCTS bot, inside OpenSpiel, each deal from both seats."""

import argparse
import time

import numpy as np
import pyspiel
from joblib import Parallel, delayed
from open_spiel.python.algorithms import ismcts, mcts
from tqdm import tqdm

from stockfinch.arena._estimates import Estimate, mean, share
from stockfinch.engine import Game

# For returns of -1 and 1. It is the default in OpenSpiel's examples of MCTS.
EXPLORATION = 2.0


def play(deal: int, seat: int, name: str, simulations: int) -> tuple[float, int, float, float]:
    """Stockfinch's share of the win and its margin, then the CPU seconds of each side."""
    # Here, so that each worker process registers the game.
    from stockfinch.adapters.openspiel import StockfinchBot

    # Without wasteful moves, the rival's random rollouts tell it more.
    game = pyspiel.load_game("wingspan(sensible=true)")
    luck = np.random.RandomState([deal, seat])
    evaluator = mcts.RandomRolloutEvaluator(1, luck)
    rival = ismcts.ISMCTSBot(game, evaluator, EXPLORATION, simulations, random_state=luck)
    rival.set_resampler(lambda state, player: state.resample_from_infostate(player, luck.rand))
    bots, seconds = [StockfinchBot(name), rival], [0.0, 0.0]

    # A seeded twin deals and rolls, so that both games of a deal meet the same luck.
    state, referee = game.new_initial_state(), Game(seed=deal)
    while True:
        for token in referee.moves[state.move_number() :]:
            state.apply_action(state.string_to_action(token))
        if state.is_terminal():
            break
        side, started = int(referee.to_move != seat), time.process_time()
        referee.push(state.action_to_string(bots[side].step(state)))
        seconds[side] += time.process_time() - started
    totals = [player.total or 0 for player in referee.score().players]
    return (state.returns()[seat - 1] + 1) / 2, totals[seat - 1] - totals[2 - seat], *seconds


def interval(estimate: Estimate | None, form: str) -> str:
    assert estimate is not None
    if estimate.low is None:
        return f"{estimate.value:{form}}"
    return f"{estimate.value:{form}} (95% interval {estimate.low:{form}} to {estimate.high:{form}})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="stockfinch:nodes=200", help="default: %(default)s")
    parser.add_argument("--deals", type=int, default=10, help="two games each")
    parser.add_argument("--simulations", type=int, default=50, help="the rival's, a decision")
    parser.add_argument("--seed", type=int, default=1, help="the first deal's; others count up")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    if given.simulations < 2 or min(given.deals, given.jobs) < 1 or given.seed < 0:
        parser.error("--simulations starts at 2, --deals and --jobs at 1, and --seed at 0")

    games = [
        delayed(play)(deal, seat, given.bot, given.simulations)
        for deal in range(given.seed, given.seed + given.deals)
        for seat in (1, 2)
    ]
    results = tqdm(Parallel(given.jobs, return_as="generator")(games), total=len(games))
    wins, margins, ours, theirs = np.reshape(list(results), (given.deals, 2, 4)).sum(axis=1).T
    pairs = np.full(given.deals, 2.0)
    print(f"{given.bot} against ISMCTS with {given.simulations} simulations, {len(games)} games")
    print(f"wins    {interval(share(wins, pairs), '.1%')}")
    print(f"margin  {interval(mean(margins, pairs), '+.1f')}")
    print(f"CPU seconds a game: {ours.mean() / 2:.1f} against {theirs.mean() / 2:.1f}")


if __name__ == "__main__":
    main()
