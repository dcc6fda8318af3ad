"""How the page's routes say no."""

from collections.abc import Mapping
from typing import Any

from stockfinch.engine import InputError, PositionError, RecordError
from stockfinch.web.page._fault_text import faults_in_words


class NoSuchGameError(InputError):
    def __init__(self) -> None:
        super().__init__("there is no such game; it may have been deleted")


class StaleError(InputError):
    """The game has moved on since the page last saw it."""

    def __init__(self) -> None:
        super().__init__("this game has moved on in another window")


class UnknownViewerError(InputError):
    """The game holds secrets, and the request names none of its people."""

    def __init__(self, people: Mapping[int, str]) -> None:
        super().__init__("say which person is looking; a bot's cards are secret")
        self.people = people


class UnconfirmedError(InputError):
    """The request will be carried out once the person has agreed to what the message says."""


_STATUSES: dict[type, int] = {
    UnknownViewerError: 403,
    NoSuchGameError: 404,
    StaleError: 409,
    UnconfirmedError: 428,
}


def refusal(error: Exception) -> dict[str, Any]:
    """What the page is told of an ``InputError``."""
    is_about_a_file = isinstance(error, PositionError | RecordError)
    message = faults_in_words(str(error)) if is_about_a_file else str(error)
    told = {"error": message, "status": _STATUSES.get(type(error), 400)}
    return told | ({"people": error.people} if isinstance(error, UnknownViewerError) else {})
