"""Windows refuses to replace or delete a file that is open, and to open one being replaced."""

import contextlib
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

# The pauses between tries, in seconds.
FOR_A_READER = (0.01, 0.03, 0.1, 0.3, 0.6)
FOR_A_RENAME = (0.01, 0.05)

_Result = TypeVar("_Result")


def patiently(attempt: Callable[[], _Result], pauses: Iterable[float]) -> _Result:
    for seconds in pauses:
        with contextlib.suppress(PermissionError):
            return attempt()
        time.sleep(seconds)
    return attempt()
