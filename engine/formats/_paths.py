"""Paths as people type them where no shell has a say."""

import os
import re


def expand_home(path: str) -> str:
    """A name such as ``~runs`` is left alone, though Windows would guess at a home for it."""
    start = re.split(r"[/\\]", path)[0]
    is_home = start == "~" or os.path.isdir(os.path.expanduser(start))  # noqa: PTH111, PTH112
    return os.path.expanduser(path) if is_home else path  # noqa: PTH111
