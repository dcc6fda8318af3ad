"""Reads and writes the small JSON files of the practice folder."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from stockfinch.engine import InputError
from stockfinch.engine.internal import (
    SAVE_SECONDS,
    Field,
    OwnedFile,
    cause_of,
    parse_document,
    read_content,
)

VERSION = 1


class NewerError(InputError):
    """The file is from a later release, and so is neither read nor replaced."""


def read_stored(path: Path) -> dict[str, Any]:
    """Errors do not repeat the path."""
    document = parse_document(read_content(path).decode(errors="replace"))
    version = Field(document.get("version"), "version", InputError).integer(1, 10**9)
    Field(version, "version", NewerError).version(VERSION)
    return document


def own(path: Path) -> OwnedFile:
    """For the length of one change, so that several processes can share the folder."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{path.parent}: cannot be used as a folder: {cause_of(error)}") from None
    return OwnedFile(path, SAVE_SECONDS)


def encoded(document: Mapping[str, Any]) -> bytes:
    return json.dumps({"version": VERSION, **document}, separators=(",", ":")).encode() + b"\n"


def digest(value: object) -> str:
    """A file name for some content."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:24]
