"""Saved games: one JSON file each, rewritten whole after every move.

Several servers may share a folder. Each owns a game's file only for the length of one change.
"""

import contextlib
import json
import os
import re
import secrets
import threading
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from stockfinch.engine import InputError
from stockfinch.engine.internal import (
    EXPANSIONS,
    SAVE_SECONDS,
    OwnedFile,
    cause_of,
    check_reopens,
    delete_file,
    parse_document,
    read_content,
    sweep,
)
from stockfinch.web.page._refusals import NoSuchGameError, StaleError
from stockfinch.web.page._session import MAX_TITLE, ROLES, Session, plain, read_session

_ID = re.compile(r"[0-9a-f]{10}")
_GAMES_IN_MEMORY = 32


class Store:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{folder}: cannot hold saved games: {cause_of(error)}") from None
        sweep(folder)
        self.folder = folder
        self._remembering = threading.Lock()
        self._recent: OrderedDict[str, tuple[bytes, Session]] = OrderedDict()

    def add(self, session: Session) -> str:
        game_id = secrets.token_hex(5)
        with OwnedFile(self.folder / f"{game_id}.json") as file:
            self._write(file, session)
        return game_id

    def get(self, game_id: str, revision: int | None = None) -> Session:
        return self._read(game_id, revision)[1]

    def update(self, game_id: str, session: Session) -> Session:
        """Save the next revision, unless someone else has saved one first."""
        with OwnedFile(self._path(game_id), SAVE_SECONDS) as file:
            file.adopt(self._read(game_id, session.revision)[0])
            session = replace(session, revision=session.revision + 1)
            self._write(file, session)
        return session

    def delete(self, game_id: str) -> None:
        delete_file(self._path(game_id))

    def summaries(self) -> list[dict[str, Any]]:
        """A line for each game, the latest first. A damaged file is listed with its fault."""
        listed = []
        for path in self.folder.glob("*.json"):
            if _ID.fullmatch(path.stem):
                with contextlib.suppress(OSError):  # deleted meanwhile
                    listed.append(((path.stat() if path.exists() else path.lstat()).st_mtime, path))
        listed.sort(reverse=True)
        return [{"id": path.stem, "saved": saved, **_summary(path)} for saved, path in listed]

    def id_of(self, path: Path) -> str | None:
        """None if the file is not one of these games."""
        return path.stem if path.parent == self.folder and _ID.fullmatch(path.stem) else None

    def _path(self, game_id: str) -> Path:
        path = self.folder / f"{game_id}.json"
        if not (_ID.fullmatch(game_id) and os.path.lexists(path)):
            raise NoSuchGameError
        return path

    def _read(self, game_id: str, revision: int | None) -> tuple[bytes, Session]:
        path = self._path(game_id)
        try:
            # A file's time and size can miss what another server has written. Its content cannot.
            content = _content(path)
            known, session = self._recent.get(game_id, (None, None))
            if session is None or known != content:
                session = read_session(parse_document(content), path.name)
        except InputError as error:
            raise InputError(f"{path.name}: {error}") from None
        self._remember(game_id, content, session)
        if revision not in (None, session.revision):
            raise StaleError
        return content, session

    def _write(self, file: OwnedFile, session: Session) -> None:
        content = file_text(session).encode()
        check_reopens(content, (segment.game.moves for segment in session.segments))
        file.write(content)
        self._remember(file.path.stem, content, session)

    def _remember(self, game_id: str, content: bytes, session: Session) -> None:
        with self._remembering:
            self._recent[game_id] = content, session
            self._recent.move_to_end(game_id)
            if len(self._recent) > _GAMES_IN_MEMORY:
                self._recent.popitem(last=False)


def file_text(session: Session) -> str:
    return json.dumps(session.document(), separators=(",", ":")) + "\n"


def _content(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113
        raise InputError("is not a file, or is a link that leads nowhere")
    return read_content(path)


def _summary(path: Path) -> dict[str, Any]:
    try:
        document = parse_document(_content(path))
        match document.get("page"):
            case {"title": str(title), "mode": str(mode), "round": int(round)} if mode in ROLES:
                given = document["page"].get("scores")
                scores = [n for n in given if isinstance(n, int)] if isinstance(given, list) else []
                title = plain(title, MAX_TITLE)
                listed = {"title": title, "mode": mode, "round": round, "scores": scores}
                return listed | _expansions(document)
        fault = "was not saved by this page; import it instead"
    except InputError as error:
        fault = str(error)
    return {"title": path.name, "fault": fault}


def _expansions(document: Mapping[str, Any]) -> dict[str, list[str]]:
    match document.get("start"):
        case {"expansions": list(given)}:
            return {"expansions": [name for name in EXPANSIONS if name in given]}
    return {}
