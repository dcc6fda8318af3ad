"""The few UWI commands that the match needs, spoken to an engine's process."""

import contextlib
import json
import queue
import subprocess
import threading
import time
from collections.abc import Iterable, Sequence
from typing import Any

Json = dict[str, Any]

_PATIENCE_SECONDS = 120


class EngineError(Exception):
    """The engine cannot play on: it did not start, has died or has hung."""


class RefusalError(Exception):
    """The engine answered with an ``error`` line, or with a move that was not offered."""


class Engine:
    def __init__(self, command: Sequence[str], options: Iterable[tuple[str, str]] = ()) -> None:
        started = time.perf_counter()
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
            )
        except OSError as error:
            raise EngineError(f"cannot start {command[0]}: {error.strerror}") from None
        # A thread reads, so that waiting for a line can time out on every platform.
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()
        try:
            self.request(["uwi"], "uwiok")
            self.seconds_to_uwiok = time.perf_counter() - started
            settings = [f"setoption name {name} value {value}" for name, value in options]
            self.request([*settings, "isready"], "readyok")
        except (EngineError, RefusalError) as error:
            self.close()
            raise EngineError(f"{command[0]}: {error}") from None

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pid(self) -> int:
        return self._process.pid

    def request(self, commands: Iterable[str], reply: str) -> str:
        """Send commands, and return the rest of the next line whose first word is ``reply``."""
        assert self._process.stdin
        with contextlib.suppress(OSError):  # the reader reports an engine that has died
            self._process.stdin.write("".join(f"{command}\n" for command in commands))
            self._process.stdin.flush()
        errors = []
        while True:
            word, _, rest = self._next_line(reply).strip().partition(" ")
            if word == "error":
                errors.append(rest)
            elif word == reply and errors:
                raise RefusalError(errors[0])
            elif word == reply:
                return rest

    def best_move(
        self, position: Json, moves: Sequence[str], limit: str, offered: Sequence[str]
    ) -> str:
        search = f"go {limit} searchmoves {' '.join(offered)}"
        reply = self.request([position_command(position, moves), search], "bestmove")
        token = reply.partition(" ")[0]
        if token not in offered:
            raise RefusalError(f"bestmove {token} was not among the searchmoves")
        return token

    def close(self) -> None:
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            assert self._process.stdin
            self._process.stdin.write("quit\n")
            self._process.stdin.close()
            self._process.wait(timeout=2)
        self._process.kill()
        self._process.wait()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(None)

    def _next_line(self, awaited: str) -> str:
        try:
            line = self._lines.get(timeout=_PATIENCE_SECONDS)
        except queue.Empty:
            raise EngineError(f"no {awaited} within {_PATIENCE_SECONDS} seconds") from None
        if line is None:
            self._lines.put(None)
            raise EngineError(f"the engine exited before it sent {awaited}")
        return line


def position_command(position: Json, moves: Sequence[str] = ()) -> str:
    command = f"position json {json.dumps(position, separators=(',', ':'))}"
    return f"{command} moves {' '.join(moves)}" if moves else command
