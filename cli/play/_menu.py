"""One decision as a numbered menu, and the moves that a typed answer means."""

import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from rich.console import RenderableType

from stockfinch.cli._screen import words
from stockfinch.cli.play._entries import Entry, folded, unfolded
from stockfinch.cli.play._listing import Listing
from stockfinch.cli.play._picks import fitting, is_named, read_picks
from stockfinch.cli.play._table import TableView
from stockfinch.engine import (
    Game,
    InputError,
    Option,
    cost_text,
    describe,
    line_text,
    parse_move,
    power_text,
)
from stockfinch.engine.internal import quote
from stockfinch.search import Limit, Searcher

_SKIP_WORDS = ("n", "no", "none", "skip", "done", "pass")
# Bookkeeping that a person should be able to wave through. The net proposes the answer.
_SUGGESTED = ("lay", "pay-eggs", "pay-food", "pay-cache")
_DECLINED_BY_DEFAULT = ("convert", "move", "pay-reset")
# Their count is not how many picks a person can make before there is news.
_ONE_PICK = ("draft", "collect", "end-round", "gamble", "roll", "stalk")
_BACK = Entry("Back", ())


class Prompt(Protocol):
    """Something to ask a person."""

    default: list[str]  # the moves that Enter makes

    def render(self) -> Iterator[RenderableType]: ...

    def labels(self) -> list[str]: ...

    def read(self, line: str) -> list[str]:
        """The moves that a line means; none if there is more to ask. Raises ``InputError``."""

    def go_back(self) -> bool:
        """Return to the menu that led to this one, if one did."""


class _Step(NamedTuple):
    """A menu that was left for a further one, and the entry that was picked in it."""

    entries: dict[int, Entry]
    default: list[str]
    picked: Entry


class Menu:
    """Declining is always number 0. Other wasteful moves are listed only with ``lists_all``.

    Outside the base game, a long list is asked in steps, and in the later ones 0 goes back.
    """

    def __init__(self, game: Game, table: TableView, adviser: Searcher, *, lists_all: bool) -> None:
        self._game, self._table = game, table
        self._question = describe(game)
        listed = game.legal_moves() if lists_all else game.sensible_moves()
        options = {option.token: self._with_names(option) for option in self._question.options}
        self._entries = self._numbered([options[token] for token in listed if token != "skip"])
        if "skip" in options:
            self._entries[0] = unfolded([options["skip"]])[0]
        self._earlier: list[_Step] = []
        self.default = self._default(adviser)

    def labels(self) -> list[str]:
        return [option.label for option in self._options()]

    def render(self) -> Iterator[RenderableType]:
        yield words(self._question.text, "bold")
        yield from self._context()
        if self._earlier:
            yield words(self._earlier[-1].picked.label, "italic")
        listing = Listing(self._game, self._table, self._entries)
        yield from listing.render()
        if tips := self._tips(listing):
            yield words(tips, "dim")

    def read(self, line: str) -> list[str]:
        # In a further menu, "grassland" is where a bird goes, and no longer the egg action.
        legal = [o.token for o in self._options()] if self._earlier else self._game.legal_moves()
        payment = "pay:" + "+".join(line.replace(",", " ").replace("+", " ").split())
        for guess in (line, payment):
            with contextlib.suppress(InputError):
                if parse_move(guess).token in legal:
                    return [parse_move(guess).token]
        try:
            entries = self._picked(line)
        except InputError:
            self._refuse_unplayable(line)
            raise
        if not entries:
            raise InputError("Type a number, or help.")
        if all(entry.is_move for entry in entries):
            return self._checked([entry.options[0] for entry in entries])
        if len(entries) > 1:
            raise InputError("Pick one at a time here.")
        if entries[0] is _BACK:
            self.go_back()
        else:
            self._earlier.append(_Step(self._entries, self.default, entries[0]))
            self._entries, self.default = self._numbered(entries[0].options) | {0: _BACK}, []
        return []

    def go_back(self) -> bool:
        if not self._earlier:
            return False
        self._entries, self.default, _ = self._earlier.pop()
        return True

    def _numbered(self, options: Sequence[Option]) -> dict[int, Entry]:
        entries = unfolded(options) if self._game.ruleset.is_base else folded(options)
        return dict(enumerate(entries, start=1))

    def _options(self) -> list[Option]:
        entries = self._entries.values()
        return list(dict.fromkeys(option for entry in entries for option in entry.options))

    def _with_names(self, option: Option) -> Option:
        """The table shows names, not seats' numbers."""
        seat = parse_move(option.token).seat
        if seat is None or self._game.ruleset.is_base:
            return option
        name = "yourself" if seat == self._table.seat else self._table.names[seat - 1]
        return dataclasses.replace(option, label=option.label.replace(f"seat {seat}", name))

    def _picked(self, line: str) -> list[Entry]:
        """Words may also reach into folded entries, and then pick all the moves that they fit."""
        labels = {number: entry.label for number, entry in self._entries.items()}
        try:
            return [self._entries[number] for number in read_picks(line, labels, self._shortcut)]
        except InputError:
            options = self._options()
            is_folded = len(options) > len(self._entries) - bool(self._earlier)
            numbers = fitting(line, dict(enumerate(option.label for option in options)))
            if not is_folded or line[:1].isdigit() or len(numbers) in (0, len(options)):
                raise
            return [
                Entry(f"What fits {quote(line)}:", tuple(options[number] for number in numbers))
            ]

    def _refuse_unplayable(self, line: str) -> None:
        """If the line names a bird in the hand that is not on offer, say what it would take."""
        offered, mat = {option.bird for option in self._question.options}, self._table.mat()
        for bird in self._table.own["hand"] if self._question.kind == "action" else ():
            if bird not in offered and is_named(bird, line):
                homes = self._game.ruleset.birds[bird].habitats
                slots = (f"{row}: {mat.next_slot(row)}" for row in homes)
                needs = f"It eats {cost_text(bird)} ({'; '.join(slots)})."
                raise InputError(f"You cannot play {bird} now. {needs}")

    def _shortcut(self, word: str) -> int | None:
        numbers = {e.options[0].token: number for number, e in self._entries.items() if e.is_move}
        if word in _SKIP_WORDS:
            return numbers.get("skip")
        if word in ("y", "yes") and self._entries.keys() == {0, 1}:
            return 1
        if word == "back" and self._earlier:
            return 0
        # A plain die comes before the split one.
        for guess in (word, f"die:{word}"):
            with contextlib.suppress(InputError):
                if parse_move(guess).token in numbers:
                    return numbers[parse_move(guess).token]
        return None

    def _checked(self, options: list[Option]) -> list[str]:
        """Refuse the whole line if a pick cannot be made, unless the dice may yet allow it."""
        trial = self._game.view(self._question.seat or 1).sample_world(0)
        for count, option in enumerate(options):
            if not self._is_same_question(trial):
                raise InputError(f"That is too many picks: type {count} at most.")
            if option.token not in trial.legal_moves():
                raise InputError(f"You cannot do this so many times: {option.label}.")
            trial.push(option.token)
            if trial.moves[-1].startswith("roll:"):
                # What was picked for the old dice must not be applied to the new ones.
                return [option.token for option in options[: count + 1]]
        return [option.token for option in options]

    def _is_same_question(self, game: Game) -> bool:
        task, question = game.task, self._question
        asked = question.kind, question.seat, question.bird
        return task is not None and (task.name, task.seat, task.bird) == asked

    def _default(self, adviser: Searcher) -> list[str]:
        kind, legal = self._question.kind, self._game.legal_moves()
        if kind in _DECLINED_BY_DEFAULT or legal == ["skip"]:
            return ["skip"]
        if "use" in legal or len(self._game.sensible_moves()) == 1:
            return self._game.sensible_moves()[:1]
        tokens: list[str] = []
        trial = self._game.view(self._question.seat or 1)
        while kind in _SUGGESTED and self._is_same_question(trial):
            tokens.append(adviser.search(trial, Limit(nodes=1)).best)
            trial.push(tokens[-1])
        return tokens

    def _context(self) -> Iterator[RenderableType]:
        """What bears on the choice, and may have scrolled away or changed."""
        question, task, options = self._question, self._game.task, self._options()
        kinds, tokens = {o.kind for o in options}, {o.token for o in options}
        row = task.habitat if task else None
        # An expansion's power may ask several things, and on other seats' turns too.
        is_power = question.bird and question.kind not in ("pay-eggs", "pay-food", "pay-cache")
        is_untold = is_power and power_text(str(question.bird)) not in question.text
        if is_untold and self._game.ruleset.expansions:
            yield self._table.cards.power(str(question.bird))
        if kinds & {"die", "reroll", "remove"} or "reset:feeder" in tokens or row == "forest":
            yield self._table.feeder()
        is_tray_reset = question.kind == "pay-reset" and row == "wetland"
        if is_tray_reset or tokens & {"reset:tray", "refill:tray"}:
            yield self._table.tray_in_short()
        if kinds & {"die", "gain", "pay", "cache", "uncache", "steal", "waive"}:
            yield self._table.food()

    def _tips(self, listing: Listing) -> str:
        task, tips = self._game.task, []
        is_flat = all(entry.is_move for entry in self._entries.values())
        if task and task.count > 1 and task.name not in _ONE_PICK and is_flat:
            tips.append("Pick several at once, as in: 1 2.")
        parts = filter(_is_part_payment, self._entries.values())
        if payments := [parse_move(option.token).foods for e in parts for option in e.options]:
            example = min(payments, key=lambda foods: (len(foods), -len(set(foods))))
            tips.append(f"Or name all the food, as in: {' '.join(example)}.")
        if listing.abridges_cards:
            tips.append("Type look NAME to read a card.")
        if self.default:
            labels = {option.token: option.label for option in self._question.options}
            is_one = len(self.default) == 1
            text = labels[self.default[0]] if is_one else line_text(self._game, self.default)
            tips.append(f"Enter: {text}.")
        return " ".join(tips)


def _is_part_payment(entry: Entry) -> bool:
    return len(entry.options) > 1 and any("+" in option.token for option in entry.options)
