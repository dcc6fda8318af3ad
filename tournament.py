#!/usr/bin/env python3
"""``python tournament.py`` is ``stockfinch tournament``. See docs/tournaments.md."""

import os
import signal
import subprocess
import sys
from pathlib import Path

VENV = Path(__file__).resolve().parent / ".venv"


def main() -> int:
    try:
        from stockfinch import cli
    except ImportError:
        return run_in_venv()
    return cli.main(["tournament", *sys.argv[1:]])


def run_in_venv() -> int:
    """This Python lacks Stockfinch, so hand over to the one that ``make install`` set up."""
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists() or Path(sys.prefix).resolve() == VENV.resolve():
        sys.exit(
            f"Stockfinch is not installed. Run `make install` in {VENV.parent} first, "
            "or see README.md for the way without make."
        )
    command = [str(python), __file__, *sys.argv[1:]]
    if os.name != "nt":
        # The process stays the same one, so a signal sent to it reaches the tournament.
        os.execv(python, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the tournament hears it too, and tidies up
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
