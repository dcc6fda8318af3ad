"""A tournament from start to finish, or from wherever it was stopped."""

import contextlib
import dataclasses
import itertools
import json
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stockfinch.arena._cluster import Cluster
from stockfinch.arena._folder import Folder, GamesChangedError
from stockfinch.arena._lines import Result, read_result
from stockfinch.arena._local import play_locally
from stockfinch.arena._outputs import RESULTS_FILE, write_outputs
from stockfinch.arena._referee import Played
from stockfinch.arena._schedule import Pairing, Schedule
from stockfinch.arena._settings import Settings, printable
from stockfinch.arena._sprt import MatchSprt
from stockfinch.arena._stable import Stable
from stockfinch.arena._summary import summarize
from stockfinch.arena._tally import Tally
from stockfinch.arena._terminal import Race, print_summary, progress_bar
from stockfinch.arena._worst import WorstGames
from stockfinch.engine import InputError

_Play = Callable[[Settings, Iterable[Pairing]], Generator[Played, None, None]]


@dataclass(frozen=True)
class Run:
    """How to play a tournament. None of this bears on the results."""

    jobs: int
    scheduler: str | None
    log: bool
    seed_is_given: bool  # if not, a folder's own seed stands


class Books:
    """All that is derived from a folder's games, kept up to date one game at a time."""

    def __init__(self, settings: Settings, folder: Folder) -> None:
        self.settings = settings
        self.tally = Tally(settings)
        self._match = MatchSprt(settings) if settings.sprt or settings.sprt_margin else None
        self.sprt = self._match.test if self._match else None
        self._worst = WorstGames(settings)
        self.race = Race(settings, self.sprt)
        self._folder = folder
        for result, line in folder.read_games(settings):
            self.add(result, line)

    @property
    def is_finished(self) -> bool:
        is_decided = self.sprt is not None and self.sprt.accepted is not None
        return is_decided or len(self.tally.played) >= self.settings.games

    def add(self, result: Result, line: Any) -> None:
        self.tally.add(result)
        self.race.add(result)
        self._worst.add(result, line)
        if self._match:
            self._match.add_game(result)

    def publish(self) -> bool:
        """Write the outputs and print the table, and return whether every file was written."""
        summary = summarize(self.settings, self.tally, self.sprt, self.is_finished)
        failures = write_outputs(summary, self._folder.path, self._worst)
        print_summary(summary, self._folder.path)
        if failures:
            _note(*failures, "The games are kept, and --report writes these files again.")
        return not failures


def run_tournament(settings: Settings, folder: Folder, run: Run) -> bool:
    """Play the games that the folder lacks, publish those that it has, and say if that is all."""
    with _players(settings, run) as play, folder.claim():
        settings = _with_seed_of(folder, settings, run)
        if differences := folder.differences(settings):
            raise InputError(f"{folder.path}: holds another tournament: {'; '.join(differences)}")
        books = Books(settings, folder)
        if (last := max(books.tally.played, default=0)) > settings.games:
            raise InputError(f"{folder.path}: games is {settings.games}, but it has game {last}")
        folder.store(settings)
        try:
            _play(books, folder, play)
        except (KeyboardInterrupt, ChildProcessError, ConnectionError, GamesChangedError) as error:
            cause = f": {error}" if str(error) else ""
            _note(f"Stopped{cause}. The same command goes on from here.")
            books = Books(settings, folder)  # the last game may have been half counted
        return books.publish() and books.is_finished


def choose_folder(parent: Path, settings: Settings, run: Run) -> Folder:
    """The folder in which this tournament was left unfinished, or else the next new one."""
    for number in itertools.count(1):
        folder = Folder(parent / str(number))
        if not folder.path.exists():
            break
        with contextlib.suppress(InputError):
            folder.check_is_ours()
            is_same = not folder.differences(_with_seed_of(folder, settings, run))
            if is_same and not _was_finished(folder):
                break
    return folder


def _was_finished(folder: Folder) -> bool:
    try:
        return bool(json.loads((folder.path / RESULTS_FILE).read_bytes())["finished"])
    except (OSError, ValueError, KeyError):
        return False


def _with_seed_of(folder: Folder, settings: Settings, run: Run) -> Settings:
    if run.seed_is_given or not folder.is_started:
        return settings
    return dataclasses.replace(settings, seed=folder.settings().seed)


@contextlib.contextmanager
def _players(settings: Settings, run: Run) -> Iterator[_Play]:
    """Refuse any bot that cannot start where it is to play, and give the way to play there."""
    if run.scheduler:
        with Cluster(run.scheduler) as cluster:
            cluster.check(settings)
            yield lambda settings, pairings: cluster.play(settings, pairings, run.log)
    else:
        with Stable(settings) as stable:
            stable.start(range(len(settings.bots)))
        yield lambda settings, pairings: play_locally(settings, pairings, run.log, run.jobs)


def _play(books: Books, folder: Folder, play: _Play) -> None:
    settings, played, schedule = books.settings, books.tally.played, Schedule(books.settings)
    if played:
        _note(f"{folder.path} already has {len(played):,} of the games.")
    if settings.games % schedule.cycle:
        _note(
            f"For every bot to have every seat equally, play a multiple of {schedule.cycle} games."
        )
    with folder.appending() as append:
        if books.is_finished:
            return
        numbers = range(1, settings.games + 1)
        games = play(settings, (schedule.pairing(game) for game in numbers if game not in played))
        with (
            progress_bar(settings.games, len(played), books.race) as bar,
            contextlib.closing(games),
        ):
            for game in games:
                line = json.loads(game.line)
                result = read_result(line, settings)
                if game.transcript:
                    folder.store_transcript(result.game, game.transcript)
                append(game.line)
                books.add(result, line)
                bar.update()
                if books.is_finished:
                    break


def _note(*lines: str) -> None:
    print(*map(printable, lines), sep="\n", file=sys.stderr)
