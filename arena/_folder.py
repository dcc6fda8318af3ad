"""A tournament's folder: its settings, and the one append-only list of its games."""

import contextlib
import dataclasses
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from stockfinch.arena._lines import Result, read_result
from stockfinch.arena._schedule import Schedule
from stockfinch.arena._settings import Settings, read_fields, read_settings
from stockfinch.engine import InputError
from stockfinch.engine._files import MAX_DOCUMENT_BYTES, write_text
from stockfinch.engine._names import quote


class Folder:
    """Nothing is made or changed here before ``claim``."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.games = path / "games.jsonl"
        self._settings = path / "tournament.json"
        self._intact_bytes: int | None = None  # known once all the games have been read

    @property
    def is_started(self) -> bool:
        return self._settings.exists()

    def settings(self) -> Settings:
        if not self.is_started:
            raise InputError(
                f"{self.path}: is not a tournament's folder: it has no tournament.json"
            )
        return read_settings(read_fields(self._settings))

    @contextlib.contextmanager
    def claim(self) -> Iterator[None]:
        """Keep other runs out. The system drops the lock if this process is killed."""
        lock = FileLock(self.path / ".lock")
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=False)
        except Timeout:
            raise InputError(f"{self.path}: another tournament is running in this folder") from None
        except OSError as error:
            raise InputError(f"{self.path}: cannot be used as a folder: {error.strerror}") from None
        try:
            yield
        finally:
            lock.release()

    def differences(self, settings: Settings) -> list[str]:
        """How the settings differ from those stored, apart from the number of games."""
        if not self.is_started:
            if self.games.exists() and self.games.stat().st_size:
                return ["games.jsonl is there without its tournament.json"]
            return []
        stored = dataclasses.replace(self.settings(), games=settings.games).document()
        return [
            f"{name} is {_show(old)} there, and {_show(new)} here"
            for key, value in settings.document().items()
            for name, old, new in _changes(key.replace("_", "-"), stored[key], value)
        ]

    def store(self, settings: Settings) -> None:
        write_text(self._settings, json.dumps(settings.document(), indent=1) + "\n")

    def store_transcript(self, game: int, text: str) -> None:
        logs = self.path / "logs"
        logs.mkdir(exist_ok=True)
        (logs / f"game-{game}.log").write_text(text, encoding="utf-8")

    def read_games(self, settings: Settings) -> Iterator[tuple[Result, Any]]:
        """Each game's result and parsed line. A torn last line is passed over."""
        schedule, seen = Schedule(settings), set[int]()
        for number, line in self._parsed_lines():
            try:
                result = read_result(line, settings.seats)
                if result.entrants != schedule.pairing(result.game).entrants:
                    raise InputError(f"game {result.game} has other bots than this tournament's")
                if result.game in seen:
                    raise InputError(f"game {result.game} is there twice")
            except InputError as error:
                raise InputError(f"{self.games}: line {number}: {error}") from None
            seen.add(result.game)
            yield result, line

    @contextlib.contextmanager
    def appending(self) -> Iterator[BinaryIO]:
        """Open the games for more, after all have been read, and cut off a torn last line."""
        assert self._intact_bytes is not None
        with self.games.open("a+b") as file:
            file.truncate(self._intact_bytes)
            file.seek(max(0, self._intact_bytes - 1))
            if file.read(1) not in (b"", b"\n"):
                file.write(b"\n")
            yield file
            file.flush()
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


def _show(value: Any) -> str:
    if value in (None, (), {}):
        return "not set"
    return quote(list(value) if isinstance(value, tuple) else value)
