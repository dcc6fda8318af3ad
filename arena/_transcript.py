"""What the referee and the engines said to each other in one game."""

import threading
import time
from collections import deque

from stockfinch.arena._settings import printable

_MOST_CHARACTERS = 10**7


class Transcript:
    """Past its limit, it keeps the end, where any fault is. Any thread may add to it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._begin()

    def add(self, speaker: str, text: str) -> None:
        shown = text if text.isprintable() else printable(text)
        with self._lock:
            line = f"{time.perf_counter() - self._started:8.3f} {speaker} {shown}\n"
            self._lines.append(line)
            self._characters += len(line)
            while self._characters > _MOST_CHARACTERS:
                self._characters -= len(self._lines.popleft())
                self._dropped += 1

    def take(self) -> str:
        """Return the text so far, and start afresh."""
        with self._lock:
            gap = f"({self._dropped} earlier lines are left out)\n" if self._dropped else ""
            text = gap + "".join(self._lines)
            self._begin()
        return text

    def _begin(self) -> None:
        self._lines: deque[str] = deque()
        self._characters = self._dropped = 0
        self._started = time.perf_counter()
