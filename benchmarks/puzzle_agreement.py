"""How often an independent, longer search agrees with the answer of a self-play puzzle."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from scipy.stats import binomtest

from stockfinch.coach.practice import Progress, Wish, next_puzzle
from stockfinch.engine import Ruleset
from stockfinch.search import Limit, Searcher


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=20, help="default: 20")
    parser.add_argument("--nodes", type=int, default=20_000, help="of the check (default: 20000)")
    parser.add_argument("--expansions", help="default: none")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    wish, agreed, seconds = Wish(ruleset=Ruleset.of(given.expansions)), 0, []
    with tempfile.TemporaryDirectory() as folder:
        progress = Progress(Path(folder))
        for seed in range(given.seed, given.seed + given.puzzles):
            started = time.process_time()
            puzzle = next_puzzle(progress, [], wish, now=0, seed=seed)
            assert puzzle is not None
            seconds.append(time.process_time() - started)
            progress.record(puzzle, is_solved=True, now=0)
            check = Searcher(seed=seed).search(puzzle.view, Limit(nodes=given.nodes), multipv=4)
            best, *others = check.lines
            agreed += best.move == puzzle.answer[0]
            print(
                f"round {puzzle.view.round}, found in {seconds[-1]:.1f} s:",
                f"{puzzle.answer[0]} by {puzzle.gap:.1f}; the check has {best.move}",
                f"by {best.margin - max(other.margin for other in others):.1f}",
                flush=True,
            )
    low, high = binomtest(agreed, given.puzzles).proportion_ci()
    print(f"Agreed on {agreed} of {given.puzzles} (95% interval {low:.0%} to {high:.0%})")
    print(f"CPU seconds to find: {seconds[0]:.1f} first, median {statistics.median(seconds):.1f}")


if __name__ == "__main__":
    main()
