"""From a stream of bytes to lines, in bounded memory, and the text that goes into a line."""

import json

MAX_LINE_BYTES = 1 << 20
CHUNK_BYTES = 1 << 15


class LineSplitter:
    """A line over the limit comes out cut to one byte more than the limit, and its rest is lost."""

    def __init__(self) -> None:
        self._partial = bytearray()
        self._is_skipping = False

    def feed(self, chunk: bytes) -> list[bytes]:
        """Return the lines that this chunk completes. An empty chunk is the end of the stream."""
        if not chunk and self._partial:
            chunk = b"\n"
        lines = []
        pieces = chunk.split(b"\n")
        for number, piece in enumerate(pieces, start=1):
            ends_line = number < len(pieces)
            if not self._is_skipping:
                self._partial += piece
                self._is_skipping = len(self._partial) > MAX_LINE_BYTES
                if ends_line or self._is_skipping:
                    lines.append(bytes(self._partial[: MAX_LINE_BYTES + 1]))
                    self._partial.clear()
            self._is_skipping &= not ends_line
        return lines


def first_word(text: str) -> tuple[str, str]:
    """The first word, and the rest."""
    word, rest, *_ = *text.split(maxsplit=1), "", ""
    return word, rest.strip()


def to_json(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def printable(text: str) -> str:
    """Text that stays on one line, and cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
