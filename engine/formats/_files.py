"""Documents in JSON or TOML, read as people really save them."""

import json
import math
import os
import re
import sys
from collections.abc import Iterable, Mapping, Sized
from pathlib import Path
from typing import Any

from stockfinch.engine._errors import InputError, cause_of
from stockfinch.engine._vocabulary import quote
from stockfinch.engine.formats._patience import FOR_A_RENAME, patiently
from stockfinch.engine.formats._schema import MAX_RECORD_MOVES

MAX_DOCUMENT_BYTES = 1 << 20
MAX_NESTING = 32

# In order of preference: the library's own ranking can take UTF-8 names for Windows-1252.
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# Read in the wrong width or byte order, a document has no two ASCII characters in a row.
_LEGIBLE = re.compile(r"[^\0]*?[\t-~]{2}|.?\s*$")
# What surrounds a position copied from a manual or a chat.
_CODE_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
# JSON has no comments, but a file that starts with one should still be told so as JSON.
_JSON_START = re.compile(r"(?:\s|(?:#|//).*+)*+\{")
# A string, a comment, or one of the marks that nest. An open string runs to the end of its line.
_NESTING_MARKS = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+|[\[\]{}.=,\n]""")


def read_document(path: str | os.PathLike[str]) -> dict[str, Any]:
    """Read a JSON or TOML file; ``-`` is standard input. Errors do not repeat the path."""
    return parse_document(read_content(path))


def read_content(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes, up to just past the size that ``parse_document`` refuses."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(MAX_DOCUMENT_BYTES + 1)
        with patiently(lambda: Path(path).open("rb"), FOR_A_RENAME) as file:
            return file.read(MAX_DOCUMENT_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {cause_of(error)}") from None


def decode_text(content: str | bytes) -> str:
    """A document's text, without what editors and chats add to it."""
    if len(content) > MAX_DOCUMENT_BYTES:
        raise InputError(f"is larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MB")
    text = content if isinstance(content, str) else _decode(content)
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    text = _CODE_FENCE.sub("", text.replace("\u00a0", " "))
    if not text.strip():
        raise InputError("is empty")
    return text


def parse_document(content: str | bytes) -> dict[str, Any]:
    """Parse JSON or TOML, whichever the content is."""
    text = decode_text(content)
    _check_nesting(text)
    is_json = _JSON_START.match(text) is not None
    try:
        if is_json:
            document: dict[str, Any] = json.loads(text, object_pairs_hook=_unique_keys)
        else:
            import tomllib  # slow to import, and the engine starts without it

            document = tomllib.loads(text)
    except InputError:
        raise
    except ValueError as error:
        if isinstance(error, json.JSONDecodeError) and text.startswith("}\n{", error.pos - 2):
            raise InputError("holds several JSON documents, as games.jsonl does, not one") from None
        hint = "; use straight quotes, not curly ones" if "\u201c" in text else ""
        raise InputError(f"is not valid {'JSON' if is_json else 'TOML'}: {error}{hint}") from None
    return document


def write_document(path: str | os.PathLike[str], document: Mapping[str, Any]) -> None:
    """Replace a file with a document: in TOML if the name ends so, else in JSON."""
    from stockfinch.engine.formats._ownership import replace_file

    replace_file(path, encode_document(path, document))


def encode_document(path: str | os.PathLike[str], document: Mapping[str, Any]) -> bytes:
    """What a file of this name would hold."""
    if Path(path).suffix.lower() == ".toml":
        import tomli_w

        content = tomli_w.dumps(document).encode()
    else:
        content = json.dumps(document, indent=1).encode() + b"\n"
    check_reopens(content, [document.get("moves", ())])
    return content


def check_reopens(content: bytes, moves: Iterable[Sized]) -> None:
    """Refuse to save what could not be read back. ``moves`` are those of each record in it."""
    if any(len(record) > MAX_RECORD_MOVES for record in moves):
        raise InputError(f"a saved game cannot grow beyond {MAX_RECORD_MOVES:,} moves")
    if len(content) > MAX_DOCUMENT_BYTES:
        raise InputError(f"a saved game cannot grow beyond {MAX_DOCUMENT_BYTES >> 20} MB")


def _decode(content: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to load, and an engine may never need it

    # No threshold, because JSON can look like noise to a judge of prose.
    readings = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    for reading in sorted(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)):
        if _LEGIBLE.match(text := str(reading)):
            return text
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
