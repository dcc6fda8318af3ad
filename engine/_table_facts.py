"""What a picture of the table needs and a position does not spell out."""

from stockfinch.engine._game import Game
from stockfinch.engine._terms import HABITATS
from stockfinch.engine.formats._packing import unpack


def covered_slots(game: Game, seat: int, habitat: str) -> int:
    """How many slots of a row are covered, which is what ``Ruleset.row`` goes by."""
    mat = unpack(game._board).seats[game._seat_index(seat)]
    return mat.row_length(HABITATS.index(habitat))


def egg_price(game: Game, token: str) -> int:
    """The eggs that playing a bird would take. A power can change the mat's price."""
    move, after = game._find(token), game._board.copy()
    after.apply(move)
    if after.task and after.task.name == "pay-eggs":
        return after.task.count
    return sum(event.kind == "paid-egg" for event in game._board.events_of(move))


def scored_counts(game: Game) -> dict[tuple[int, int], int]:
    """By round and seat, what a goal counted when it was scored, as far back as the moves go.

    No position shows it: the cubes return, and end-of-game powers may act, within the same move.
    """
    return {
        (moment.board.round + 1, event.seat + 1): event.card
        for moment, move in game._past
        for event in moment.board.events_of(move)
        if event.kind == "scored-goal"
    }
