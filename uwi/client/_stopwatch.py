"""Time that stands still while this process does."""

import threading
import time

_TICK_SECONDS = 0.05
_LEAST_PAUSE_SECONDS = 0.1
# A pause counts for a little, so that deadlines still come on a machine that is always late.
_CHARGE_FOR_A_PAUSE = 0.01


class Stopwatch:
    """Leaves out Ctrl-Z and a laptop's sleep, so that no engine is blamed for them.

    A thread looks at the clock at short intervals until ``close``. A long gap between two looks,
    in which this process did little work, was a pause.
    """

    def __init__(self) -> None:
        self._looking = threading.Lock()
        self._closed = threading.Event()
        self._seconds = 0.0
        self._last_look = time.perf_counter(), time.process_time()
        threading.Thread(target=self._tick, daemon=True).start()

    def now(self) -> float:
        """Seconds since the start. Any thread may ask."""
        with self._looking:
            look = time.perf_counter(), time.process_time()
            gap, work = look[0] - self._last_look[0], look[1] - self._last_look[1]
            was_paused = gap > _LEAST_PAUSE_SECONDS and work < gap / 2
            self._seconds += _CHARGE_FOR_A_PAUSE if was_paused else gap
            self._last_look = look
            return self._seconds

    def close(self) -> None:
        self._closed.set()

    def _tick(self) -> None:
        while not self._closed.wait(_TICK_SECONDS):
            self.now()
