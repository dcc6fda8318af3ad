"""How an engine can fail its client. After any of these the engine has been shut down."""

from collections.abc import Iterable


class EngineError(RuntimeError):
    """``last_lines`` holds the end of what the engine wrote, standard error included."""

    def __init__(self, message: str, last_lines: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.last_lines = tuple(last_lines)
        if self.last_lines:
            self.add_note("\n  ".join(["Its last lines:", *self.last_lines]))


class EngineCrashError(EngineError):
    """The engine exited, or flooded its output."""


class EngineTimeoutError(EngineError):
    """The engine did not answer in time."""


class EngineReplyError(EngineError):
    """The engine answered with something other than a legal move."""
