"""What has happened in a session, turn by turn."""

from collections.abc import Iterator
from typing import Any

from stockfinch.engine import Game, line_text, narrate
from stockfinch.web.page._session import Session

_GAP_NOTES = {
    "correction": "The table was corrected.",
    "unseen-discard": "Cards were discarded unseen.",
    "redeal": "The hidden cards were dealt afresh.",
}
# Unicode's isolates go round each player's name, so that the page takes none for a bird's.
_NAME_START, _NAME_END = "\u2068", "\u2069"


def log(session: Session, viewer: int | None, since: int = 0) -> Iterator[dict[str, Any]]:
    names = [f"{_NAME_START}{name}{_NAME_END}" for name in session.names]
    for segment, offset in zip(session.segments, session.offsets(), strict=True):
        end = offset + len(segment.moves)
        if since > end:
            continue
        if segment.cause in _GAP_NOTES and offset >= since:
            yield _entry(segment.cause, offset, offset, [_GAP_NOTES[segment.cause]])
        for turn in narrate(segment.game, viewer, names, since=max(0, since - offset)):
            if lines := [event.text for event in turn.events]:
                entry = _entry(turn.kind, offset + turn.start, offset + turn.end, lines)
                yield entry | {"seat": turn.seat, "round": turn.round}
        if segment.game.in_setup and (lines := list(_openings(segment.game, viewer, names))):
            yield _entry("setup", offset, end, lines)


def _entry(kind: str, at: int, end: int, lines: list[str]) -> dict[str, Any]:
    return {"kind": kind, "seat": None, "round": None, "at": at, "end": end, "lines": lines}


def _openings(game: Game, viewer: int | None, names: list[str]) -> Iterator[str]:
    """The choices made while others have yet to choose, of which the engine tells nothing."""
    starts: dict[int, Game] = {}
    moves: dict[int, list[str]] = {}
    for before, token in game.history():
        if before.to_move and token != "keep:?":
            starts.setdefault(before.to_move, before)
            moves.setdefault(before.to_move, []).append(token)
    for seat, start in starts.items():
        if seat == game.to_move:
            continue
        if viewer in (None, seat):
            yield f"{names[seat - 1]} chose: {line_text(start, moves[seat])}."
        else:
            yield f"{names[seat - 1]} chose what to keep."
