"""Text files as people really save them, and writing that a crash cannot tear."""

import codecs
import json
import os
import re
import sys
import tomllib
from pathlib import Path
from typing import Any

from stockfinch.engine._errors import InputError
from stockfinch.engine._names import quote

MAX_DOCUMENT_BYTES = 1 << 20
MAX_NESTING = 32

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A string, a comment, or one of the marks that nest. An open string runs to the end of its line.
_NESTING_MARKS = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+|[\[\]{}.=,\n]""")


def read_document(path: str | os.PathLike[str]) -> dict[str, Any]:
    """Read a JSON or TOML file; ``-`` is standard input. Errors do not repeat the path."""
    try:
        if path == "-":
            return parse_document(sys.stdin.buffer.read(MAX_DOCUMENT_BYTES + 1))
        with Path(path).open("rb") as file:
            return parse_document(file.read(MAX_DOCUMENT_BYTES + 1))
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None


def parse_document(content: str | bytes) -> dict[str, Any]:
    """Parse JSON or TOML, whichever the content is."""
    if len(content) > MAX_DOCUMENT_BYTES:
        raise InputError(f"is larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MB")
    text = content if isinstance(content, str) else _decode(content)
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\u00a0", " ")
    if not text.strip():
        raise InputError("is empty")
    _check_nesting(text)
    is_json = text.lstrip().startswith("{")
    try:
        document: dict[str, Any] = (
            json.loads(text, object_pairs_hook=_unique_keys) if is_json else tomllib.loads(text)
        )
    except InputError:
        raise
    except ValueError as error:
        hint = "; use straight quotes, not curly ones" if "\u201c" in text else ""
        raise InputError(f"is not valid {'JSON' if is_json else 'TOML'}: {error}{hint}") from None
    return document


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file in one step, so that it holds either all of the old text or all the new."""
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{os.fspath(path)}: cannot be written: {error.strerror}") from None
    finally:
        if draft.exists():
            draft.unlink()


def _decode(content: bytes) -> str:
    encoding = next((name for mark, name in _BOMS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    # Older Windows editors save in their own code page, where the curly apostrophe is one byte.
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            return content.decode(attempt)
        except UnicodeDecodeError:
            continue
    raise InputError("is not a text file")


def _check_nesting(text: str) -> None:
    depth = dots = 0
    for match in _NESTING_MARKS.finditer(text):
        mark = match.group()
        depth = max(0, depth + (mark in "[{") - (mark in "]}"))
        dots = 0 if mark in "=,\n" else dots + (mark == ".")
        if depth + dots > MAX_NESTING:
            raise InputError(f"is nested deeper than the limit of {MAX_NESTING} levels")


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise InputError(f"has the key {quote(key)} twice")
        table[key] = value
    return table
