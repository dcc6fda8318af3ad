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


def run(*arguments, typed=()):
    data = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8")),
        mock.patch.dict("os.environ", COLUMNS="80"),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as refusal:
            status = refusal.code
    return Run(status, out.getvalue(), err.getvalue())
