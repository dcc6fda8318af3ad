"""A saved game as practice needs it: whose it is, and a key. Replaying it is put off."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stockfinch.coach.practice._stored import digest
from stockfinch.engine import Game, InputError, RecordError
from stockfinch.engine.internal import Field, parse_document, read_content

_LONGEST_NAME = 40


@dataclass(frozen=True, eq=False)
class PlayedGame:
    source: str  # its file, or its number in a tournament
    saved: float  # seconds since the epoch, or whatever else puts games in order
    document: Mapping[str, Any]
    # Of a tournament's finished game: its bots by seat. Thousands are listed, and none is replayed.
    seated: Mapping[int, str] | None = None

    def replay(self) -> list[Game]:
        """One game for each stretch between corrections. Raises ``InputError``."""
        return [Game.from_record(record) for record in self._records()]

    @property
    def written_key(self) -> str:
        """``key_of(self.replay())`` without the replay, if the engine wrote the file."""
        return _key_of_records(self._records())

    def people(self, players: int) -> dict[int, str]:
        """The names of those who played it, by seat. A bare record does not tell them from bots."""
        if self.seated is not None:
            return dict(self.seated)
        seats: list[Any]
        match self.document:
            case {"page": {"mode": "analysis"}}:
                return {}
            case {"page": {"seats": list(seats)}} | {"terminal": {"seats": list(seats)}}:
                pass
            case {"bots": list(names)}:
                seats = [{"name": name} for name in names]
            case _:
                seats = [{}] * players
        return {
            number: _plain(seat.get("name")) or f"Seat {number}"
            for number, seat in enumerate(seats[:players], start=1)
            if isinstance(seat, dict) and not seat.get("bot")
            if seat.get("role", "person") == "person"
        }

    def _records(self) -> list[Any]:
        earlier = Field(self.document.get("earlier"), "earlier", RecordError).items()
        records = [{key: field.value for key, field in item.entries()} for item in earlier]
        return [*records, self.document]


def key_of(segments: Sequence[Game]) -> str:
    """Follows from the start and the moves alone, so a game may be renamed, moved or copied."""
    return _key_of_records(segment.record() for segment in segments)


def read_games(paths: Iterable[Path]) -> tuple[list[PlayedGame], list[str]]:
    """The games in these files and folders, oldest first, and what is wrong with other files.

    A path that was named must be readable. A damaged file in a folder is only passed over.
    """
    games, faults = [], []
    for path in paths:
        is_folder = path.is_dir()
        for file in sorted(path.glob("*.json")) if is_folder else [path]:
            try:
                if is_folder and not file.is_file():
                    raise InputError("is not a file")
                document = _parsed(read_content(file))
                if "moves" not in document:
                    raise InputError("holds no moves to review")
                games.append(PlayedGame(str(file), file.stat().st_mtime, document))
            except (InputError, FileNotFoundError) as error:
                if not is_folder:
                    raise InputError(f"{file}: {error}") from None
                faults.append(f"{file}: {error}")
    return sorted(games, key=lambda game: game.saved), faults


def _parsed(content: bytes) -> Mapping[str, Any]:
    """Hundreds are read at once, and the forgiving reader is slow: it gets only what needs it."""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        document = None
    return document if isinstance(document, dict) else parse_document(content)


def _key_of_records(records: Iterable[Mapping[str, Any]]) -> str:
    return digest([(record.get("start"), record.get("moves")) for record in records])


def _plain(name: object) -> str:
    text = name if isinstance(name, str) else ""
    return "".join(filter(str.isprintable, text[:_LONGEST_NAME])).strip()
