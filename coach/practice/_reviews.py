"""What reviews of finished games have found, kept so that no game is searched twice.

All of it can be made again, so a damaged file counts as missing.
"""

import contextlib
import dataclasses
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from stockfinch.coach.practice._games import key_of
from stockfinch.coach.practice._stored import NewerError, encoded, own, read_stored
from stockfinch.coach.practice._summary import Summary
from stockfinch.engine import Game, InputError
from stockfinch.search import Review

# About what a review by the clock spends on finding the best action, in simulations.
CLOCK_EFFORT = 500

_Kept = TypeVar("_Kept")


class KeptReviews:
    """``folder`` is the practice folder. Nothing is made there before the first review."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "reviews"

    def find(self, segments: Sequence[Game], seats: Sequence[int] | None) -> Review | None:
        """An earlier review by the clock, of this very game and just these seats."""
        with contextlib.suppress(NewerError):
            path = self._review_path(key_of(segments), seats or range(1, segments[0].players + 1))
            return _read(path, _review_in)
        return None

    def keep(self, segments: Sequence[Game], review: Review, nodes: int | None = None) -> None:
        """Ignores a game that goes on, and a review that was stopped. Raises ``InputError``."""
        if not (review.complete and segments[-1].is_over):
            return
        key, seats = key_of(segments), [each.seat for each in review.seats]
        for seat in seats:
            summary = Summary.of(segments, review, seat, nodes or CLOCK_EFFORT)
            with own(self._summary_path(key, seat)) as file:
                earlier = self.summary(key, seat)
                if earlier is None or earlier.effort <= summary.effort:
                    file.overwrite(encoded(summary.document()))
        if nodes is None:
            with own(self._review_path(key, seats)) as file:
                _read(file.path, dict)  # refuses a later release's
                file.overwrite(encoded({"review": dataclasses.asdict(review)}))

    def summary(self, key: str, seat: int) -> Summary | None:
        return _read(self._summary_path(key, seat), Summary.read)

    def _summary_path(self, key: str, seat: int) -> Path:
        return self._folder / f"{key}-seat{seat}.json"

    def _review_path(self, key: str, seats: Sequence[int]) -> Path:
        return self._folder / f"{key}-review{''.join(map(str, sorted(set(seats))))}.json"


def _read(path: Path, read: Callable[[dict[str, Any]], _Kept]) -> _Kept | None:
    try:
        return read(read_stored(path))
    except NewerError as error:
        raise NewerError(f"{path}: {error}") from None
    except InputError:
        return None


def _review_in(document: dict[str, Any]) -> Review | None:
    from pydantic import TypeAdapter, ValidationError  # slow to import, and insights need none

    try:
        return TypeAdapter(Review).validate_python(document.get("review"))
    except ValidationError:
        return None
