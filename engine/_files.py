"""Text files as people really save them, and writing that a crash cannot tear."""

import codecs
import json
import os
import re
import sys
import threading
import tomllib
from collections.abc import Mapping
from contextlib import nullcontext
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
# What surrounds a position copied from a manual or a chat.
_CODE_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
# JSON has no comments, but a file that starts with one should still be told so as JSON.
_JSON_START = re.compile(r"(?:\s|(?:#|//).*+)*+\{")
# A string, a comment, or one of the marks that nest. An open string runs to the end of its line.
_NESTING_MARKS = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+|[\[\]{}.=,\n]""")


def read_document(path: str | os.PathLike[str]) -> dict[str, Any]:
    """Read a JSON or TOML file; ``-`` is standard input. Errors do not repeat the path."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            content = file.read(MAX_DOCUMENT_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {_cause(error)}") from None
    return parse_document(content)


def parse_document(content: str | bytes) -> dict[str, Any]:
    """Parse JSON or TOML, whichever the content is."""
    if len(content) > MAX_DOCUMENT_BYTES:
        raise InputError(f"is larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MB")
    text = content if isinstance(content, str) else _decode(content)
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    text = _CODE_FENCE.sub("", text.replace("\u00a0", " "))
    if not text.strip():
        raise InputError("is empty")
    _check_nesting(text)
    is_json = _JSON_START.match(text) is not None
    try:
        document: dict[str, Any] = (
            json.loads(text, object_pairs_hook=_unique_keys) if is_json else tomllib.loads(text)
        )
    except InputError:
        raise
    except ValueError as error:
        if isinstance(error, json.JSONDecodeError) and text.startswith("}\n{", error.pos - 2):
            raise InputError("holds several JSON documents, as games.jsonl does, not one") from None
        hint = "; use straight quotes, not curly ones" if "\u201c" in text else ""
        raise InputError(f"is not valid {'JSON' if is_json else 'TOML'}: {error}{hint}") from None
    return document


def write_document(path: str | os.PathLike[str], document: Mapping[str, Any]) -> None:
    """Save as TOML if the name ends so, else as JSON."""
    if Path(path).suffix.lower() == ".toml":
        import tomli_w

        write_text(path, tomli_w.dumps(document))
    else:
        write_text(path, json.dumps(document, indent=1) + "\n")


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file in one step, so that it holds either all of the old text or all the new."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device must be written to, not replaced.
            Path(path).write_text(text, encoding="utf-8", newline="\n")
        else:
            replace_file(Path(path).resolve(), text.encode())
    except (OSError, ValueError) as error:
        raise InputError(f"{os.fspath(path)}: cannot be written: {_cause(error)}") from None


def replace_file(target: Path, content: bytes) -> None:
    draft = target.with_name(f".{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _cause(error: OSError | ValueError) -> str:
    """A path with a null character raises ValueError."""
    return getattr(error, "strerror", None) or str(error)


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
