"""One decision as a numbered menu, and the moves that a typed answer means."""

import contextlib
from collections.abc import Iterator
from typing import Protocol

from rich.console import RenderableType
from rich.text import Text

from stockfinch.cli._play_cards import bird_card, bonus_card, power_line
from stockfinch.cli._play_picks import is_named, read_picks
from stockfinch.cli._play_table import TableView, eggs_text
from stockfinch.cli._screen import columns, words
from stockfinch.engine import BIRDS, Game, InputError, Option, describe, line_text, parse_move
from stockfinch.engine._card_text import cost_text, row_text, slot_eggs, slot_text
from stockfinch.engine._phrases import counted, numbered
from stockfinch.search import Limit, Searcher

_SKIP_WORDS = ("n", "no", "none", "skip", "done", "pass")
# Bookkeeping that a person should be able to wave through. The net proposes the answer.
_SUGGESTED = ("lay", "pay-eggs", "pay-food")
_DECLINED_BY_DEFAULT = ("convert", "move")


class Prompt(Protocol):
    """Something to ask a person."""

    default: list[str]  # the moves that Enter makes

    def render(self) -> Iterator[RenderableType]: ...

    def labels(self) -> list[str]: ...

    def read(self, line: str) -> list[str]:
        """The moves that a line means; none if there is more to ask. Raises ``InputError``."""


class Menu:
    """Declining is always number 0. Other wasteful moves are listed only with ``lists_all``."""

    def __init__(self, game: Game, table: TableView, adviser: Searcher, *, lists_all: bool) -> None:
        self._game, self._table = game, table
        self._question = describe(game)
        listed = game.legal_moves() if lists_all else game.sensible_moves()
        options = {option.token: option for option in self._question.options}
        choices = [options[token] for token in listed if token != "skip"]
        self._options = dict(enumerate(choices, start=1))
        if "skip" in options:
            self._options[0] = options["skip"]
        self.default = self._default(adviser)

    def labels(self) -> list[str]:
        return [option.label for option in self._options.values()]

    def render(self) -> Iterator[RenderableType]:
        question, kinds = self._question, {option.kind for option in self._options.values()}
        yield words(question.text, "bold")
        if kinds & {"die", "reroll"} or (question.kind == "convert" and "discard" in kinds):
            yield self._table.feeder()
        if kinds & {"die", "gain", "pay", "cache"}:
            yield self._table.food()
        yield from self._entries()
        if tips := self._tips():
            yield words(tips, "dim")

    def read(self, line: str) -> list[str]:
        legal = self._game.legal_moves()
        payment = "pay:" + "+".join(line.replace(",", " ").replace("+", " ").split())
        for guess in (line, payment):
            with contextlib.suppress(InputError):
                if parse_move(guess).token in legal:
                    return [parse_move(guess).token]
        labels = {number: option.label for number, option in self._options.items()}
        try:
            picks = read_picks(line, labels, self._shortcut)
        except InputError:
            self._refuse_unplayable(line)
            raise
        if not picks:
            raise InputError("Type a number, or help.")
        return self._checked([self._options[number] for number in picks])

    def _refuse_unplayable(self, line: str) -> None:
        """If the line names a bird in the hand that is not on offer, say what it would take."""
        offered = {option.bird for option in self._options.values()}
        for bird in self._table.own["hand"] if self._question.kind == "action" else ():
            if bird not in offered and is_named(bird, line):
                homes = BIRDS[bird].habitats
                slots = (f"{row}: {slot_text(len(self._table.row(row)))}" for row in homes)
                needs = f"It eats {cost_text(bird)} ({'; '.join(slots)})."
                raise InputError(f"You cannot play {bird} now. {needs}")

    def _shortcut(self, word: str) -> int | None:
        numbers = {option.token: number for number, option in self._options.items()}
        if word in _SKIP_WORDS:
            return numbers.get("skip")
        if word in ("y", "yes") and self._options.keys() == {0, 1}:
            return 1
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

    def _entries(self) -> Iterator[RenderableType]:
        rows: list[list[RenderableType]] = []
        for number, option in self._options.items():
            if card := self._as_card(number, option):
                yield from (columns(rows), card) if rows else (card,)
                rows = []
            else:
                label = Text.assemble((f"{number:>2} ", "heading"), words(option.label))
                rows.append([label, self._note(option)])
        if rows:
            yield columns(rows)

    def _as_card(self, number: int, option: Option) -> RenderableType | None:
        """Cards that are being chosen between are shown in full."""
        if option.bird is None or option.kind not in ("draw", "pick", "discard", "tuck"):
            return None
        if option.bird in BIRDS:
            return bird_card(option.bird, self._table.own["bonus"], number)
        return bonus_card(option.bird, self._table.progress(option.bird), number)

    def _note(self, option: Option) -> Text:
        if option.kind == "action":
            row = self._table.row(str(option.habitat))
            powers = [BIRDS[bird].power for bird in row]
            browns = sum(power is not None and power.colour == "brown" for power in powers)
            extra = f", then {browns} brown" * bool(browns)
            return Text(row_text(str(option.habitat), len(row)) + extra, "dim")
        if option.kind == "play":
            eggs = slot_eggs(len(self._table.row(str(option.habitat))))
            price = f", costs {counted(eggs, 'egg')}" * bool(eggs)
            return Text(numbered(BIRDS[str(option.bird)].points, "pt") + price, "dim")
        if option.kind == "repeat":
            return power_line(str(option.bird))
        if option.kind in ("egg", "pay-egg") and (found := self._table.perch(str(option.bird))):
            return words(f"{eggs_text(found[1])}, {found[0]}", "dim")
        return Text()

    def _tips(self) -> str:
        task, tips = self._game.task, []
        if task and task.count > 1 and task.name != "draft":
            tips.append("Pick several at once, as in: 1 2.")
        if self.default:
            labels = {option.token: option.label for option in self._question.options}
            is_one = len(self.default) == 1
            text = labels[self.default[0]] if is_one else line_text(self._game, self.default)
            tips.append(f"Enter: {text}.")
        return " ".join(tips)
