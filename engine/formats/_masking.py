"""A game's moves as one seat saw them, in a form that still replays."""

from collections import deque
from collections.abc import Sequence

from stockfinch.engine._board import Board
from stockfinch.engine._terms import UNKNOWN
from stockfinch.engine._vocabulary import slug
from stockfinch.engine.cards._tables import CARD_NAMES
from stockfinch.engine.formats._layout import IN_HAND, Place
from stockfinch.engine.formats._packing import unpack
from stockfinch.engine.formats._tokens import card_move, token_of

_SECRET_OPENING = "keep:?"
_REVEALS = ("revealed-bonus", "revealed-bird")


def mask_moves(
    start: Board, played: Sequence[tuple[Board, int]], now: Board, viewer: int
) -> list[int]:
    """``played`` pairs each move with the board that it was made on."""
    view = start.copy()
    view.restrict_to_view(viewer)
    masked: list[int] = []
    openings = _openings(start, played, now, viewer)

    def make(move: int) -> None:
        masked.append(move)
        view.apply(move)

    def catch_up(board: Board, recent: Sequence[tuple[Board, int]]) -> None:
        # Seats whose choice was secret are asked in another order, so follow the view's.
        while view.task_name == "opening" and (task := view.task) and openings[task.seat]:
            token = openings[task.seat].popleft()
            make(next(move for move in view.legal_moves() if token_of(move) == token))
        # The viewer needs other cards turned up than the game did.
        cards = _turned_up(recent) if view.chance in _REVEALS else []
        while view.chance in _REVEALS and (move := _next_reveal(view, board, cards)):
            make(move)

    last = 0  # the latest move that the view has made
    for index, (board, move) in enumerate(played):
        if board.task_name != "opening" and board.chance not in _REVEALS:
            if view.in_setup or view.chance in _REVEALS:
                catch_up(board, played[last:index])
            make(board.as_seen_by(move, viewer))
            last = index
    catch_up(now, played[last:])
    return masked


def _turned_up(played: Sequence[tuple[Board, int]]) -> list[str]:
    """The tucked cards that these moves discarded."""
    events = (event for board, move in played for event in board.events_of(move))
    return [CARD_NAMES[event.card] for event in events if event.kind == "discarded-tucked"]


def _next_reveal(view: Board, board: Board, tucked: list[str]) -> int | None:
    task, legal = view.task, view.legal_moves()
    assert task is not None
    is_bonus = view.chance == "revealed-bonus"
    cards = unpack(board).cards(*IN_HAND, seat=task.seat) if is_bonus else tucked
    card = next((card for card in cards if card_move("reveal", card) in legal), None)
    if card is None:
        return None
    cards.remove(card)
    return card_move("reveal", card)


def _openings(
    start: Board, played: Sequence[tuple[Board, int]], now: Board, viewer: int
) -> list[deque[str]]:
    """For each seat, the opening moves that the viewer may be told."""
    openings: list[deque[str]] = [deque() for _ in range(start.players)]
    if not start.in_setup:
        return openings
    first = unpack(start)
    for seat, moves in enumerate(openings):
        if seat != viewer and not start.all_have_chosen:
            # Made before the record starts, but missing from the viewer's start.
            moves += (f"pay:{food}" for food in first.seats[seat].foods_given_up)
            birds, bonus_cards = first.seats[seat].unknown_given_up
            cards = [UNKNOWN] * birds + first.cards(Place.HAND_GIVEN_UP, seat=seat)
            moves += (f"discard:{slug(card)}" for card in cards + [UNKNOWN] * bonus_cards)
    for board, move in played:
        if not board.in_setup:
            break
        if (task := board.task) and task.name == "opening":
            openings[task.seat].append(token_of(move))
    for seat, moves in enumerate(openings):
        if seat != viewer and not now.all_have_chosen:
            is_done = now.has_chosen(seat) or _SECRET_OPENING in moves
            was_done = start.has_chosen(seat) or first.seats[seat].chose_in_secret
            openings[seat] = deque([_SECRET_OPENING] if is_done and not was_done else [])
    return openings
