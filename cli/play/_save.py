"""Who sits where, and the file that keeps a terminal game: a record with one more key."""

import contextlib
import itertools
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import platformdirs

from stockfinch.engine import Game, InputError, RecordError, UnknownNameError
from stockfinch.engine.internal import (
    MAX_RECORD_MOVES,
    Field,
    InUseError,
    OwnedFile,
    cause_of,
    encode_document,
    parse_document,
    quote,
    read_content,
    sweep,
)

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
    _as_read: bytes = b""
    _file: OwnedFile | None = None

    @classmethod
    def read(
        cls, path: Path, complete: Callable[[Mapping[str, Any]], Mapping[str, Any]] = dict
    ) -> Self:
        """``complete`` may add to the document what it leaves open."""
        try:
            content = read_content(path)
            document = complete(parse_document(content))
            saved = cls.from_document(document, path if path.is_file() else None)
        except InputError as error:
            raise type(error)(f"{path}: {error}") from None
        saved._as_read = content
        return saved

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

    def document(self) -> dict[str, Any]:
        seats = [{"name": s.name} | ({"bot": s.bot} if s.bot else {}) for s in self.seats]
        extras: dict[str, Any] = {"version": SAVE_VERSION, "seats": seats}
        extras |= {"asks_all": self.asks_all, "answers": self.answers}
        return {**self.game.record(), _KEY: extras}

    def save(self) -> str | None:
        """Save the game, in a new file if its own is changed or cannot be written, and say so.

        Raises ``InUseError`` if another terminal has its file, and ``InputError`` if it is unsaved.
        """
        if self.path is None:
            self._move_to_new_file()
            return None
        try:
            self.move_to(self.path)
        except InUseError:
            raise
        except InputError as error:
            try:
                self._move_to_new_file()
            except InputError:
                raise error from None
            return f"{error}. From now on your game is saved in {self.path}"
        return None

    def move_to(self, path: Path) -> None:
        """Save here from now on. Another file is never replaced."""
        content = encode_document(path, self.document())
        is_own = self.path is not None and os.path.realpath(path) == os.path.realpath(self.path)
        if is_own and self._file:
            self._file.write(content)
            return
        sweep(path.parent)
        with contextlib.ExitStack() as on_failure:
            file = on_failure.enter_context(OwnedFile(path))
            if is_own:
                file.adopt(self._as_read)
            file.write(content)
            on_failure.pop_all()
        self.close()
        self.path, self._file = path, file

    def close(self) -> None:
        """Let other terminals have the file."""
        if self._file:
            self._file.close()

    def _move_to_new_file(self) -> None:
        """One that is named for this moment."""
        folder, stamp = games_folder(), time.strftime("%Y-%m-%d-%H%M%S")
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{folder}: cannot hold saved games: {cause_of(error)}") from None
        for number in itertools.count(1):
            path = folder / f"{stamp}{f'-{number}' * (number > 1)}.json"
            try:
                self.move_to(path)
                return
            except InputError as error:
                if not (isinstance(error, InUseError) or os.path.lexists(path)):
                    raise


def checked_name(name: str) -> str:
    if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
        raise UnknownNameError(
            f"a name needs 1 to {LONGEST_NAME} printable characters: {quote(name)}"
        )
    return name.strip()


def games_folder() -> Path:
    return platformdirs.user_data_path("stockfinch", appauthor=False) / "terminal"


def latest_unfinished() -> SavedGame | None:
    saved_at = {}
    for path in games_folder().glob("*.json"):
        with contextlib.suppress(OSError):  # deleted meanwhile
            if path.is_file():
                saved_at[path] = path.stat().st_mtime_ns
    for path in sorted(saved_at, key=saved_at.__getitem__, reverse=True)[:_GAMES_SEARCHED]:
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
