"""A tournament's folder: its settings, and the one append-only list of its games."""

import contextlib
import dataclasses
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from stockfinch.arena._lines import Result, read_result
from stockfinch.arena._outputs import OUTPUT_FILES
from stockfinch.arena._schedule import Schedule
from stockfinch.arena._settings import (
    STORED_KEYS,
    Settings,
    read_fields,
    read_settings,
    show_setting,
)
from stockfinch.arena._starts import compact
from stockfinch.engine import InputError
from stockfinch.engine.internal import (
    MAX_DOCUMENT_BYTES,
    Field,
    OwnedFile,
    check_vacant,
    numbered,
    own_folder,
    read_content,
    read_document,
    replace_file,
)

_USER = "tournament"
_FILES = ("tournament.json", "games.jsonl", *OUTPUT_FILES, "logs/game-*.log")


class GamesChangedError(RuntimeError):
    """Games that were added now might be lost, or be there twice."""


class Folder:
    """Nothing is made or changed here before ``claim``."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.games = path / "games.jsonl"
        self._settings = path / "tournament.json"
        self._owned: OwnedFile | None = None
        self._intact_bytes: int | None = None  # known once all the games have been read

    @property
    def is_started(self) -> bool:
        """A tournament.json that a person wrote has no games beside it, and leaves keys out."""
        if self.games.exists():
            return self._settings.exists()
        try:
            return read_document(self._settings).keys() >= STORED_KEYS
        except InputError:
            return False

    def settings(self) -> Settings:
        if not self.is_started:
            lacking = self.games if self._settings.exists() else self._settings
            raise InputError(f"{self.path}: is not a tournament's folder: it has no {lacking.name}")
        return read_settings(read_fields(self._settings))

    def starts(self) -> Field:
        """The start positions that it keeps, if any."""
        if not self.is_started:
            return Field(None, "starts", InputError)
        return read_fields(self._settings)["starts"]

    def check_is_ours(self) -> None:
        """Refuse a folder where a tournament would replace files that no tournament wrote."""
        if not self.is_started:
            check_vacant(self.path, _FILES, _USER)

    @contextlib.contextmanager
    def claim(self) -> Iterator[None]:
        """Keep other runs out."""
        with own_folder(self._settings, _USER) as self._owned:
            self.check_is_ours()
            if self.is_started:
                self._owned.adopt(read_content(self._settings))
            yield

    def differences(self, settings: Settings) -> list[str]:
        """How the settings differ from those stored, apart from the number of games."""
        if not self.is_started:
            return []
        kept = self.settings()
        stored = dataclasses.asdict(kept) | {"games": settings.games}
        differences = [
            f"{name} is {show_setting(old)} there, and {show_setting(new)} here"
            for key, value in dataclasses.asdict(settings).items()
            if key != "starts"
            for name, old, new in _changes(key.replace("_", "-"), stored[key], value)
        ]
        if kept.starts != settings.starts:
            there, here = numbered(len(kept.starts), "start position"), len(settings.starts)
            differences.append(f"it has {there}, which the {here} given here do not match")
        return differences

    def store(self, settings: Settings) -> None:
        assert self._owned
        document = settings.document()
        starts = ",\n  ".join(map(compact, document.pop("starts", ())))
        text = json.dumps(document, indent=1)
        if starts:  # one to a line, since indents would triple their size
            text = text.removesuffix("\n}") + f',\n "starts": [\n  {starts}\n ]\n}}'
        if len(text) >= MAX_DOCUMENT_BYTES:
            raise InputError(f"the settings are larger than {MAX_DOCUMENT_BYTES >> 20} MB")
        self._owned.write(text.encode() + b"\n")

    def store_transcript(self, game: int, text: str) -> None:
        logs = self.path / "logs"
        logs.mkdir(exist_ok=True)
        replace_file(logs / f"game-{game}.log", text.encode())

    def read_games(self, settings: Settings) -> Iterator[tuple[Result, Any]]:
        """Each game's result and parsed line. A torn last line is passed over."""
        schedule, seen = Schedule(settings), set[int]()
        for number, line in self._parsed_lines():
            try:
                result = read_result(line, settings)
                if result.entrants != schedule.pairing(result.game).entrants:
                    raise InputError(f"game {result.game} has other bots than this tournament's")
                if result.game in seen:
                    raise InputError(f"game {result.game} is there twice")
            except InputError as error:
                raise InputError(f"{self.games}: line {number}: {error}") from None
            seen.add(result.game)
            yield result, line

    @contextlib.contextmanager
    def appending(self) -> Iterator[Callable[[str], None]]:
        """Give a way to add a line, after all have been read, and cut off a torn last line."""
        assert self._intact_bytes is not None
        with self.games.open("a+b") as file:
            file.truncate(self._intact_bytes)
            file.seek(max(0, self._intact_bytes - 1))
            if file.read(1) not in (b"", b"\n"):
                file.write(b"\n")
                file.flush()

            def append(line: str) -> None:
                # An editor saves a new file under the old name, or the old one at a new length.
                status = self.games.stat() if self.games.exists() else None
                is_same = status and os.path.samestat(status, os.fstat(file.fileno()))
                if not (status and is_same and status.st_size == file.tell()):
                    raise GamesChangedError(f"{self.games} was changed by another program")
                file.write(line.encode() + b"\n")
                file.flush()

            yield append
            os.fsync(file.fileno())

    def _parsed_lines(self) -> Iterator[tuple[int, Any]]:
        intact, torn = 0, None
        if self.games.exists():
            with self.games.open("rb") as file:
                lines = iter(lambda: file.readline(MAX_DOCUMENT_BYTES), b"")
                for number, text in enumerate(lines, start=1):
                    if not text.strip(b" \t\r\n\0\x1a"):
                        continue
                    if torn:
                        raise InputError(f"{self.games}: line {torn}: is not one line of JSON")
                    try:
                        line = json.loads(text.decode("utf-8-sig"))
                    except (ValueError, RecursionError):
                        torn = number
                        continue
                    intact = file.tell()
                    yield number, line
        self._intact_bytes = intact


def _changes(name: str, old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    if name != "bots":
        if old != new:
            yield name, old, new
    elif [bot["bot"] for bot in old] != [bot["bot"] for bot in new]:
        yield name, [bot["bot"] for bot in old], [bot["bot"] for bot in new]
    else:
        for number, (before, now) in enumerate(zip(old, new, strict=True), start=1):
            for key in ("name", "options"):
                yield from _changes(f"bot {number}'s {key}", before[key], now[key])
