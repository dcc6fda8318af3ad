"""Commands for a person to paste into their own shell."""

import re
import shlex
import sys

_PLAIN_ON_WINDOWS = re.compile(r"[\w+=:./\\-]+")


def shell_command(*words: object) -> str:
    quoted = _for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(quoted(str(word)) for word in words)


def _for_windows(word: str) -> str:
    """Only double quotes mean the same to cmd.exe and PowerShell."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    # A backslash is an escape only in a run that ends at a quote.
    escaped = re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""')
    return f'"{escaped}"'
