"""Runs the match, with progress on stderr and the figures on stdout."""

import dataclasses
import importlib.util
import sys

from ._report import report
from ._results import Log, LogError
from ._settings import parse_arguments
from ._uwi import Engine, EngineError


def main() -> int:
    settings, given = parse_arguments()
    if not importlib.util.find_spec("wingspan"):
        return _fail("wingspan-rl is not installed for this Python; see benchmarks/README.md", 2)
    from ._games import play_games

    try:
        Engine(settings.command, settings.options).close()
        log = Log(given.out, dataclasses.asdict(settings)) if given.out else None
    except (EngineError, LogError) as error:
        return _fail(str(error), 2)

    seeds = range(settings.seed, settings.seed + given.games // 2)
    results = {(game.seed, game.seat): game for game in log.results} if log else {}
    results = {key: game for key, game in results.items() if game.seed in seeds}
    to_play = [(seed, seat) for seed in seeds for seat in (1, 2) if (seed, seat) not in results]
    status = 0
    try:
        for game in play_games(settings, to_play, given.jobs, given.check):
            if log:
                log.add(game)
            results[game.seed, game.seat] = game
            outcome = f"seed {game.seed}, seat {game.seat}: {game.score}-{game.rival_score}"
            print(f"{len(results)}/{given.games}  {outcome}", file=sys.stderr)
    except EngineError as error:
        status = _fail(str(error), 1)
    except KeyboardInterrupt:
        status = _fail("interrupted", 1)
    print(report(list(results.values())))
    return status


def _fail(message: str, status: int) -> int:
    print(f"error: {message}", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
