"""Saved games: one JSON file each, rewritten whole after every move."""

import json
import re
import secrets
import threading
from collections import OrderedDict
from dataclasses import replace
from pathlib import Path
from typing import Any

from stockfinch.engine import InputError
from stockfinch.engine._files import MAX_DOCUMENT_BYTES, read_document, write_text
from stockfinch.web._refusals import NoSuchGameError, StaleError
from stockfinch.web._session import MAX_TITLE, ROLES, Session, plain, read_session

_ID = re.compile(r"[0-9a-f]{10}")
_GAMES_IN_MEMORY = 32


class Store:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{folder}: cannot hold saved games: {error.strerror}") from None
        self._folder = folder
        self._lock = threading.RLock()
        self._recent: OrderedDict[str, tuple[object, Session]] = OrderedDict()

    def add(self, session: Session) -> str:
        game_id = secrets.token_hex(5)
        with self._lock:
            self._write(game_id, session)
        return game_id

    def get(self, game_id: str, revision: int | None = None) -> Session:
        with self._lock:
            # The stamp notices a file that another server has written.
            stamp = self._stamp(game_id)
            known, session = self._recent.get(game_id, (None, None))
            if session is None or known != stamp:
                path = self._path(game_id)
                try:
                    session = read_session(read_document(path), path.name)
                except InputError as error:
                    raise InputError(f"{path.name}: {error}") from None
            self._remember(game_id, stamp, session)
        if revision not in (None, session.revision):
            raise StaleError
        return session

    def update(self, game_id: str, session: Session) -> Session:
        """Save the next revision, unless someone else has saved one first."""
        with self._lock:
            self.get(game_id, session.revision)
            session = replace(session, revision=session.revision + 1)
            self._write(game_id, session)
        return session

    def delete(self, game_id: str) -> None:
        with self._lock:
            self._stamp(game_id)
            self._path(game_id).unlink()
            self._recent.pop(game_id, None)

    def summaries(self) -> list[dict[str, Any]]:
        """A line for each game, the latest first. A damaged file is listed with its fault."""
        with self._lock:
            paths = [path for path in self._folder.glob("*.json") if _ID.fullmatch(path.stem)]
            listed = [(path.stat().st_mtime, path) for path in paths]
        listed.sort(reverse=True)
        return [{"id": path.stem, "saved": saved, **_summary(path)} for saved, path in listed]

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def _stamp(self, game_id: str) -> object:
        if not _ID.fullmatch(game_id) or not self._path(game_id).is_file():
            raise NoSuchGameError
        status = self._path(game_id).stat()
        return status.st_mtime_ns, status.st_size, status.st_ino

    def _write(self, game_id: str, session: Session) -> None:
        text = file_text(session)
        if len(text) > MAX_DOCUMENT_BYTES:
            raise InputError(f"a saved game cannot grow beyond {MAX_DOCUMENT_BYTES >> 20} MB")
        write_text(self._path(game_id), text)
        self._remember(game_id, self._stamp(game_id), session)

    def _remember(self, game_id: str, stamp: object, session: Session) -> None:
        self._recent[game_id] = stamp, session
        self._recent.move_to_end(game_id)
        if len(self._recent) > _GAMES_IN_MEMORY:
            self._recent.popitem(last=False)


def file_text(session: Session) -> str:
    return json.dumps(session.document(), separators=(",", ":")) + "\n"


def _summary(path: Path) -> dict[str, Any]:
    try:
        document = read_document(path)
        match document.get("page"):
            case {"title": str(title), "mode": str(mode), "round": int(round)} if mode in ROLES:
                given = document["page"].get("scores")
                scores = [n for n in given if isinstance(n, int)] if isinstance(given, list) else []
                title = plain(title, MAX_TITLE)
                return {"title": title, "mode": mode, "round": round, "scores": scores}
        fault = "was not saved by this page; import it instead"
    except InputError as error:
        fault = str(error)
    return {"title": path.name, "fault": fault}
