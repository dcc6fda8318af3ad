"""How often the advice's 95% intervals hold the gaps that far more simulations find.

The reference runs the very plans that the advice lists, to the same horizon, through fresh worlds.
It drops no plan and gives the net's first opinion no weight, so it shares neither the search's
selection nor its prior. Its own noise is allowed for. The gaps of one position share their luck,
so the intervals take the position as their sample.
"""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import Advice, advise
from stockfinch.search.tree._plan import MEASURE_OF_MARGIN, Trials
from stockfinch.search.tree._worker import Worker

BATCHES = 20  # of the reference's worlds, whose spread gives its own error


@dataclass(frozen=True)
class Gap:
    position: int
    task: str
    rank: int
    worlds: int
    stated: float
    error: float  # half of the stated interval
    is_close: bool
    reference: float
    reference_error: float  # a standard error

    @property
    def is_covered(self) -> bool:
        return abs(self.stated - self.reference) <= np.hypot(
            self.error, 1.96 * self.reference_error
        )


def position(seed: int, seats: int, expansions: str | None) -> Game:
    """From a game of the net's: one in ten an opening, one in five mid-turn, else an action."""
    game, searcher, rng = (
        Game(seats, seed=seed, expansions=expansions),
        Searcher(),
        random.Random(seed),
    )
    found: dict[str, list[Game]] = {"opening": [game.copy()], "action": [], "later": []}
    while game.to_move and game.task:
        if not game.in_setup and len(game.sensible_moves()) > 1:
            found["action" if game.task.name == "action" else "later"].append(game.copy())
        game.push(searcher.search(game, Limit(nodes=1)).best)
    return rng.choice(found[rng.choices(list(found), [1, 7, 2])[0]])


def batch_means(advice: Advice, place: int, worlds: int) -> np.ndarray:
    sampling = advice.sampling
    assert sampling is not None
    worker, board = Worker(sampling.net), sampling.view.copy()
    *moves, last = sampling.plans[place]
    if board.in_setup:
        plan = worker.opening_plan(board, [*moves, last])
    else:
        for move in moves:
            board.apply(move)
        [plan] = worker.glance(board, [last])
    trials, totals = (
        Trials(plan, sampling.seed ^ 0x5EED, sampling.horizon, worlds, sampling.view),
        [0.0],
    )
    worker.simulate(trials, 0, worlds)
    for batch in range(1, BATCHES + 1):
        trials.count_up_to(batch * (worlds // BATCHES))
        totals.append(trials.sums[MEASURE_OF_MARGIN])
    return np.diff(totals) / (worlds // BATCHES)


def gaps_at(seed: int, given: argparse.Namespace) -> Iterator[Gap]:
    game = position(seed, given.seats, given.expansions)
    advice = advise(Searcher(seed=seed), game, Limit(nodes=given.nodes), lines=given.lines)
    if not (advice.runner_up and game.task):
        return
    best = batch_means(advice, advice.best.plan, given.worlds)
    for rank, row in enumerate(advice.rows[1:], start=2):
        leads = best - batch_means(advice, row.plan, given.worlds)
        stated = advice.lines[0].margin - row.line.margin
        said = stated, advice.error(row), advice.is_close(row)
        found = float(leads.mean()), float(leads.std(ddof=1) / np.sqrt(BATCHES))
        yield Gap(seed, game.task.name, rank, row.line.visits, *said, *found)


def share(gaps: list[Gap], hits: list[bool]) -> str:
    _, positions = np.unique([gap.position for gap in gaps], return_inverse=True)
    mean = np.mean(hits)
    reach = 1.96 * np.linalg.norm(np.bincount(positions, np.array(hits) - mean)) / len(hits)
    return f"{mean:6.1%} ± {100 * reach:.1f} of {len(hits)}"


def report(gaps: list[Gap]) -> None:
    groups = {
        "all gaps": gaps,
        "runners-up": [gap for gap in gaps if gap.rank == 2],
        "openings": [gap for gap in gaps if gap.task == "opening"],
        "actions": [gap for gap in gaps if gap.task == "action"],
        "mid-turn": [gap for gap in gaps if gap.task not in ("opening", "action")],
    }
    for name, group in groups.items():
        if group:
            covered = share(group, [gap.is_covered for gap in group])
            excess = np.mean([gap.stated - gap.reference for gap in group])
            print(f"{name:11} covered {covered}; stated less reference {excess:+.2f}")
    if called := [gap for gap in gaps if not gap.is_close]:
        print(
            "called, and rightly", share(called, [gap.stated * gap.reference > 0 for gap in called])
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--nodes", type=int, help="for the advice; default: the search's own")
    parser.add_argument("--worlds", type=int, default=1000, help="for each line of the reference")
    parser.add_argument("--lines", type=int, default=5)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--expansions")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="for every gap, as lines of JSON")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.positions)
    gaps = [gap for seed in seeds for gap in gaps_at(seed, given)]
    if given.out:
        given.out.write_text("".join(json.dumps(asdict(gap)) + "\n" for gap in gaps), "utf-8")
    report(gaps)


if __name__ == "__main__":
    main()
