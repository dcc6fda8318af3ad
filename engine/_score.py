"""Scores and standings, as a game reports them."""

from dataclasses import dataclass

from stockfinch.engine._board import Board


@dataclass(frozen=True)
class SeatScore:
    """Points so far. ``bonus`` and ``total`` are None while a bonus card is unknown."""

    birds: int
    bonus: int | None
    goals: int
    eggs: int
    cached: int
    tucked: int
    total: int | None


@dataclass(frozen=True)
class NectarSeatScore(SeatScore):
    """In a game with nectar. Until the end, the majorities count as they stand."""

    nectar: int


@dataclass(frozen=True)
class Score:
    """``winners`` holds seat numbers, and is empty until the game is over."""

    over: bool
    winners: tuple[int, ...]
    players: tuple[SeatScore, ...]


@dataclass(frozen=True)
class Standing:
    """How many things a seat has for a goal or a bonus card, and what that would pay now."""

    count: int
    points: int


def score_of(board: Board) -> Score:
    players = []
    for seat in range(board.players):
        birds, bonus, *rest = points = board.points(seat)
        goals, eggs, cached, tucked, nectar = rest
        is_known = board.unknown_counts(seat)[1] == 0
        known_bonus, total = (bonus, sum(points)) if is_known else (None, None)
        parts = birds, known_bonus, goals, eggs, cached, tucked, total
        players.append(
            NectarSeatScore(*parts, nectar) if board.ruleset.nectar else SeatScore(*parts)
        )
    over = board.task is None
    winners = tuple(seat + 1 for seat in board.leaders()) if over else ()
    return Score(over, winners, tuple(players))
