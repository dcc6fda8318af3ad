"""A game as the page keeps it: who sits at it, and its stretches of moves.

The file is the record of the last stretch, so ``Game.read`` opens it. ``earlier`` holds the records
of any stretches before that, and ``page`` holds the rest.
"""

import functools
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from stockfinch.engine import Game, InputError, Record, RecordError
from stockfinch.engine.internal import Field, Vocabulary
from stockfinch.search.internal import MAX_LEVEL
from stockfinch.web.page._refusals import UnknownViewerError

PAGE_VERSION = 1
MAX_NAME = 40
MAX_TITLE = 120
MAX_SEGMENTS = 200

Mode = Literal["play", "table", "analysis"]
# An opponent sits at a real table, and its cards are unknown.
Role = Literal["person", "bot", "opponent"]
# Why a stretch does not follow from the moves before it. Only old files have unseen discards.
Cause = Literal["start", "correction", "unseen-discard", "redeal"]

ROLES: dict[str, tuple[Role, ...]] = {
    "play": ("person", "bot"),
    "table": ("person", "opponent"),
    "analysis": ("person",),
}
_mode_name = Vocabulary("mode", ROLES)
_cause_name = Vocabulary("cause", ("start", "correction", "unseen-discard", "redeal"))


@dataclass(frozen=True)
class Seat:
    name: str
    role: Role = "person"
    level: int = MAX_LEVEL


@dataclass(frozen=True, eq=False)
class Segment:
    """A stretch of moves. Its game is never changed once it is here."""

    game: Game
    cause: Cause = "start"

    @functools.cached_property
    def moves(self) -> list[str]:
        return self.game.moves

    @functools.cached_property
    def record(self) -> Record:
        return self.game.record()


@dataclass(frozen=True, eq=False)
class Session:
    mode: Mode
    title: str
    seats: tuple[Seat, ...]
    segments: tuple[Segment, ...]
    revision: int = 0
    asks_all: bool = False  # whether people are asked even where one answer is plainly best
    # What can be redone: the last segment as far as it had got, and those that followed it.
    undone: tuple[Segment, ...] = ()

    @property
    def game(self) -> Game:
        return self.segments[-1].game

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats, 1) if seat.role == "person"]

    @property
    def has_secrets(self) -> bool:
        """Whether the game holds cards that the browser must not be sent."""
        return self.mode == "play" and not self.game.is_over and bool(self.people)

    @property
    def is_shared(self) -> bool:
        """Whether several people hide cards from each other."""
        return self.has_secrets and len(self.people) > 1

    def with_game(self, game: Game) -> Self:
        """The game moved on. What was undone stays, for as long as the moves repeat it."""
        last = replace(self.segments[-1], game=game)
        undone = self.undone if _lies_ahead(self.undone, last) else ()
        return replace(self, segments=(*self.segments[:-1], last), undone=undone)

    def alone(self, game: Game) -> Self:
        """The same seats at another game, with no other segments."""
        return replace(self, segments=(Segment(game),), undone=())

    def continued(self, game: Game, cause: Cause) -> Self:
        if len(self.segments) >= MAX_SEGMENTS:
            raise InputError(f"a game holds at most {MAX_SEGMENTS} corrections")
        if game.players != len(self.seats):
            raise InputError(f"this game has {len(self.seats)} seats, not {game.players}")
        return replace(self, segments=(*self.segments, Segment(game, cause)), undone=())

    def viewer(self, seat: int | None) -> int | None:
        """The seat whose eyes the browser has, or None if it may see everything."""
        if not self.has_secrets:
            return None
        if seat is None and len(self.people) == 1:
            return self.people[0]
        if seat not in self.people:
            raise UnknownViewerError({number: self.names[number - 1] for number in self.people})
        return seat

    def seen_by(self, seat: int | None) -> "Session":
        """The same game, holding only what the browser may be sent."""
        viewer = self.viewer(seat)
        return self if viewer is None else _masked(self, viewer)

    def offsets(self) -> list[int]:
        """Places run on through the segments; these are the first of each."""
        starts = [0]
        for segment in self.segments[:-1]:
            starts.append(starts[-1] + len(segment.moves) + 1)
        return starts

    def at(self, place: int) -> Self:
        """The game as it stood at a place, without its other segments."""
        segment, length = self.locate(place)
        return self.alone(segment.game.truncated(length))

    def locate(self, place: int) -> tuple[Segment, int]:
        """A place's segment, and the number of that segment's moves before it."""
        for segment, offset in zip(self.segments, self.offsets(), strict=True):
            if 0 <= place - offset <= len(segment.moves):
                return segment, place - offset
        raise InputError(f"this game has no move {place}")

    def document(self) -> dict[str, Any]:
        score = self.game.score()
        page: dict[str, Any] = {
            "version": PAGE_VERSION,
            "mode": self.mode,
            "title": self.title,
            "seats": [vars(seat) for seat in self.seats],
            "revision": self.revision,
            "asks_all": self.asks_all,
            "causes": [segment.cause for segment in self.segments],
            # So that listing games need not replay them.
            "round": self.game.round,
            "scores": [player.total for player in score.players] if score.over else None,
        }
        if self.undone:
            page["undone"] = [{"cause": part.cause, **part.record} for part in self.undone]
        *earlier, last = (segment.record for segment in self.segments)
        return {**last, "page": page} | ({"earlier": earlier} if earlier else {})


def _lies_ahead(undone: Sequence[Segment], last: Segment) -> bool:
    if not undone or undone[0].moves[: len(last.moves)] != last.moves:
        return False
    return len(undone) > 1 or len(undone[0].moves) > len(last.moves)


@functools.lru_cache(maxsize=8)
def _masked(session: Session, seat: int) -> Session:
    games = (Game.from_record(segment.game.record(seat)) for segment in session.segments)
    segments = (Segment(game, old.cause) for game, old in zip(games, session.segments, strict=True))
    return replace(session, segments=tuple(segments), undone=())


def read_session(document: Mapping[str, Any], title: str) -> Session:
    """Open one of the page's own files as it was saved, and any other for analysis."""
    keys = _keys(Field(document, "", RecordError))
    page = _keys(keys["page"])
    page["version"].version(PAGE_VERSION)
    games = [*map(_earlier_game, keys["earlier"].items(MAX_SEGMENTS)), Game.from_document(document)]
    players = games[-1].players
    if any(game.players != players for game in games):
        keys["earlier"].refuse(f"every part of the game must have {players} seats")
    if any(game.ruleset != games[-1].ruleset for game in games):
        keys["earlier"].refuse("every part of the game must have the same expansions and mat")
    if not keys["page"].given:
        segments = (Segment(game, "correction" if n else "start") for n, game in enumerate(games))
        seats = tuple(map(Seat, _names_in(document, players)))
        return Session("analysis", plain(title, MAX_TITLE), seats, tuple(segments))

    mode: Any = page["mode"].word(_mode_name)
    causes: list[Any] = page["causes"].words(_cause_name)
    if len(causes) != len(games):
        page["causes"].refuse(f"needs one entry for each of the {len(games)} parts of the game")
    seats = read_seats(page["seats"], mode)
    if len(seats) != players:
        page["seats"].refuse(f"has {len(seats)} entries, but the game has {players} seats")
    revision = page["revision"].integer(0, 2**53, default=0)
    title = plain(page["title"].word(str), MAX_TITLE)
    stretches = tuple(map(Segment, games, causes))
    undone = _read_undone(page["undone"], stretches)
    return Session(mode, title, seats, stretches, revision, page["asks_all"].boolean(), undone)


def _read_undone(field: Field, segments: Sequence[Segment]) -> tuple[Segment, ...]:
    cause_name: Any = _cause_name
    undone = tuple(
        Segment(_earlier_game(item), _keys(item)["cause"].word(cause_name))
        for item in field.items(MAX_SEGMENTS + 1 - len(segments))
    )
    last = segments[-1]
    if undone and not (
        _lies_ahead(undone, last)
        and undone[0].game.truncated(len(last.moves)) == last.game
        and all(part.game.players == last.game.players for part in undone)
        and all(part.game.ruleset == last.game.ruleset for part in undone)
    ):
        field.refuse("does not go on from where the game stands")
    return undone


def read_seats(field: Field, mode: Mode) -> tuple[Seat, ...]:
    role_name: Any = Vocabulary("role", ROLES[mode])
    seats = []
    for number, item in enumerate(field.items(5), 1):
        keys = _keys(item)
        name = plain(keys["name"].word(str), MAX_NAME) or f"Seat {number}"
        level = keys["level"].integer(1, MAX_LEVEL, default=MAX_LEVEL)
        seats.append(Seat(name, keys["role"].word(role_name), level))
    return tuple(seats)


def plain(text: str, longest: int) -> str:
    """A name on one line, without control characters or halves of characters."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text[: 4 * longest])
    return " ".join("".join(kept).split())[:longest]


class _Keys(dict[str, Field]):
    """A table's fields. Keys that a later version may add are ignored."""

    parent: Field

    def __missing__(self, key: str) -> Field:
        return Field(None, f"{self.parent.path}.{key}".lstrip("."), self.parent.error)


def _keys(field: Field) -> _Keys:
    keys = _Keys(field.entries())
    keys.parent = field
    return keys


def _earlier_game(item: Field) -> Game:
    record = {key: field.value for key, field in item.entries()}
    try:
        return Game.from_record(record)
    except InputError as error:
        item.refuse(str(error))


def _names_in(document: Mapping[str, Any], players: int) -> list[str]:
    """Tournament records name their bots, and games from the terminal their seats."""
    names = document.get("bots")
    match document.get("terminal"):
        case {"seats": list(seats)}:
            names = [seat.get("name") for seat in seats if isinstance(seat, dict)]
    if not isinstance(names, list) or [type(name) for name in names] != [str] * players:
        names = [""] * players
    return [plain(name, MAX_NAME) or f"Seat {number}" for number, name in enumerate(names, 1)]
