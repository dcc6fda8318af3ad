"""A game's moves as one seat saw them, in a form that still replays."""

from collections import deque
from collections.abc import Sequence

from stockfinch.engine._board import Board
from stockfinch.engine._catalogue import BONUS_CARDS
from stockfinch.engine._layout import IN_HAND, Place
from stockfinch.engine._names import slug
from stockfinch.engine._packing import unpack
from stockfinch.engine._tables import CARD_IDS
from stockfinch.engine._terms import UNKNOWN
from stockfinch.engine._tokens import number_of, token_of

HIDDEN_TUCK = number_of("tuck:{card}", CARD_IDS[UNKNOWN])
_HIDDEN_DEAL = number_of("deal:{card}", CARD_IDS[UNKNOWN])
_SECRET_OPENING = token_of(number_of("keep:?"))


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

    def make_openings() -> None:
        # Seats whose choice was secret are asked in another order, so follow the view's.
        while (task := view.task) and task.name == "opening" and openings[task.seat]:
            token = openings[task.seat].popleft()
            make(next(move for move in view.legal_moves() if token_of(move) == token))

    # The view is followed only where it is needed: through setup, and to the reveals at the end.
    has_ended = now.task is None or now.task.name == "reveal"
    for board, move in played:
        if board.in_setup and (task := board.task) and task.name == "opening":
            continue
        if view.in_setup:
            make_openings()
        if (seen := _as_seen(board, move, viewer)) is None:
            continue
        if has_ended or view.in_setup:
            make(seen)
        else:
            masked.append(seen)
    make_openings()

    while (task := view.task) and task.name == "reveal":
        shown = set(unpack(view).cards(*IN_HAND, seat=task.seat))
        held = unpack(now).cards(*IN_HAND, seat=task.seat)
        card = next((card for card in held if card in BONUS_CARDS and card not in shown), None)
        if card is None:
            break
        make(number_of("reveal:{card}", CARD_IDS[card]))
    return masked


def _as_seen(board: Board, move: int, viewer: int) -> int | None:
    """None for a reveal, since the viewer needs other cards revealed than the game did."""
    token = token_of(move)
    if not token.startswith(("deal:", "tuck:", "reveal:")) or (task := board.task) is None:
        return move
    if task.name == "reveal":
        return None
    is_rivals = task.seat != viewer
    if task.name == "deal-tuck" or (is_rivals and task.name in ("deal-hand", "deal-bonus")):
        return _HIDDEN_DEAL
    return HIDDEN_TUCK if is_rivals and task.name == "power" and token.startswith("tuck:") else move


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
