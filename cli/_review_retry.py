"""Asks a decision again, with the terminal game's own table and menus, and grades the answer."""

from collections.abc import Sequence

from rich.text import Text

from stockfinch.cli._play_menu import Menu, Prompt
from stockfinch.cli._play_opening import Opening
from stockfinch.cli._play_table import TableView
from stockfinch.cli._screen import Screen
from stockfinch.engine import Game, InputError
from stockfinch.search import GradedDecision, Limit, Searcher, review_game

_HELP = "Find a better move. Type show for the answer, or quit for all the answers."
_GIVING_UP = ("show", "hint")
_LEAVING = ("quit", "q")


def retry(
    screen: Screen, view: Game, names: Sequence[str], mistake: GradedDecision, limit: Limit
) -> bool:
    """Return whether the person wants to be asked about the next mistake."""
    table = TableView(view, mistake.seat, names)
    is_whole_opening = Opening.fits(view, table)
    if view.in_setup and not is_whole_opening:
        return True
    prompt: Prompt = (
        Opening(table) if is_whole_opening else Menu(view, table, Searcher(), lists_all=False)
    )
    # Enter would otherwise offer the net's own answer.
    prompt.default = []
    screen.show(*table.whole(), "", Text(_HELP, "italic"))
    try:
        moves = _ask(screen, prompt)
    except EOFError:
        return False
    if moves:
        with screen.busy("Thinking"):
            verdict = _verdict(view, mistake, moves[: len(mistake.moves)], limit)
        screen.show(Text(verdict, "bold"))
    return True


def _ask(screen: Screen, prompt: Prompt) -> list[str]:
    """The moves that the person chose; none if they gave up. Leaving raises ``EOFError``."""
    screen.show(*prompt.render())
    while (line := screen.ask("> ")).lower() not in _GIVING_UP:
        if line.lower() in _LEAVING:
            raise EOFError
        try:
            if line.lower() == "help":
                raise InputError(_HELP)
            if moves := prompt.read(line):
                return moves
            screen.show("", *prompt.render())
        except InputError as error:
            screen.show(Text(str(error), "problem"))
    return []


def _verdict(view: Game, mistake: GradedDecision, moves: list[str], limit: Limit) -> str:
    if set(moves) == set(mistake.moves):
        return "That is what was played."
    if set(moves) == set(mistake.best.pv[: len(moves)]):
        return "Yes, that is the best move."
    trial = view.copy()
    for move in moves:
        trial.push(move)
    loss = review_game(trial, [mistake.seat], limit).seats[0].loss
    if not loss:
        return "That is as good as the best, as far as the search can tell."
    return f"That loses {loss:.1f} points; the move played lost {mistake.loss:.1f}."
