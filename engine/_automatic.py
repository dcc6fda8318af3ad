"""Which decisions are not worth asking a person."""

from stockfinch.engine._game import Game


def automatic_move(game: Game) -> str | None:
    """The move to make without asking: there is one sensible move, or all of them end alike."""
    moves, task = game.sensible_moves(), game._board.task
    if task is None or task.name in ("opening", "action"):
        return None
    step = task.instruction.written if task.instruction else None
    is_whole_tray = step is not None and step.has("tray") and task.count >= len(moves)
    takes_all = step is not None and (step.has("all") or is_whole_tray) and "skip" not in moves
    if task.name == "lay" and not task.bird:
        takes_all = _egg_room(game, task.seat + 1) <= task.count and "skip" not in moves
    if task.name == "lay" and takes_all and game._board.goal_wants_empty_nests:
        takes_all = False  # it may pay to stop before the last egg, and so the order matters
    if task.name == "discard":
        takes_all = len(moves) <= task.count
    is_alike = (
        takes_all and task.name in ("lay", "die", "draw", "discard") and "reroll" not in moves
    )
    return moves[0] if len(moves) == 1 or is_alike else None


def _egg_room(game: Game, seat: int) -> int:
    birds, player = game.ruleset.birds, game.position()["players"][seat - 1]
    perches = (*player["forest"], *player["grassland"], *player["wetland"])
    return sum(max(0, birds[perch["bird"]].egg_limit - perch["eggs"]) for perch in perches)
