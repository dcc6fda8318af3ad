"""A tournament from start to finish, or from wherever it was stopped."""

import contextlib
import dataclasses
import json
from dataclasses import dataclass

from stockfinch.arena._folder import Folder
from stockfinch.arena._lines import Result, read_result
from stockfinch.arena._local import play_locally
from stockfinch.arena._schedule import Schedule
from stockfinch.arena._settings import Settings
from stockfinch.arena._sprt import MatchSprt
from stockfinch.arena._stable import Stable
from stockfinch.arena._summary import Summary, summarize
from stockfinch.arena._tally import Tally
from stockfinch.arena._terminal import Standing, progress_bar
from stockfinch.engine import InputError


@dataclass(frozen=True)
class Run:
    """How to play a tournament. None of this bears on the results."""

    folder: Folder
    jobs: int
    log: bool
    scheduler: str | None
    seed_is_given: bool


class Books:
    """All that is derived from the games, kept up to date one game at a time."""

    def __init__(self, settings: Settings, folder: Folder) -> None:
        self.settings = settings
        self.tally = Tally(settings)
        self.sprt = MatchSprt(settings) if settings.sprt else None
        self.standing = Standing(settings, self.sprt)
        for result, _ in folder.read_games(settings):
            self.add(result)

    @property
    def is_decided(self) -> bool:
        return bool(self.sprt and self.sprt.accepted)

    def add(self, result: Result) -> None:
        self.tally.add(result)
        self.standing.add(result)
        if self.sprt:
            self.sprt.add_game(result)

    def summary(self) -> Summary:
        return summarize(self.settings, self.tally, self.sprt)


def run_tournament(settings: Settings, run: Run) -> Summary:
    """Play the games that the folder lacks. After Ctrl-C, the summary is of those it has."""
    with Stable(settings) as stable:
        stable.start(range(len(settings.bots)))
    folder = run.folder
    with folder.claim():
        if folder.is_started and not run.seed_is_given:
            settings = dataclasses.replace(settings, seed=folder.settings().seed)
        if differences := folder.differences(settings):
            raise InputError(f"{folder.path}: holds another tournament: {'; '.join(differences)}")
        books = Books(settings, folder)
        if (last := max(books.tally.played, default=0)) > settings.games:
            raise InputError(f"{folder.path}: games is {settings.games}, but it has game {last}")
        folder.store(settings)
        with contextlib.suppress(KeyboardInterrupt):
            _play(books, run)
        # An interruption can fall between writing a game and counting it.
        return books.summary()


def _play(books: Books, run: Run) -> None:
    settings, played = books.settings, books.tally.played
    schedule = Schedule(settings)
    with run.folder.appending() as file:
        if books.is_decided or len(played) == settings.games:
            return
        games = range(1, settings.games + 1)
        pairings = (schedule.pairing(game) for game in games if game not in played)
        lines = play_locally(settings, pairings, run.jobs)
        bar = progress_bar(settings.games, len(played), books.standing)
        with bar, contextlib.closing(lines):
            for line in lines:
                file.write(line.encode() + b"\n")
                file.flush()
                books.add(read_result(json.loads(line), settings.seats))
                bar.update()
                if books.is_decided:
                    break
