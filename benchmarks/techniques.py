"""Two settings of the search, against each other on paired deals, with much of the luck taken out.

    python benchmarks/techniques.py turn=0.06 turn=0.06,whole_turns=0 --deals 200

A setting lists ``nodes``, ``turn`` (seconds), ``level``, ``net`` and any fields of ``Tuning``.
Luck is measured as in backgammon: at each chance, the net's opinion of what happened, less its
mean opinion of what might have. That is zero on average, so taking it out leaves the expected
margin as it was, and the interval much narrower.
"""

import argparse
import dataclasses
import math
import random
import statistics
import time

from joblib import Parallel, delayed

from stockfinch.engine import Game
from stockfinch.engine._board import Board
from stockfinch.engine._layout import STREAMS
from stockfinch.search import Limit, Searcher
from stockfinch.search._net_file import load_net
from stockfinch.search._thinker import Thinker
from stockfinch.search._tuning import Tuning

_OTHER_OUTCOMES = 24
_SCORE = 2  # among a thinker's measures


class Player:
    def __init__(self, setting: str) -> None:
        values = dict(part.split("=") for part in setting.split(",") if part)
        self._turn_seconds = float(values.pop("turn", 0))
        self._nodes = int(values.pop("nodes", 0)) or None
        self.searcher = Searcher(level=int(values.pop("level", 8)), net=values.pop("net", None))
        types = {field.name: type(field.default) for field in dataclasses.fields(Tuning)}
        tuning = {name: types[name](float(value)) for name, value in values.items()}
        self.searcher._means.tuning = Tuning(**tuning)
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
    thinker, dice = Thinker(load_net()), random.Random(seed)

    def lead(board: Board) -> float:
        return thinker.measures(board, 0)[_SCORE] - thinker.measures(board, 1)[_SCORE]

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


def play_deal(settings: list[str], seed: int) -> dict[str, float]:
    """The means of the deal's two games, from the side of the first setting."""
    games = []
    for own in (0, 1):
        players = [Player(settings[seat ^ own]) for seat in (0, 1)]
        for seat, player in enumerate(players):
            player.searcher.new_game(2 * seed + seat)
        game = Game(seed=seed)
        while game.to_move:
            game.push(players[game.to_move - 1].choose(game))
        score = game.score()
        ours, theirs = (score.players[seat].total or 0 for seat in (own, 1 - own))
        games.append(
            {
                "margin less luck": ours - theirs - luck_of(game, seed) * (-1) ** own,
                "margin": ours - theirs,
                "wins %": 100 * (own + 1 in score.winners) / len(score.winners),
                "score": ours,
                "rival's score": theirs,
                "seconds": players[own].seconds,
                "rival's seconds": players[1 - own].seconds,
            }
        )
    return {name: statistics.fmean(game[name] for game in games) for name in games[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("settings", nargs=2)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + max(2, arguments.deals))
    deals = Parallel(arguments.jobs)(delayed(play_deal)(arguments.settings, seed) for seed in seeds)
    figures = []
    for name in deals[0]:
        values = [deal[name] for deal in deals]
        reach = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
        figures.append(f"{name} {statistics.fmean(values):.2f} ± {reach:.2f}")
    print(" against ".join(arguments.settings), f"({len(deals)} deals):", "; ".join(figures))


if __name__ == "__main__":
    main()
