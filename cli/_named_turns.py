"""A turn that a person names, to be set beside the best."""

from stockfinch.cli.play._opening import giving_up
from stockfinch.engine import FOODS, Game, InputError, Ruleset
from stockfinch.engine.internal import names_in
from stockfinch.search.internal import before_news


def read_turn(view: Game, text: str) -> list[str]:
    """Tokens with commas between them; at setup, all that is kept."""
    if view.in_setup:
        return _opening_moves(view, text)
    typed = [token.strip() for token in text.split(",")]
    moves = before_news(view, typed)
    if len(moves) < len(typed):
        raise InputError(f"no move can be named after {moves[-1]}, until more is known")
    return list(moves)


def _opening_moves(view: Game, kept: str) -> list[str]:
    names = {_kept_name(view.ruleset, typed) for typed in kept.split(",")}
    own = view.position()["players"][(view.to_move or 1) - 1]
    held = [*own["hand"], *FOODS, *own["bonus"]]
    held = [thing for thing in held if thing not in own.get("gave_up", [])]
    if not names <= set(held) or len(names) != 6 or len(names & {*own["bonus"]}) != 1:
        raise InputError("name five of this seat's birds and food in all, and one bonus card")
    return [giving_up(thing) for thing in held if thing not in names]


def _kept_name(ruleset: Ruleset, typed: str) -> str:
    try:
        return names_in(ruleset).food(typed)
    except InputError:
        return names_in(ruleset).card(typed)
