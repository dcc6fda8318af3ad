"""Time wingspan-rl's simulator on random 2-player games. Run it with wingspan-rl's Python."""

import argparse
import json
import random
import time
from importlib import metadata
from statistics import fmean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    try:
        from rival_match import _rival
        from wingspan import agents
    except ImportError as error:
        parser.error(f"{error}; benchmarks/README.md says how to install wingspan-rl")

    _rival.stub_logging()
    players = [agents.random_agent(random.Random(seat)) for seat in range(2)]
    _rival.play(_rival.deal(games), players)  # the first game also loads the cards
    scores = []
    started = time.process_time()
    for seed in range(games):
        table = _rival.deal(seed)
        _rival.play(table, players)
        scores += [player.final_score for player in table.players]
    seconds = time.process_time() - started
    figures = {
        "wingspan_rl": metadata.version("wingspan-rl"),
        "games": games,
        "random_games_per_second": round(games / seconds, 1),
        "mean_score": round(fmean(scores), 1),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
