"""The report's list of games: who scored what, and for the worst a replay."""

from dataclasses import dataclass

from stockfinch import engine
from stockfinch.arena._worst import ListedGame, WorstGames


@dataclass(frozen=True)
class GameRow:
    game: int
    outcome: str
    scores: list[tuple[str, int]]  # by seat
    replay: "list[engine.Turn]"  # empty for most


def game_rows(worst: WorstGames, labels: list[str]) -> list[list[GameRow]]:
    """By entrant, worst first."""
    return [
        [_row(game, labels, place < worst.replays) for place, game in enumerate(games)]
        for games in worst.by_entrant
    ]


def _row(game: ListedGame, labels: list[str], is_told: bool) -> GameRow:
    result = game.result
    names = [labels[entrant] for entrant in result.entrants]
    return GameRow(
        game=result.game,
        outcome=f"{_outcome(game)} in seat {game.seat}",
        scores=[(name, sum(points)) for name, points in zip(names, result.points, strict=True)],
        replay=_replay(game, names) if is_told and not game.has_won else [],
    )


def _outcome(game: ListedGame) -> str:
    verb = "won" if game.has_won else "lost"
    if game.margin:
        return f"{verb} by {abs(game.margin)}"
    is_shared = game.has_won and len(game.result.winners) > 1
    return "shared the win" if is_shared else f"{verb} on the tie-break"


def _replay(game: ListedGame, names: list[str]) -> "list[engine.Turn]":
    seated = [
        f"{name} (seat {seat})" if names.count(name) > 1 else name
        for seat, name in enumerate(names, start=1)
    ]
    try:
        return engine.narrate(engine.Game.from_record(game.record), names=seated)
    except engine.InputError:
        return []  # the figures need no moves, and the row's command names the fault
