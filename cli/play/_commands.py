"""What a person may type instead of a move."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from stockfinch.cli._screen import Screen, columns
from stockfinch.cli._table_reading import reading_view
from stockfinch.cli.play._hints import Hints
from stockfinch.cli.play._news import story
from stockfinch.cli.play._save import SavedGame
from stockfinch.cli.play._table import TableView
from stockfinch.coach.table import read_table
from stockfinch.engine import Game, InputError, line_text, narrate
from stockfinch.engine.internal import expand_home, joined
from stockfinch.search import Limit, Searcher

_HELP = {
    "hint": "the best few ways to play this turn",
    "why [TURN]": "the reasons for the hint, against the runner-up or a turn: why b, why forest",
    "why more": "the last reasons, in detail",
    "undo": "take back your last answer",
    "redo": "put back what you took back",
    "table": "show the table again",
    "hand": "your birds and bonus cards",
    "mats": "every mat, with its powers",
    "score": "the score so far",
    "odds": "rivals' likely bonus cards, and the odds of hunts and rerolls",
    "unseen": "the same, with every card that you have not seen",
    "log": "all that has happened",
    "look NAME": "read any bird or bonus card",
    "ask": "be asked about free gains and payments too (on or off)",
    "save FILE": "keep the game in this file from now on",
    "quit": "leave; the game is saved as you go",
}
_ALIASES = {"h": "hint", "u": "undo", "t": "table", "q": "quit", "exit": "quit", "?": "help"}
COMMAND_WORDS = ("help", *dict.fromkeys(usage.split()[0] for usage in _HELP))


class Rewound(Exception):  # noqa: N818
    """The question no longer stands, and must be asked afresh. The message says why."""


class _Undone(NamedTuple):
    game: Game
    answers: list[int]
    moves_kept: list[str]


class Commands:
    def __init__(self, saved: SavedGame, screen: Screen, adviser: Searcher, limit: Limit) -> None:
        self._saved, self._screen = saved, screen
        self._hints = Hints(screen, adviser, limit)
        self._undone: list[_Undone] = []
        self._has_warned = False
        self.wants_question = False  # whether the last command pushed the question out of sight

    def run(self, line: str, seat: int) -> bool:
        """Obey a line, if it is a command."""
        word, argument = _split(line)
        table = TableView(self._saved.game, seat, self._saved.names)
        displays: dict[str, Callable[[], None]] = {
            "help": self._help,
            "table": lambda: self._screen.show("", *table.whole()),
            "hand": lambda: self._screen.show(*table.hand()),
            "mats": lambda: self._screen.show(*table.mats()),
            "score": lambda: self._screen.show(table.score_sheet()),
            "log": lambda: self._log(seat),
        }
        self.wants_question = word in displays
        if word in displays and not argument:
            displays[word]()
        elif word == "look":
            self._screen.show(table.look(argument))
        elif word in ("odds", "unseen"):
            reading = read_table(self._saved.game, seat)
            self._screen.show(reading_view(reading, lists_unseen=word == "unseen"))
        elif word == "hint":
            self._hints.give(self._saved.game)
        elif word == "why":
            self._hints.explain(self._saved.game, argument)
        elif word == "ask":
            self._toggle_asking()
        else:
            return self.run_between_people(line, seat, typist=seat)
        return True

    def run_between_people(self, line: str, seat: int | None, typist: int | None) -> bool:
        """Obey a line, if it is a command that shows no cards. ``seat`` was the last to play."""
        word, argument = _split(line)
        if word == "quit":
            raise EOFError
        if word == "undo":
            self._undo(seat, typist)
        if word == "redo":
            self._redo()
        if word == "save":
            self._save(argument)
        return word == "save"

    def take_hints(self) -> dict[str, list[str]]:
        """The moves of the hints just given, by what a person types to play them."""
        return self._hints.take()

    def autosave(self) -> bool:
        """A full disk should not end the game, so it gets one warning."""
        try:
            if notice := self._saved.save():
                self._screen.show(Text(notice, "problem"))
        except InputError as error:
            if not self._has_warned:
                self._screen.show(Text(f"{error}. Type save FILE to keep the game.", "problem"))
            self._has_warned = True
            return False
        self._has_warned = False
        return True

    def _help(self) -> None:
        self._screen.show(
            "Type a number, or enough of a name: 2, forest, fish, barn swallow.",
            "Several picks fit in one line: 1 1 2, or dove dove mallard.",
            columns([[Text(f"  {usage}", "heading"), text] for usage, text in _HELP.items()]),
        )

    def _log(self, seat: int) -> None:
        turns = narrate(self._saved.game, seat, self._saved.names)
        events = [(turn, event) for turn in turns for event in turn.events]
        ruleset = self._saved.game.ruleset
        self._screen.show(*story(events, ruleset) if events else ["Nothing has happened yet."])

    def _toggle_asking(self) -> None:
        self._saved.asks_all = not self._saved.asks_all
        raise Rewound(
            "You will be asked about everything. Type ask again to stop."
            if self._saved.asks_all
            else "Free gains and forced payments will be made for you."
        )

    def _undo(self, seat: int | None, typist: int | None) -> None:
        saved = self._saved
        for index in reversed(range(len(saved.answers))):
            earlier = saved.game.truncated(saved.answers[index])
            if earlier.to_move == seat:
                self._confirm_undo(typist, saved.answers[index:])
                self._undone.append(_Undone(saved.game, saved.answers, list(earlier.moves)))
                taken = line_text(earlier, saved.game.moves[saved.answers[index] :])
                saved.game, saved.answers = earlier, saved.answers[:index]
                raise Rewound(f"Taken back: {taken}.")
        if typist is not None and saved.game.in_setup and saved.game.to_move == typist:
            raise Rewound("Your opening starts again.")
        raise InputError("You have nothing to take back.")

    def _confirm_undo(self, typist: int | None, answers: list[int]) -> None:
        seats = {self._saved.game.truncated(moves).to_move for moves in answers} - {typist}
        if others := [name for n, name in enumerate(self._saved.names, start=1) if n in seats]:
            question = f"That also takes back what {joined(others)} did since. Go on? [y/N] "
            if typist is None:
                question = f"That takes back the last answer of {joined(others)}. Go on? [y/N] "
            if not self._screen.ask(question).lower().startswith("y"):
                raise InputError("Nothing was taken back.")

    def _redo(self) -> None:
        if not self._undone or self._undone[-1].moves_kept != list(self._saved.game.moves):
            self._undone.clear()
            raise InputError("You have nothing to put back.")
        self._saved.game, self._saved.answers, _ = self._undone.pop()
        raise Rewound("Put back.")

    def _save(self, name: str) -> None:
        if name:
            self._saved.move_to(_typed_path(name))
        elif not self.autosave():
            raise InputError("Name a file, as in: save game.json.")
        self._screen.show_unwrapped(f"Saved in {self._saved.path}")


def is_undo(line: str) -> bool:
    return _split(line)[0] == "undo"


def _split(line: str) -> tuple[str, str]:
    word, _, argument = line.partition(" ")
    if argument.strip() and word.lower() not in ("look", "save", "why"):
        return "", ""
    return _ALIASES.get(word.lower(), word.lower()), argument.strip()


def _typed_path(name: str) -> Path:
    return Path(expand_home(name.strip("\"'")))
