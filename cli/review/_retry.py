"""Asks a decision again, with the terminal game's own table and menus, and grades the answer."""

from collections.abc import Sequence

from rich.text import Text

from stockfinch.cli._screen import Screen
from stockfinch.cli.play._commands import is_undo
from stockfinch.cli.play._menu import Menu, Prompt
from stockfinch.cli.play._opening import Opening
from stockfinch.cli.play._table import TableView
from stockfinch.engine import Game, InputError
from stockfinch.search import GradedDecision, Limit, Searcher
from stockfinch.search.internal import Verdict, judge_retry

_HELP = "Find a better move. Type show for the answer, or quit for all the answers."
_GIVING_UP = ("show", "hint")
_LEAVING = ("quit", "q")


def retry(
    screen: Screen, game: Game, names: Sequence[str], mistake: GradedDecision, limit: Limit
) -> bool:
    """Return whether the person wants to be asked about the next mistake."""
    then = game.truncated(mistake.index)
    view, table = then.view(mistake.seat), TableView(then, mistake.seat, names)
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
        moves = ask(screen, prompt, table, _HELP)
    except EOFError:
        return False
    if moves:
        with screen.busy("Thinking"):
            verdict = judge_retry(game, mistake, moves, limit)
        assert verdict is not None
        screen.show(Text(_in_words(verdict, mistake), "bold"))
    return True


def ask(screen: Screen, prompt: Prompt, table: TableView, help: str) -> list[str]:
    """The moves that the person chose; none if they gave up. Leaving raises ``EOFError``."""
    screen.show(*prompt.render())
    while (line := screen.ask("> ")).lower() not in _GIVING_UP:
        if line.lower() in _LEAVING:
            raise EOFError
        try:
            if line.lower() == "help":
                raise InputError(help)
            word, _, name = line.partition(" ")
            if word.lower() == "look":
                screen.show(table.look(name.strip()))
                continue
            if not (is_undo(line) and prompt.go_back()) and (moves := prompt.read(line)):
                return moves
            screen.show("", *prompt.render())
        except InputError as error:
            screen.show(Text(str(error), "problem"))
    return []


def _in_words(verdict: Verdict, mistake: GradedDecision) -> str:
    return {
        "played": "That is what was played.",
        "best": "Yes, that is the best move.",
        "as-good": "That is as good as the best, as far as the search can tell.",
        "worse": f"That loses {verdict.loss:.1f} points; the move played lost {mistake.loss:.1f}.",
    }[verdict.kind]
