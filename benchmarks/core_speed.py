"""Measure the compiled core against its targets, all in one run."""

import argparse
import json
import subprocess
import time
import timeit
from collections.abc import Callable
from pathlib import Path

from stockfinch.engine import Game, Ruleset
from stockfinch.search import Limit, Searcher, _speed

# Each timing is the best of this many, taken in turn with its yardstick so that both meet any load.
ROUNDS = 3
COPIES = 2_000_000
OUR_GAMES_PER_RIVAL_GAME = 250
BASE, ALL = Ruleset.of(), Ruleset.of("all")

LEAST_SPEEDUP = 250
MOST_MEMCPYS = 3
LEAST_SHARE_WITH_EXPANSIONS = 1 / 3


def cpu_seconds(work: Callable[[], object]) -> float:
    return timeit.timeit(work, timer=time.process_time, number=1)


def our_games_per_second(games: int, ruleset: Ruleset = BASE) -> float:
    return games / cpu_seconds(lambda: _speed.play_random_games(2, games, 1, ruleset))


def nodes_per_second(nodes: int, ruleset: Ruleset) -> float:
    """Over the turns of one game."""
    game, searcher, turns = Game(seed=1, **ruleset.settings), Searcher(), []
    while not game.is_over:
        turns += [game.copy()] * (game.task.name == "action")
        game.push(searcher.search(game, Limit(nodes=1)).best)
    started = time.process_time()
    searched = sum(searcher.search(turn, Limit(nodes=nodes)).nodes for turn in turns[::3])
    return searched / (time.process_time() - started)


def rival_games_per_second(python: str, games: int) -> float:
    script = Path(__file__).with_name("rival_simulator.py")
    output = subprocess.check_output([python, script, "--games", str(games)], text=True)
    return float(json.loads(output)["random_games_per_second"])


def memcpys_per_undo(players: int) -> tuple[float, float]:
    """What saving and restoring a state costs, in bare copies of it and in nanoseconds."""
    board = Game(players, seed=1)._board
    undos, copies = [], []
    for _ in range(ROUNDS):
        undos.append(cpu_seconds(lambda: _speed.save_and_restore(board, COPIES)))
        copies.append(cpu_seconds(lambda: _speed.bare_memcpy(board, COPIES)))
    return min(undos) / min(copies), min(undos) / COPIES * 1e9


def show(label: str, figure: str, target: str, is_met: bool) -> None:
    print(f"{label:<28}{figure}\n{'':<28}target {target}: {'met' if is_met else 'MISSED'}")


def show_game_speed(rival_python: str | None, rival_games: int) -> None:
    ours = rival = 0.0
    for _ in range(ROUNDS):
        ours = max(ours, our_games_per_second(rival_games * OUR_GAMES_PER_RIVAL_GAME))
        if rival_python:
            rival = max(rival, rival_games_per_second(rival_python, rival_games))
    label = "random 2-player games"
    if rival:
        figure = f"{ours:,.0f} a second, {ours / rival:.0f} times wingspan-rl's {rival:.0f}"
        show(label, figure, f"{LEAST_SPEEDUP} times", ours >= LEAST_SPEEDUP * rival)
    else:
        print(f"{label:<28}{ours:,.0f} a second; give --rival-python for the ratio")


def show_expansion_speed(effort: int) -> None:
    rates = {
        "random games": lambda rules: our_games_per_second(effort * 100, rules),
        "search nodes": lambda rules: nodes_per_second(effort, rules),
    }
    for label, rate in rates.items():
        runs = [(rate(BASE), rate(ALL)) for _ in range(ROUNDS)]
        base, expanded = map(max, zip(*runs, strict=True))
        figure = f"{expanded:,.0f} a second, {expanded / base:.2f} times the base game's"
        is_met = expanded >= LEAST_SHARE_WITH_EXPANSIONS * base
        show(f"expansions: {label}", figure, "a third", is_met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rival-python", metavar="PATH", help="a Python that has wingspan-rl")
    parser.add_argument("--rival-games", type=int, default=300, help="in each timing of its speed")
    given = parser.parse_args()
    if given.rival_games < 1:
        parser.error("--rival-games must be 1 or more")

    try:
        show_game_speed(given.rival_python, given.rival_games)
    except (OSError, subprocess.CalledProcessError) as error:
        parser.error(f"--rival-python cannot run wingspan-rl's simulator: {error}")

    show_expansion_speed(given.rival_games)
    for players in (2, 5):
        memcpys, nanoseconds = memcpys_per_undo(players)
        figure = f"{nanoseconds:.0f} ns, {memcpys:.1f} bare memcpys"
        is_met = memcpys <= MOST_MEMCPYS
        show(f"save and restore, {players} seats", figure, f"{MOST_MEMCPYS} at most", is_met)


if __name__ == "__main__":
    main()
