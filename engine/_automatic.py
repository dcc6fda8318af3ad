"""Which decisions are not worth asking a person."""

from stockfinch.engine._catalogue import BIRDS
from stockfinch.engine._game import Game


def automatic_move(game: Game) -> str | None:
    """The move to make without asking: there is one sensible move, or all of them end alike."""
    moves, task = game.sensible_moves(), game.task
    if task is None or task.name in ("opening", "action"):
        return None
    power = BIRDS[task.bird].power if task.bird else None
    takes_all = bool(power and power.effect and power.effect.modifiers & {"all", "tray"})
    if task.name == "lay" and not power:
        takes_all = _egg_room(game, task.seat) <= task.count
    if task.name == "discard":
        takes_all = len(moves) <= task.count
    is_alike = (
        takes_all and task.name in ("lay", "die", "draw", "discard") and "reroll" not in moves
    )
    return moves[0] if len(moves) == 1 or is_alike else None


def _egg_room(game: Game, seat: int) -> int:
    player = game.position()["players"][seat - 1]
    perches = (*player["forest"], *player["grassland"], *player["wetland"])
    return sum(BIRDS[perch["bird"]].egg_limit - perch["eggs"] for perch in perches)
