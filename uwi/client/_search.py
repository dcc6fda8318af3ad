"""A client's side of one ``go``."""

import contextlib
import threading
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from stockfinch.engine import InputError, parse_move
from stockfinch.engine.internal import quote
from stockfinch.uwi._info import Info, read_info
from stockfinch.uwi._lines import first_word, printable
from stockfinch.uwi._options import MAX_MULTIPV
from stockfinch.uwi.client._channel import POLL_SECONDS, Channel
from stockfinch.uwi.client._errors import EngineError, EngineReplyError, EngineTimeoutError


@dataclass(frozen=True)
class Result:
    """A legal move, and the last ``info`` of each rank, best first. An engine may give none."""

    move: str
    lines: tuple[Info, ...]


class Search:
    """A search under way. Iterating gives each ``Info``; leaving its ``with`` block stops it."""

    def __init__(
        self, channel: Channel, allowed: Collection[str], seconds: float, seconds_to_stop: float
    ) -> None:
        self._channel = channel
        self._allowed = allowed
        self._started = self._channel.now()
        self._deadline = self._started + seconds
        self._seconds_to_stop = seconds_to_stop
        self._lines: dict[int, Info] = {}
        self._refusal = ""
        self._answer: str | None = None
        self._stopping = threading.Lock()
        self._may_stop = True

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Info:
        while self._answer is None:
            # In short waits, because another thread's stop() brings the deadline forward.
            until = min(self._deadline, self._channel.now() + POLL_SECONDS)
            line = self._channel.receive(until)
            if line is None and until == self._deadline:
                allowed = round(until - self._started, 3)
                self._channel.fail(EngineTimeoutError, f"the engine gave no move in {allowed:g} s")
            if line and (info := self._hear(line)):
                return info
        raise StopIteration

    def stop(self) -> None:
        """Ask for the move now. Any thread may call this."""
        with self._stopping, contextlib.suppress(EngineError):
            if self._may_stop:
                self._may_stop = False
                self._deadline = min(self._deadline, self._channel.now() + self._seconds_to_stop)
                self._channel.send("stop")

    def wait(self) -> Result:
        """Wait for the move. Raises ``InputError`` if the engine refused to search."""
        for _ in self:
            pass
        if self._refusal:
            raise InputError(f"the engine refused: {self._refusal}")
        answer = self._answer or ""
        try:
            move = parse_move(answer).token
        except InputError:
            self._channel.fail(EngineReplyError, f"the engine's {quote(answer)} is not a move")
        if move not in self._allowed:
            self._channel.fail(EngineReplyError, f"the engine's move {move} is not legal here")
        return Result(move, tuple(self._lines[rank] for rank in sorted(self._lines)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def _finish(self) -> None:
        """Leave the engine idle, whatever became of this search."""
        self.stop()
        for _ in self:
            pass

    def _hear(self, line: str) -> Info | None:
        word, rest = first_word(line)
        if word == "bestmove":
            with self._stopping:
                self._answer, self._may_stop = first_word(rest)[0], False
        elif word == "error":
            self._refusal = self._refusal or printable(rest[:300]) or "no cause given"
        elif word == "info":
            with contextlib.suppress(ValueError):
                info = read_info(line)
                if info.move and 1 <= info.multipv <= MAX_MULTIPV:
                    self._lines[info.multipv] = info
                    return info
        return None
