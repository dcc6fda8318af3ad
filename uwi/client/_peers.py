"""The far end of a client's streams: another program, or Stockfinch in a thread of this one."""

import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Protocol, TypeAlias, cast

from stockfinch.engine import InputError
from stockfinch.engine.internal import expand_home, quote
from stockfinch.uwi.client._process_group import ProcessGroup
from stockfinch.uwi.server._server import Server
from stockfinch.uwi.server._stockfinch import StockfinchPlayer

CommandLine: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


class Peer(Protocol):
    """Its streams are unbuffered, and whoever uses one closes it."""

    commands: IO[bytes]
    replies: IO[bytes]
    diagnostics: IO[bytes] | None

    def wait(self, seconds: float) -> str | None:
        """How it ended, or None if it is still running after this long."""

    def kill(self) -> None: ...


class Program:
    """A command, run without a shell. Raises ``InputError`` if it cannot start."""

    def __init__(self, command: CommandLine) -> None:
        words = _words_of(command)
        self._group = ProcessGroup()
        try:
            self._process = self._group.start([_find_program(words[0]), *words[1:]])
        except (OSError, ValueError) as error:
            self._group.kill()
            cause = getattr(error, "strerror", None) or error
            if os.path.isfile(words[0]):  # noqa: PTH113 (it never raises)
                cause = f"{cause}; if it is a script, put python, node or the like before it"
            raise InputError(f"cannot start {quote(words[0])}: {cause}") from None
        self.commands = cast(IO[bytes], self._process.stdin)
        self.replies = cast(IO[bytes], self._process.stdout)
        self.diagnostics = self._process.stderr

    def wait(self, seconds: float) -> str | None:
        try:
            status = self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        if status < 0:
            return f"was ended by signal {-status} ({signal.strsignal(-status)})"
        return f"exited with status {status}"

    def kill(self) -> None:
        self._group.kill()
        self._process.kill()
        self._process.wait()


class InProcess:
    """The same server that ``stockfinch uwi`` runs, behind a pair of pipes."""

    def __init__(self) -> None:
        heard, commands = os.pipe()
        replies, said = os.pipe()
        self.commands: IO[bytes] = os.fdopen(commands, "wb", buffering=0)
        self.replies: IO[bytes] = os.fdopen(replies, "rb", buffering=0)
        self.diagnostics: IO[bytes] | None = None
        self._thread = threading.Thread(target=self._serve, args=[heard, said], daemon=True)
        self._thread.start()

    @staticmethod
    def _serve(heard: int, said: int) -> None:
        with contextlib.suppress(OSError), os.fdopen(said, "wb") as replies:
            Server(StockfinchPlayer(), replies).run(os.fdopen(heard, "rb", buffering=0))

    def wait(self, seconds: float) -> str | None:
        self._thread.join(seconds)
        return None if self._thread.is_alive() else "has stopped"

    def kill(self) -> None:
        """A thread cannot be killed, but this one obeys the ``quit`` that it has been sent."""


def _words_of(command: CommandLine) -> list[str]:
    if isinstance(command, str) and not os.path.isfile(command):  # noqa: PTH113 (it never raises)
        lexer = shlex.shlex(command, posix=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        if sys.platform == "win32":
            lexer.escape = ""  # there, a backslash belongs to a path
        try:
            words = [expand_home(word) for word in lexer]
        except ValueError as error:
            raise InputError(f"cannot read the command: {str(error).lower()}") from None
    else:
        parts = [command] if isinstance(command, str | os.PathLike) else command
        words = [os.fspath(part) for part in parts]
    if not words:
        raise InputError("the command is empty")
    return words


def _find_program(name: str) -> str:
    """Look on PATH, then beside this Python, whose environment may not have been activated."""
    found = shutil.which(name) or shutil.which(name, path=sysconfig.get_path("scripts"))
    return found or (str(Path(name).resolve()) if Path(name).is_file() else name)
