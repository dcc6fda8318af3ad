"""Runs a terminal game: lets the bots move, asks the people, and tells them what happened."""

from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.text import Text

from stockfinch.bots import Bot, BotError
from stockfinch.bots.internal import view_for
from stockfinch.cli._screen import Screen
from stockfinch.cli.play._commands import COMMAND_WORDS, Commands, Rewound, is_undo
from stockfinch.cli.play._menu import Menu, Prompt
from stockfinch.cli.play._news import News
from stockfinch.cli.play._opening import Opening
from stockfinch.cli.play._save import SavedGame
from stockfinch.cli.play._table import TableView
from stockfinch.engine import Game, InputError
from stockfinch.engine.internal import automatic_move, quote
from stockfinch.search import Limit, Searcher


class Session:
    def __init__(
        self, saved: SavedGame, bots: Mapping[int, Bot], screen: Screen, limit: Limit
    ) -> None:
        self._saved, self._bots, self._screen, self._limit = saved, bots, screen, limit
        self._people = [seat for seat in range(1, saved.game.players + 1) if seat not in bots]
        self._adviser = Searcher()
        self._commands = Commands(saved, screen, self._adviser, limit)
        self._news = News(saved)
        self._at_keyboard = self._people[0] if len(self._people) == 1 else None
        self._table_shown_at: int | None = None  # a number of moves
        self._notice = ""

    @property
    def _game(self) -> Game:
        return self._saved.game

    def run(self) -> None:
        """Play to the end. Raises ``EOFError`` or ``KeyboardInterrupt`` if someone leaves."""
        while (seat := self._game.to_move) is not None:
            try:
                if seat in self._bots:
                    self._let_bot_move(seat)
                elif move := self._unasked_move():
                    self._game.push(move)
                else:
                    self._ask(seat)
            except Rewound as rewound:
                self._news.rewind()
                self._notice = str(rewound)
        self._finish()

    def _unasked_move(self) -> str | None:
        return None if self._saved.asks_all else automatic_move(self._game)

    def _let_bot_move(self, seat: int) -> None:
        if not self._people:
            self._screen.show(*self._news.since_last_told(None))
        name = self._saved.seats[seat - 1].name
        with self._screen.busy(f"{name} is thinking"):
            while self._game.to_move == seat:
                move, *others = self._game.legal_moves()
                if others:
                    move = self._bots[seat].choose(self._view_for(seat), self._limit)
                if move not in self._game.legal_moves():
                    raise BotError(f"{name} chose {quote(move)}, which is not legal", "illegal")
                self._game.push(move)

    def _view_for(self, seat: int) -> Game:
        return view_for(self._bots[seat], self._game, seat)

    def _ask(self, seat: int) -> None:
        self._commands.autosave()
        if seat != self._at_keyboard:
            self._hand_over(seat)
        table = TableView(self._game, seat, self._saved.names)
        self._screen.show(*self._scene(seat, table))
        prompt: Prompt = (
            Opening(table)
            if Opening.fits(self._game, table)
            else Menu(self._game, table, self._adviser, lists_all=self._saved.asks_all)
        )
        moves = self._converse(seat, prompt)
        self._saved.answers.append(len(self._game.moves))
        for move in moves:
            # A hint's later moves may have been overtaken by the dice, or by another seat.
            if self._game.to_move != seat or move not in self._game.legal_moves():
                break
            self._game.push(move)
        self._commands.autosave()

    def _scene(self, seat: int, table: TableView) -> Iterator[RenderableType]:
        """The whole table when a person's turn begins; later only what is new."""
        task, now, shown_at = self._game.task, len(self._game.moves), self._table_shown_at
        is_new_turn = task is not None and task.name == "action" and now != shown_at
        is_fresh = shown_at is None or now < shown_at or is_new_turn
        if is_fresh:
            yield from ("", *table.whole())
            self._table_shown_at = now
        if news := list(self._news.since_last_told(seat)):
            yield from ("", *news)
        if (drawn := self._news.new_cards(seat, table)) and not is_fresh:
            yield from ("", Text("New in your hand", "heading"), *table.birds(drawn))
        if self._notice:
            yield from ("", Text(self._notice, "italic"))
            self._notice = ""
        yield ""

    def _converse(self, seat: int, prompt: Prompt) -> list[str]:
        """Ask until there is an answer. Commands and mistakes change nothing."""
        self._screen.show(*prompt.render())
        hints: dict[str, list[str]] = {}
        completions = {word for label in prompt.labels() for word in label.split() if len(word) > 3}
        while True:
            line = self._screen.ask("> ", sorted({*completions, *COMMAND_WORDS}))
            try:
                if line.lower() in hints:
                    return hints[line.lower()]
                if not line and prompt.default:
                    return prompt.default
                if is_undo(line) and prompt.go_back():
                    self._screen.show("", *prompt.render())
                    continue
                if self._commands.run(line, seat):
                    hints = self._commands.take_hints() or hints
                    if self._commands.wants_question:
                        self._screen.show("", *prompt.render())
                    continue
                if moves := prompt.read(line):
                    return moves
                hints = {}
                self._screen.show("", *prompt.render())
            except InputError as error:
                self._screen.show(Text(str(error), "problem"))

    def _hand_over(self, seat: int) -> None:
        """Let the last person see what they drew, then hide it from the next."""
        last, names = self._at_keyboard, self._saved.names
        if last is not None:
            table = TableView(self._game, last, names)
            if drawn := self._news.new_cards(last, table):
                self._screen.show("", *self._news.since_last_told(last))
                self._screen.show(Text("New in your hand", "heading"), *table.birds(drawn))
                self._pause(f"{names[last - 1]}, press Enter to hide your cards. ", last)
            self._screen.clear()
        # From here on nobody is at the keyboard, whatever is typed, until a person says so.
        self._at_keyboard = None
        cover = f"Pass the keyboard to {names[seat - 1]}"
        # One Enter too many must not show the next hand.
        if self._screen.is_interactive and self._table_shown_at is not None:
            answers = str(seat), names[seat - 1].lower()
            while self._pause(f"{cover}, who types {seat} to go on. ", last).lower() not in answers:
                pass
        else:
            self._pause(f"{cover}, then press Enter. ", last)
        self._at_keyboard, self._table_shown_at = seat, None

    def _pause(self, message: str, seat: int | None) -> str:
        """The first line that is no command."""
        while True:
            line = self._screen.ask(message)
            try:
                if not self._commands.run_between_people(line, seat, self._at_keyboard):
                    return line
            except InputError as error:
                self._screen.show(Text(str(error), "problem"))

    def _finish(self) -> None:
        self._commands.autosave()
        for number, bot in self._bots.items():
            bot.game_over(self._view_for(number))
        seat = self._at_keyboard
        if len(self._people) > 1:
            self._screen.clear()
        table = TableView(self._game, seat or 1, self._saved.names)
        self._screen.show("", *self._news.since_last_told(seat), *table.ending())
        self._screen.show("", self._news.result())
