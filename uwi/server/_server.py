"""Runs a session over a pair of streams, and hears ``isready``, ``stop`` and ``quit`` meanwhile.

One thread reads and queues lines; the caller's thread carries them out in order, searches too.
"""

import contextlib
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import BinaryIO

from stockfinch.engine import InputError
from stockfinch.uwi._commands import Command, Go, Plain, parse_command, verb_of
from stockfinch.uwi._lines import CHUNK_BYTES, LineSplitter
from stockfinch.uwi.server._player import Player
from stockfinch.uwi.server._session import Session, refusal

MAX_WAITING_BYTES = 24 << 20
_LINE_OVERHEAD = 200
_BATCH_OVERHEAD = 4000
# A go's time runs from when it was read, or from the end of the last of these if that is later.
_SLOW_VERBS = ("go", "perft", "isready", "newgame", "setoption")


@dataclass
class _Batch:
    """What the commands between one ``stop`` and the next have in common."""

    stop_limited: threading.Event = field(default_factory=threading.Event)
    stop_infinite: threading.Event = field(default_factory=threading.Event)
    unanswered_isready: deque["_Waiting"] = field(default_factory=deque)


@dataclass(slots=True)
class _Waiting:
    line: bytes
    read_at: float
    batch: _Batch
    is_infinite: bool = False
    is_answered: bool = False
    size: int = 0  # in memory


def serve_standard_streams(player: Player) -> None:
    """Serve until ``quit`` or the end of input. A stray ``print`` goes to standard error."""
    if sys.stdin is None or sys.stdout is None:
        raise InputError("an engine needs standard input and output, but one of them is closed")
    # Unbuffered, because Python cannot exit while a thread waits inside a buffered stream.
    commands = os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False)
    replies = sys.stdout.buffer
    with contextlib.redirect_stdout(sys.stderr), contextlib.closing(player):
        Server(player, replies).run(commands)


class Server:
    def __init__(self, player: Player, replies: BinaryIO) -> None:
        self._replies = replies
        self._session = Session(player, self._write, self._searching)
        self._writing = threading.Lock()
        self._changed = threading.Condition()  # guards all that follows
        self._batch = _Batch()
        self._waiting: deque[_Waiting] = deque()
        self._waiting_bytes = 0
        self._current = _Waiting(b"", 0.0, self._batch)
        self._is_searching = False
        self._input_ended = False

    def run(self, commands: BinaryIO) -> None:
        """``commands`` must be unbuffered, and is closed when it has been read."""
        threading.Thread(target=self._read, args=[commands], daemon=True).start()
        free_since = 0.0
        while waiting := self._take():
            if waiting.is_answered:
                continue
            batch = waiting.batch
            stop = batch.stop_infinite if waiting.is_infinite else batch.stop_limited
            self._session.execute(waiting.line, stop, max(waiting.read_at, free_since))
            if verb_of(waiting.line) in _SLOW_VERBS:
                free_since = time.perf_counter()

    def _write(self, text: str) -> None:
        with self._writing:
            self._replies.write(text.encode() + b"\n")
            self._replies.flush()

    def _read(self, commands: BinaryIO) -> None:
        splitter = LineSplitter()
        try:
            while True:
                chunk, read_at = commands.read(CHUNK_BYTES), time.perf_counter()
                if not all(self._hear(line, read_at) for line in splitter.feed(chunk)) or not chunk:
                    return
        except OSError:
            self._batch.stop_limited.set()
        finally:
            commands.close()
            with self._changed:
                self._input_ended = True
                self._batch.stop_infinite.set()
                self._changed.notify_all()

    def _hear(self, line: bytes, read_at: float) -> bool:
        """Act on a line or queue it, and return whether to read on."""
        with self._changed:
            batch = self._batch
            match _urgent(line):
                case Plain("stop" | "quit" as verb):
                    batch.stop_limited.set()
                    batch.stop_infinite.set()
                    self._batch = _Batch()
                    return verb == "stop"
                # After a stop it waits its turn, so that readyok also means that all has stopped.
                case Plain("isready") if self._is_searching and self._current.batch is batch:
                    self._write("readyok")
                case Plain("isready"):
                    batch.unanswered_isready.append(_Waiting(line, read_at, batch))
                    self._queue(batch.unanswered_isready[-1])
                case Go(limit):
                    self._queue(_Waiting(line, read_at, batch, limit.infinite))
                case _:
                    self._queue(_Waiting(line, read_at, batch))
        return True

    def _queue(self, waiting: _Waiting) -> None:
        while self._waiting_bytes > MAX_WAITING_BYTES and not waiting.is_answered:
            current = self._current
            if self._is_searching and current.is_infinite and current.batch is self._batch:
                # To wait for room would be to miss the stop that makes room.
                self._write(refusal(waiting.line, "too many commands are waiting; send stop"))
                return
            self._changed.wait()
        opens_batch = not self._waiting or self._waiting[-1].batch is not waiting.batch
        waiting.size = len(waiting.line) + _LINE_OVERHEAD + opens_batch * _BATCH_OVERHEAD
        self._waiting.append(waiting)
        self._waiting_bytes += waiting.size
        self._changed.notify_all()

    def _take(self) -> _Waiting | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._input_ended)
            if not self._waiting:
                return None
            self._current = waiting = self._waiting.popleft()
            self._waiting_bytes -= waiting.size
            unanswered = waiting.batch.unanswered_isready
            if unanswered and unanswered[0] is waiting:
                unanswered.popleft()
            self._changed.notify_all()
            return waiting

    @contextlib.contextmanager
    def _searching(self) -> Iterator[None]:
        with self._changed:
            self._is_searching = True
            # Those read before the search began must not wait for its end.
            while unanswered := self._current.batch.unanswered_isready:
                unanswered.popleft().is_answered = True
                self._write("readyok")
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._is_searching = False


def _urgent(line: bytes) -> Command | None:
    """The command, if it is one that the reading thread has to understand."""
    if verb_of(line) in ("isready", "stop", "quit", "go"):
        with contextlib.suppress(InputError):
            return parse_command(line)
    return None
