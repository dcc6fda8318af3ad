"""``stockfinch puzzles``: find the one clearly best turn, and then see why it is."""

import argparse
import contextlib
import itertools
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from rich.text import Text

from stockfinch.cli import _arguments
from stockfinch.cli._reasons import reasons_detail
from stockfinch.cli._screen import Screen, words
from stockfinch.cli.play._menu import Menu
from stockfinch.cli.play._news import News
from stockfinch.cli.play._save import SavedGame, Seat
from stockfinch.cli.play._table import TableView
from stockfinch.cli.review import _saved
from stockfinch.cli.review._retry import ask
from stockfinch.coach.practice import (
    Attempt,
    Library,
    Outcome,
    Progress,
    Puzzle,
    Solution,
    Wish,
    next_puzzle,
    practice_folder,
    solution,
)
from stockfinch.search import Searcher
from stockfinch.search.internal import MAX_NODES

_HELP = "Play the best turn. Type look NAME to read a card, show for the answer, or quit."
_LEAST_NODES = 100
_CTRL_C_SECONDS = 0.1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = _arguments.whole_number
    _saved.add_arguments(parser)
    parser.add_argument(
        "--from",
        dest="source",
        choices=("mistakes", "self-play"),
        help="only your reviewed games, or only the bot's (default: yours first)",
    )
    parser.add_argument("--count", type=number(1, 10**6), metavar="N", help="stop after so many")
    parser.add_argument("--players", type=number(2, 5), metavar="N", help="seats at the table")
    _arguments.add_goals(parser)
    _arguments.add_rules(parser)
    _arguments.add_seed(parser, "of the self-play games (default: a fresh one)")
    parser.add_argument(
        "--nodes",
        type=number(_LEAST_NODES, MAX_NODES),
        metavar="N",
        help="simulations to confirm a new puzzle (default: 10000, divided by the seats)",
    )


def run(arguments: argparse.Namespace) -> int:
    has_rules = arguments.expansions or arguments.mat or arguments.nectar is not None
    ruleset = _arguments.ruleset_of(arguments) if has_rules else None
    wish = Wish(arguments.source, ruleset, arguments.players, arguments.goals)
    screen, library = Screen(), _saved.library_of(arguments, "puzzles")
    progress = Progress(practice_folder())
    seeds = itertools.count(_arguments.fresh_seed() if arguments.seed is None else arguments.seed)
    for number in itertools.islice(itertools.count(1), arguments.count):
        find = partial(next_puzzle, progress, library.entries, wish, nodes=arguments.nodes)
        with screen.busy("Looking for a puzzle"):
            puzzle = find(now=time.time(), seed=next(seeds))
        if number == 1:
            _saved.warn("puzzles", progress.faults)
        if puzzle is None:
            screen.show(_none_left(wish, library))
            break
        prepare = partial(find, now=time.time(), seed=next(seeds), besides=puzzle)
        is_last = number == arguments.count
        try:
            with _meanwhile(screen, None if is_last or not screen.is_interactive else prepare):
                answer = _present(screen, progress, puzzle, number)
                if not is_last:
                    _pause(screen, answer)
        except EOFError:
            break
    if (tally := progress.tally()).tried:
        screen.show("", tally.text)
    return 0


@contextlib.contextmanager
def _meanwhile(screen: Screen, prepare: Callable[..., object] | None) -> Iterator[None]:
    """Find the next puzzle while the person thinks. It is saved, and so is the next to be due."""
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(prepare, stop=stop) if prepare else None
        try:
            yield
            if search:
                with screen.busy("Looking for a puzzle"):
                    while not search.done():  # on Windows, Ctrl-C cannot interrupt a wait
                        wait([search], _CTRL_C_SECONDS)
                    search.result()
        finally:
            stop.set()


def _present(screen: Screen, progress: Progress, puzzle: Puzzle, number: int) -> Solution:
    """Leaving raises ``EOFError``, and the puzzle is then the first next time."""
    origin = "one of your games" if puzzle.played else "self-play"
    rules = _arguments.rules_text(puzzle.view.ruleset)
    screen.show(*[""] * (number > 1), Text(f"Puzzle {number}, from {origin}: {rules}", "heading"))
    screen.show(*TableView(puzzle.view, puzzle.seat, puzzle.names).whole())
    screen.show("", Text(_HELP, "italic"))
    outcome = _solve(screen, puzzle)
    progress.record(puzzle, is_solved=bool(outcome and outcome.is_solved), now=time.time())
    screen.show("", *[words(outcome.text, "bold")] if outcome else [])
    with screen.busy("Thinking"):
        answer = solution(puzzle, outcome)
    screen.show(words(f"Best: {answer.best}.", "bold"), words(f"Against: {answer.other}."))
    screen.show(words(" ".join(answer.sentences)))
    return answer


def _pause(screen: Screen, answer: Solution) -> None:
    """Until the person wants the next puzzle. Leaving raises ``EOFError``."""
    detail = "why for the detail, " * bool(answer.reasons)
    while line := screen.ask(f"Enter for the next, {detail}or quit: ").lower():
        if line in ("q", "quit"):
            raise EOFError
        if line == "why" and answer.reasons:
            screen.show(*reasons_detail(answer.reasons), "")


def _solve(screen: Screen, puzzle: Puzzle) -> Outcome | None:
    """None if the person asks for the answer."""
    attempt, seat, names = Attempt(puzzle), puzzle.seat, puzzle.names
    news = News(SavedGame(attempt.game, [Seat(name) for name in names]))
    while not attempt.is_finished:
        view, table = attempt.game.view(seat), TableView(attempt.game, seat, names)
        menu = Menu(view, table, Searcher(), lists_all=False)
        if not attempt.moves:
            menu.default = []  # Enter would otherwise offer the net's own answer
        if not (moves := ask(screen, menu, table, _HELP)):
            return None
        attempt.push_picks(moves)
        screen.show("", *news.since_last_told(seat))
    with screen.busy("Thinking"):
        return attempt.judge()


def _none_left(wish: Wish, library: Library) -> str:
    if wish.source != "mistakes":
        return "No turn was clear enough for a puzzle; try more --nodes."
    hint = " `stockfinch insights --review` reviews the rest." * bool(library.waiting())
    return f"Your reviewed games hold no more mistakes with one clear answer.{hint}"
