"""Runs the command in this process, with typed lines on its standard input."""

import contextlib
import io
from dataclasses import dataclass
from unittest import mock

from stockfinch.cli import main


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def text(self):
        """The output, with wrapped lines joined."""
        return " ".join(self.out.split())


class _Typist(io.TextIOBase):
    """Answers each prompt from what has been printed since the last."""

    def __init__(self, answer, out):
        self._answer, self._out, self._read = answer, out, 0

    def readline(self, _limit=-1):
        self._out.seek(self._read)
        screen = self._out.read()
        self._read = self._out.tell()
        return f"{self._answer(screen)}\n"


def _keyboard(typed, out):
    if callable(typed):
        return _Typist(typed, out)
    data = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8")


def run(*arguments, typed=()):
    """``typed`` is lines, bytes, or a function from a screen to a line."""
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.stdin", _keyboard(typed, out)),
        mock.patch.dict("os.environ", COLUMNS="80"),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as refusal:
            status = refusal.code
    return Run(status, out.getvalue(), err.getvalue())
