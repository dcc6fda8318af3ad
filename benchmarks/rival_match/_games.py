"""Plays the games, in as many processes as there are jobs."""

import functools
import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed

from wingspan.engine import core, scoring

from . import _rival
from ._clock import Clock
from ._results import Result
from ._seat import Seat
from ._settings import Settings
from ._uwi import Engine


def play_games(
    settings: Settings, games: Sequence[tuple[int, int]], jobs: int, check: bool
) -> Iterator[Result]:
    """Yield each game, given as a seed and the engine's seat, as it ends."""
    context = multiprocessing.get_context("spawn")
    # Ctrl-C ends a worker at once, and its engine then meets the end of its input.
    on_interrupt = signal.SIGINT, signal.SIG_DFL
    pool = ProcessPoolExecutor(jobs, context, signal.signal, on_interrupt)
    try:
        futures = [pool.submit(_play_in_worker, settings, *game, check) for game in games]
        for future in as_completed(futures):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(
    engine: Engine, rival: core.Agent, seed: int, number: int, clock: Clock, check: bool
) -> Result:
    table = _rival.deal(seed)
    seat = Seat(engine, table, number, clock, check)
    engine.request(["newgame", "isready"], "readyok")
    _rival.play(table, [seat, rival] if number == 1 else [rival, seat], seat.witness)
    seat.show_result()
    winners = scoring.winners(table.players)
    return Result(
        seed=seed,
        seat=number,
        score=table.players[number - 1].final_score,
        rival_score=table.players[2 - number].final_score,
        win=(number - 1 in winners) / len(winners),
        decisions=seat.decisions,
        untranslated=seat.untranslated,
        turns_checked=seat.turns_checked,
        mismatches=seat.mismatches,
        seconds={kind: [round(each, 4) for each in spent] for kind, spent in clock.seconds.items()},
    )


def _play_in_worker(settings: Settings, seed: int, number: int, check: bool) -> Result:
    clock = Clock(settings.turn_time or 0, settings.nodes)
    return play_game(*_players(settings), seed, number, clock, check)


@functools.cache
def _players(settings: Settings) -> tuple[Engine, core.Agent]:
    _rival.stub_logging()
    return Engine(settings.command, settings.options), _rival.release_net()
