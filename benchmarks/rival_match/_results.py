"""Finished games, and the file that keeps them so that a match can be resumed."""

import dataclasses
import json
import os
from dataclasses import dataclass
from pathlib import Path

from ._uwi import Json

LOG_VERSION = 1


class LogError(Exception):
    """The file cannot hold this match's games."""


@dataclass(frozen=True)
class Result:
    """One game, from the engine's side."""

    seed: int
    seat: int
    score: int
    rival_score: int
    win: float  # a half when food does not break a tie
    decisions: int
    untranslated: list[str]
    turns_checked: int
    mismatches: list[str]
    seconds: dict[str, list[float]]  # for each of the clock's allowances


class Log:
    """JSON lines: the version and the settings, and then a game a line."""

    def __init__(self, path: Path, settings: Json) -> None:
        self._path = path
        self.results: list[Result] = []
        header = {"version": LOG_VERSION, **settings}
        try:
            content = path.read_bytes() if path.exists() else b""
            if content:
                self._resume(content, json.loads(json.dumps(header)))
            else:
                self._write(header)
        except OSError as error:
            raise LogError(f"{path}: {error.strerror}") from None

    def add(self, result: Result) -> None:
        self._write(dataclasses.asdict(result))

    def _resume(self, content: bytes, header: Json) -> None:
        *lines, torn = content.split(b"\n")
        try:
            first, *games = map(json.loads, lines)
            self.results = [Result(**game) for game in games]
            written = {key: first[key] for key in header}
        except (KeyError, TypeError, ValueError):
            raise LogError(f"{self._path}: is not the log of a match") from None
        for key, value in header.items():
            if written[key] != value:
                raise LogError(f"{self._path}: was played with {key} {written[key]}, not {value}")
        os.truncate(self._path, len(content) - len(torn))

    def _write(self, line: Json) -> None:
        with self._path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(json.dumps(line) + "\n")
