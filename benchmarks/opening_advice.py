"""How good opening advice is when goals, feeder, tray and first player are unknown.

Each hand is advised on with several seeds: averaged over tables, and at one table dealt at random.
Every keep that was advised or listed is then valued at other tables, each searched in the open.
A keep's regret is how far its mean margin there falls short of the best keep's.
"""

import argparse
import math
import statistics
from collections import Counter

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher
from stockfinch.search._advice import advise

LINES = 5
JUDGING_NODES = 160

Keep = frozenset[str]


def bare_setup(seed: int, first_player: int = 1) -> Game:
    own = Game(seed=seed).position()["players"][0]
    players = [{"hand": own["hand"], "bonus": own["bonus"]}, {}]
    turn = {"first_player": first_player, "to_move": 1}
    return Game.from_position({"pending": {"setup": True}, "players": players, **turn})


def measure(hand: int, seeds: int, tables: int, limit: Limit) -> dict[str, tuple[float, float]]:
    """By method: the mean regret, and the share of seeds that agree with the commonest advice."""
    advised: dict[str, list[Keep]] = {"averaged": [], "one table": []}
    keeps: dict[Keep, tuple[str, ...]] = {}
    for seed in range(seeds):
        games = {"averaged": bare_setup(hand), "one table": bare_setup(hand).sample_world(seed)}
        for method, game in games.items():
            is_open = method == "averaged"
            searcher = Searcher(seed=seed)
            lines = searcher.search(game, limit, multipv=LINES, any_first_player=is_open).lines
            advised[method].append(frozenset(lines[0].pv))
            keeps |= {frozenset(line.pv): line.pv for line in lines[: 1 if seed else LINES]}

    margins = dict.fromkeys(keeps, 0.0)
    for table in range(seeds, seeds + tables):
        game = bare_setup(hand, 1 + table % 2).sample_world(table)
        judged = advise(
            Searcher(seed=table), game, Limit(nodes=JUDGING_NODES), lines=1, compared=keeps.values()
        )
        for keep, row in zip(keeps, judged.compared, strict=True):
            margins[keep] += row.line.margin / tables
    best = max(margins.values())
    return {
        method: (
            best - statistics.fmean(margins[keep] for keep in picks),
            max(Counter(picks).values()) / seeds,
        )
        for method, picks in advised.items()
    }


def with_interval(values: list[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.2f} ±{1.96 * error:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=30)
    parser.add_argument("--seed", type=int, default=50000, help="of the first hand")
    parser.add_argument("--seeds", type=int, default=4, help="searches of each hand")
    parser.add_argument("--tables", type=int, default=40, help="that judge the keeps")
    parser.add_argument("--nodes", type=int, default=800)
    options = parser.parse_args()
    results = [
        measure(hand, options.seeds, options.tables, Limit(nodes=options.nodes))
        for hand in range(options.seed, options.seed + options.hands)
    ]
    for method in results[0]:
        regrets, agreements = map(list, zip(*(each[method] for each in results), strict=True))
        print(f"{method}: regret {with_interval(regrets)}, agreement {with_interval(agreements)}")
    gains = [each["one table"][0] - each["averaged"][0] for each in results]
    print(f"averaging gains {with_interval(gains)} points")


if __name__ == "__main__":
    main()
