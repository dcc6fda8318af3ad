"""Taking back, and redoing. Both go from one question that a person was asked to the next."""

from collections.abc import Iterator
from dataclasses import replace

from stockfinch.engine import Game
from stockfinch.web.page._moves import bot_to_move, is_a_stop, settled
from stockfinch.web.page._session import Session


def taken_back(session: Session) -> Session | None:
    """The game at the last thing that a person was asked, if there was one."""
    if session.mode == "play" and not session.people:
        return None
    places = ((number, game) for number, game in _behind(session) if _asks_a_person(session, game))
    place = next(places, None)
    return place and _moved_to(session, *place)


def redone(session: Session) -> Session | None:
    """The game with one thing that was taken back made again, if there is one."""
    place = None
    for place in _ahead(session):
        if _asks_a_person(session, place[1]):
            break
    return place and settled(_moved_to(session, *place))


def objection(session: Session, earlier: Session, viewer: int | None) -> str | None:
    """What the person should be told before the game goes back there."""
    if session.game.is_over and not earlier.game.is_over:
        return "The game is over, and this reopens it."
    seat = earlier.game.to_move
    if session.is_shared and seat is not None and seat != viewer:
        what = "opening" if earlier.game.in_setup else "move"
        return f"The last {what} was not yours: {session.names[seat - 1]} made it."
    return None


def _asks_a_person(session: Session, game: Game) -> bool:
    return not bot_to_move(session, game) and is_a_stop(session, game)


def _behind(session: Session) -> Iterator[tuple[int, Game]]:
    """Each earlier place, the latest first, as a segment's number and its game up to there."""
    last = len(session.segments) - 1
    # Before a fresh deal, the bots' cards are unknown.
    for number in reversed(range(last if session.mode == "play" else 0, last + 1)):
        segment = session.segments[number]
        if number < last:
            yield number, segment.game
        for length in reversed(range(len(segment.moves))):
            # A seed or a known deck deals the same card again, so a move may not stay undone.
            if len((game := segment.game.truncated(length)).moves) == length:
                yield number, game


def _ahead(session: Session) -> Iterator[tuple[int, Game]]:
    last = len(session.segments) - 1
    for number, segment in enumerate(session.undone, last):
        first = len(session.segments[last].moves) + 1 if number == last else 0
        for length in range(first, len(segment.moves) + 1):
            yield number, segment.game.truncated(length)


def _moved_to(session: Session, number: int, game: Game) -> Session:
    whole = (*session.segments[:-1], *session.undone) if session.undone else session.segments
    return replace(session, segments=whole[: number + 1], undone=whole[number:]).with_game(game)
