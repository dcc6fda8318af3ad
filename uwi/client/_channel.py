"""Lines to and from an engine that may do anything. No call blocks past its deadline.

Threads do all the blocking input and output, since Windows cannot wait on several pipes at once.
"""

import contextlib
import math
import queue
import threading
from collections import deque
from collections.abc import Callable
from typing import IO, NamedTuple, NoReturn, TypeAlias

from stockfinch.uwi._lines import CHUNK_BYTES, MAX_LINE_BYTES, LineSplitter, printable
from stockfinch.uwi.client._errors import EngineCrashError, EngineError, EngineTimeoutError
from stockfinch.uwi.client._peers import Peer
from stockfinch.uwi.client._stopwatch import Stopwatch

Log: TypeAlias = Callable[[str], object]

# More than either of these, with no command in between and within the window, is a flood.
FLOOD_BYTES = 8 << 20
FLOOD_LINES = 100_000
_FLOOD_WINDOW_SECONDS = 10.0

POLL_SECONDS = 0.05
_EXIT_SECONDS = 1.0
_MOST_CHUNKS_WAITING = 128
_MOST_SENDS_WAITING = 256
_LINES_KEPT = 20
_KEPT_LINE_LENGTH = 300
_SENT, _REPLY, _DIAGNOSTIC = ">", "<", "!"


class _Chunk(NamedTuple):
    stream: str
    data: bytes  # empty at the end of the stream
    read_at: float


class Channel:
    """One thread receives; any may send or close. Deadlines are in the time of ``now``."""

    def __init__(self, peer: Peer, log: Log | None = None) -> None:
        self._peer = peer
        self._log = log
        self._stopwatch = Stopwatch()
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._chunks: queue.Queue[_Chunk] = queue.Queue(_MOST_CHUNKS_WAITING)
        self._replies: deque[str] = deque()
        self._last_lines: deque[bytes] = deque(maxlen=_LINES_KEPT)
        self._splitters: dict[str, LineSplitter] = {}  # of the streams that are still open
        self._closing = threading.Lock()
        self._is_closed = self._is_killed = False
        self._last_read_at = -math.inf
        self._renew_allowance()
        threading.Thread(target=self._write, daemon=True).start()
        for stream, pipe in ((_REPLY, peer.replies), (_DIAGNOSTIC, peer.diagnostics)):
            if pipe:
                self._splitters[stream] = LineSplitter()
                threading.Thread(target=self._read, args=[stream, pipe], daemon=True).start()

    @property
    def is_closed(self) -> bool:
        return self._is_closed

    @property
    def last_lines(self) -> tuple[str, ...]:
        return tuple(printable(_decode(line)) for line in list(self._last_lines))

    def now(self) -> float:
        return self._stopwatch.now()

    def send(self, *lines: str) -> None:
        self._check_open()
        if self._outbox.qsize() > _MOST_SENDS_WAITING:
            self.fail(EngineTimeoutError, "the engine does not read its input")
        self._renew_allowance()
        self._outbox.put("\n".join([*lines, ""]).encode(errors="replace"))
        if self._log:
            for line in lines:
                self._log(f"{_SENT} {line}")

    def receive(self, deadline: float) -> str | None:
        """The next line of standard output, or None if there was none by the deadline."""
        while not self._replies:
            self._check_open()
            if _REPLY not in self._splitters:
                self._fail_at_exit()
            if self._last_read_at > deadline:
                return None
            if not self._absorb(min(POLL_SECONDS, deadline - self.now())):
                self._check_open()
                # A child of the engine may hold its pipes open after it has gone.
                if self._peer.wait(0) and not self._absorb(POLL_SECONDS):
                    self._fail_at_exit()
                if self.now() >= deadline:
                    return None
        return self._replies.popleft() if self._last_read_at <= deadline else None

    def discard_replies(self) -> None:
        """Drop what has come unasked, so that it is not taken for the next answer."""
        for _ in range(self._chunks.qsize()):
            self._absorb(0)
            self._replies.clear()
        self._replies.clear()

    def end_input(self) -> None:
        self._outbox.put(None)

    def fail(self, error: type[EngineError], message: str) -> NoReturn:
        self.close(patience=0)
        raise error(message, self.last_lines)

    def close(self, patience: float = _EXIT_SECONDS) -> None:
        """Ask the engine to quit, and kill whatever is left after ``patience`` seconds."""
        with self._closing:
            if self._is_closed:
                return
            self._is_closed = True
            try:
                self._outbox.put(b"quit\n")
                self.end_input()
                with contextlib.suppress(queue.Empty):
                    while True:
                        self._chunks.get_nowait()  # frees a reader that waits for room
                self._peer.wait(patience)
            finally:
                self._peer.kill()
                self._stopwatch.close()
                self._is_killed = True

    def _check_open(self) -> None:
        if self._is_closed:
            raise EngineError("the engine has been closed")

    def _renew_allowance(self) -> None:
        self._window_ends = self.now() + _FLOOD_WINDOW_SECONDS
        self._bytes_left, self._lines_left = FLOOD_BYTES, FLOOD_LINES

    def _absorb(self, seconds: float) -> bool:
        """Take in the next chunk, if one comes in this time."""
        try:
            stream, data, self._last_read_at = self._chunks.get(timeout=max(0.0, seconds))
        except queue.Empty:
            return False
        lines = self._splitters[stream].feed(data)
        if not data:
            del self._splitters[stream]
        self._last_lines.extend(line[:_KEPT_LINE_LENGTH] for line in lines[-_LINES_KEPT:])
        if self._last_read_at > self._window_ends:
            self._renew_allowance()
        self._bytes_left -= len(data)
        self._lines_left -= len(lines)
        is_too_long = stream == _REPLY and any(len(line) > MAX_LINE_BYTES for line in lines)
        if min(self._bytes_left, self._lines_left) < 0 or is_too_long:
            name = "output" if stream == _REPLY else "error"
            self.fail(EngineCrashError, f"the engine flooded its standard {name}")
        if stream == _REPLY:
            self._replies.extend(filter(None, map(_decode, lines)))
        if self._log:
            for line in lines:
                self._log(f"{stream} {printable(_decode(line))}")
        return True

    def _fail_at_exit(self) -> NoReturn:
        ending = self._peer.wait(_EXIT_SECONDS) or "closed its output"
        deadline = self.now() + _EXIT_SECONDS
        while self._splitters and self.now() < deadline and self._absorb(POLL_SECONDS * 4):
            pass  # its dying words
        self.fail(EngineCrashError, f"the engine {ending}")

    def _write(self) -> None:
        # An engine that has gone is reported by the reading side, which knows how it ended.
        with contextlib.suppress(OSError), self._peer.commands as pipe:
            while data := self._outbox.get():
                while data:
                    data = data[pipe.write(data) :]

    def _read(self, stream: str, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while not self._is_killed and (data := pipe.read(CHUNK_BYTES)):
                if not self._is_closed:
                    self._chunks.put(_Chunk(stream, data, self.now()))
        if not self._is_closed:
            self._chunks.put(_Chunk(stream, b"", self.now()))


def _decode(line: bytes) -> str:
    return line.decode(errors="replace").removeprefix("\ufeff").rstrip()
