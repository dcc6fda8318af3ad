"""What the search's settings are worth, in points of margin. Many can be measured in one match.

    python benchmarks/techniques.py turn=0.06 whole_turns=1,0 follows_plan=1,0 --deals 300

A setting is ``nodes``, ``turn`` (seconds of processor time), ``level``, ``net``, ``shares_worlds``
or a field of ``Tuning``. Where it has two values, a coin gives one to each player for each deal,
which is played from both seats. Least squares finds what each first value gains over its second.

Luck is taken out as in backgammon: at each chance, the net's opinion of what happened, less its
mean opinion of what might have. That is zero on average, so it narrows the intervals without bias.
"""

import argparse
import dataclasses
import random
import statistics
import time
from collections.abc import Hashable, Sequence
from unittest import mock

import numpy as np
from joblib import Parallel, delayed

from stockfinch.engine import Game
from stockfinch.engine._board import Board
from stockfinch.engine.formats._layout import STREAMS
from stockfinch.search import Limit, Searcher
from stockfinch.search.net._net_file import load_net
from stockfinch.search.tree._memory import TurnMemory
from stockfinch.search.tree._plan import Plan, Trials
from stockfinch.search.tree._tuning import Tuning
from stockfinch.search.tree._worker import Worker

_OTHER_OUTCOMES = 24
_SCORE = 2  # among a worker's measures
_DEALS_A_REPORT = 50
_WORLDS_KEPT = 1000

Settings = dict[str, list[str]]


class UnsharedWorlds(TurnMemory):
    def trials_of(
        self, view: Board, plans: Sequence[Plan], turn: Hashable, seed: int, horizon: int
    ) -> list[Trials]:
        return [Trials(plan, seed ^ plan.key, horizon, _WORLDS_KEPT) for plan in plans]


class Player:
    def __init__(self, setting: dict[str, str]) -> None:
        values = dict(setting)
        self._turn_seconds = float(values.pop("turn", 0))
        self._nodes = int(values.pop("nodes", 0)) or None
        self.searcher = Searcher(level=int(values.pop("level", 8)), net=values.pop("net", None))
        if values.pop("shares_worlds", "1") == "0":
            self.searcher._resources.memory = UnsharedWorlds(1)
        types = {field.name: type(field.default) for field in dataclasses.fields(Tuning)}
        tuning = {name: types[name](float(value)) for name, value in values.items()}
        self.searcher._resources.tuning = Tuning(**tuning)
        self.seconds = self._clock = 0.0

    def choose(self, game: Game) -> str:
        """On the clock of a tournament with ``--turn-time``."""
        assert game.task is not None
        if game.task.name == "action":
            self._clock = self._turn_seconds
        elif game.in_setup and not self.seconds:
            self._clock = 4 * self._turn_seconds
        elif not game.in_setup and game.turn != game.to_move:
            self._clock = self._turn_seconds / 4
        timed = Limit(time=max(0.0, self._clock), turns_to_go=1)
        started = time.perf_counter()
        best = self.searcher.search(game, timed if self._turn_seconds else Limit(self._nodes)).best
        spent = time.perf_counter() - started
        self._clock, self.seconds = self._clock - spent, self.seconds + spent
        return best


def luck_of(game: Game, seed: int) -> float:
    """What chance gave seat 1, over seat 2, in the net's opinion."""
    worker, dice = Worker(load_net()), random.Random(seed)

    def lead(board: Board) -> float:
        return worker.measures(board, 0)[_SCORE] - worker.measures(board, 1)[_SCORE]

    def run_of_chance(board: Board) -> Board:
        board = board.copy()
        board.set_luck((dice.getrandbits(53), (0,) * len(STREAMS)))
        while board.is_chance:
            outcome = board.peek_outcome()
            board.use_luck()
            board.apply(outcome)
        return board

    luck, before = 0.0, None
    for board in [*(moment.board for moment, _ in game._past), game._board]:
        if board.is_chance:
            before = before or board
        elif before:
            usual = statistics.fmean(lead(run_of_chance(before)) for _ in range(_OTHER_OUTCOMES))
            luck, before = luck + lead(board) - usual, None
    return luck


def play_deal(settings: Settings, seed: int) -> tuple[list[int], float, float]:
    """Return which values the first player had (1 or -1), its lead, and a player's seconds."""
    coin = random.Random(seed)
    sides = {name: coin.randrange(2) for name, values in settings.items() if len(values) == 2}
    chosen = [
        {
            name: values[sides[name] ^ other if name in sides else 0]
            for name, values in settings.items()
        }
        for other in (0, 1)
    ]
    lead = seconds = 0.0
    for own in (0, 1):
        players = [Player(chosen[seat ^ own]) for seat in (0, 1)]
        for seat, player in enumerate(players):
            player.searcher.new_game(2 * seed + seat)
        game = Game(seed=seed)
        # On processor time, a match can run beside other work.
        with mock.patch("time.perf_counter", time.process_time):
            while game.to_move:
                game.push(players[game.to_move - 1].choose(game))
        first, second = (player.total or 0 for player in game.score().players)
        lead += (first - second - luck_of(game, seed)) * (-1) ** own / 2
        seconds += sum(player.seconds for player in players) / 4
    return [(-1) ** side for side in sides.values()], lead, seconds


def report(settings: Settings, deals: list[tuple[list[int], float, float]]) -> None:
    signs, leads, seconds = map(np.array, zip(*deals, strict=True))
    gains = np.linalg.lstsq(signs, leads, rcond=None)[0]
    variance = np.sum((leads - signs @ gains) ** 2) / max(1, len(deals) - len(gains))
    reaches = 1.96 * np.sqrt(variance * np.diag(np.linalg.pinv(signs.T @ signs)))
    print(f"{len(deals)} deals; a player thinks for {seconds.mean():.2f} s a game")
    varied = [(name, *values) for name, values in settings.items() if len(values) == 2]
    for (name, first, second), gain, reach in zip(varied, gains, reaches, strict=True):
        print(f"  {name} {first} over {second}: {gain:+.1f} ± {reach:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("settings", nargs="+", metavar="NAME=VALUE[,VALUE]")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    parts = (setting.partition("=") for setting in given.settings)
    settings = {name: values.split(",") for name, _, values in parts}
    if max(map(len, settings.values())) != 2:
        parser.error("give at least one setting two values, and none more")

    seeds, deals = range(given.seed, given.seed + given.deals), []
    pool = Parallel(given.jobs, return_as="generator")
    for deal in pool(delayed(play_deal)(settings, seed) for seed in seeds):
        deals.append(deal)
        if len(deals) % _DEALS_A_REPORT == 0 or len(deals) == given.deals:
            report(settings, deals)


if __name__ == "__main__":
    main()
