"""Who sits where, and the file that keeps a terminal game: a record with one more key."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import platformdirs

from stockfinch.engine import Game, InputError, RecordError, UnknownNameError
from stockfinch.engine._fields import Field
from stockfinch.engine._files import read_document, write_document
from stockfinch.engine._names import quote
from stockfinch.engine._schema import MAX_RECORD_MOVES

SAVE_VERSION = 1
LONGEST_NAME = 20
_KEY = "terminal"
_GAMES_SEARCHED = 20


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None  # None for a person


@dataclass
class SavedGame:
    game: Game
    seats: list[Seat]
    path: Path | None = None
    asks_all: bool = False  # whether free gains are asked about too
    answers: list[int] = field(default_factory=list)  # how many moves came before each answer

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.from_document(read_document(path), path)
        except InputError as error:
            raise type(error)(f"{path}: {error}") from None

    @classmethod
    def from_document(cls, document: Mapping[str, Any], path: Path | None = None) -> Self:
        """Open any position or record. Only a terminal game has seats, and a path to save to."""
        if _KEY not in document:
            return cls(Game.from_document(document), [])
        extras = Field(document[_KEY], _KEY, RecordError)
        dict(extras.entries()).get("version", Field(None, "", RecordError)).version(SAVE_VERSION)
        keys = extras.table(("version", "seats", "asks_all", "answers"))
        game = Game.from_record(document)
        seats = [_read_seat(item) for item in keys["seats"].items(game.players)]
        if len(seats) != game.players:
            keys["seats"].refuse(f"needs {game.players} entries, not {len(seats)}")
        last = len(game.moves) - 1
        answers = [item.integer(0, last) for item in keys["answers"].items(MAX_RECORD_MOVES)]
        return cls(game, seats, path, keys["asks_all"].boolean(), sorted(answers))

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def write(self, path: Path) -> None:
        seats = [{"name": s.name} | ({"bot": s.bot} if s.bot else {}) for s in self.seats]
        extras: dict[str, Any] = {"version": SAVE_VERSION, "seats": seats}
        extras |= {"asks_all": self.asks_all, "answers": self.answers}
        write_document(path, {**self.game.record(), _KEY: extras})

    def move_to(self, path: Path) -> None:
        """Save here from now on. Another file is never replaced."""
        is_own = self.path is not None and os.path.realpath(path) == os.path.realpath(self.path)
        if not is_own and os.path.isfile(path) and os.path.getsize(path):  # noqa: PTH113, PTH202
            raise InputError(f"{path} exists already; choose another name")
        self.write(path)
        self.path = path


def checked_name(name: str) -> str:
    if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
        raise UnknownNameError(
            f"a name needs 1 to {LONGEST_NAME} printable characters: {quote(name)}"
        )
    return name.strip()


def games_folder() -> Path:
    return platformdirs.user_data_path("stockfinch", appauthor=False) / "terminal"


def claim_new_path() -> Path:
    """Create an empty file named for this moment, which no other game will take."""
    folder, stamp = games_folder(), time.strftime("%Y-%m-%d-%H%M%S")
    folder.mkdir(parents=True, exist_ok=True)
    number = 1
    while True:
        path = folder / f"{stamp}{f'-{number}' * (number > 1)}.json"
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            number += 1
        else:
            return path


def latest_unfinished() -> SavedGame | None:
    paths = sorted(games_folder().glob("*.json"), key=lambda path: path.lstat().st_mtime_ns)
    for path in reversed(paths[-_GAMES_SEARCHED:]):
        try:
            saved = SavedGame.read(path)
        except InputError:
            continue
        if saved.seats and not saved.game.is_over:
            return saved
    return None


def _read_seat(item: Field) -> Seat:
    keys = item.table(("name", "bot"))
    bot = keys["bot"].word(str) if keys["bot"].given else None
    if bot is not None and not bot.isprintable():
        keys["bot"].refuse(f"{quote(bot)} is not the name of a bot")
    return Seat(keys["name"].word(checked_name), bot)
