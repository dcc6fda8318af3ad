"""How a menu's entries look: each with what a person needs to choose it."""

from collections.abc import Iterator, Mapping

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from stockfinch.cli._screen import columns, words
from stockfinch.cli.play._entries import MOST_LINES, Entry, family
from stockfinch.cli.play._mat import marks
from stockfinch.cli.play._table import TableView
from stockfinch.engine import Game, Option, parse_move
from stockfinch.engine.internal import counted, egg_price, numbered

_MOST_CARDS_IN_FULL = 6
_MOST_NAMED = 10  # beside one entry


class Listing:
    """Outside the base game, a choice among many cards shows less of each."""

    def __init__(self, game: Game, table: TableView, entries: Mapping[int, Entry]) -> None:
        self._game, self._table, self._entries = game, table, entries
        self._birds = game.ruleset.birds
        chosen = [entry for number, entry in entries.items() if number]
        self._is_mixed = len({family(entry.options[0]) for entry in chosen}) > 1
        cards = sum(entry.is_card_choice for entry in chosen)
        self.abridges_cards = cards > _MOST_CARDS_IN_FULL and not game.ruleset.is_base
        is_one_each = len({entry.card for entry in chosen} - {None}) == len(chosen)
        is_of_cards = all(e.is_card_choice or family(e.options[0]) == "play" for e in chosen)
        is_long = len(chosen) > MOST_LINES and not game.ruleset.is_base
        self._is_grid = is_long and is_one_each and is_of_cards

    def render(self) -> Iterator[RenderableType]:
        entries = dict(self._entries)
        if self._is_grid:
            names = (_numbered(n, str(entries.pop(n).card)) for n in sorted(entries) if n)
            yield Columns(list(names), padding=(0, 2), column_first=True)
        rows: list[list[RenderableType]] = []
        for number, entry in entries.items():
            if number and (card := self._as_card(number, entry)):
                yield from (columns(rows), card) if rows else (card,)
                rows = []
            else:
                rows.append(
                    [_numbered(number, entry.label), self._note(entry) if number else Text()]
                )
        if rows:
            yield columns(rows)

    def _as_card(self, number: int, entry: Entry) -> RenderableType | None:
        """Cards that are being chosen between are shown in full."""
        card, table = entry.card, self._table
        is_copied_bonus = entry.is_move and entry.options[0].kind == "copy"
        is_chosen = entry.is_card_choice or (is_copied_bonus and card not in self._birds)
        if card is None or self.abridges_cards or not is_chosen:
            return None
        if card not in self._birds:
            return table.cards.bonus(card, table.progress(card), number)
        verb = entry.label.partition(" ")[0] * self._is_mixed
        return table.cards.bird(card, table.own["bonus"], number, verb)

    def _note(self, entry: Entry) -> Text:
        card, cards = entry.card, self._table.cards
        if family(entry.options[0]) == "play" and not entry.is_move:
            birds = dict.fromkeys(str(option.bird) for option in entry.options)
            named = ", ".join(birds) if len(birds) <= _MOST_NAMED else f"any of {len(birds)}"
            return Text(numbered(self._birds[card].points, "pt") if card else named, "dim")
        if card and entry.is_card_choice:
            is_bird = card in self._birds
            return words(cards.facts(card) if is_bird else self._table.progress(card), "dim")
        return self._move_note(entry.options[0]) if entry.is_move else Text()

    def _move_note(self, option: Option) -> Text:
        mat, bird = self._table.mat(), str(option.bird)
        if option.kind == "action":
            powers = [self._birds[perch["bird"]].power for perch in mat.rows[str(option.habitat)]]
            browns = sum(power is not None and power.colour == "brown" for power in powers)
            extra = f", then {browns} brown" * bool(browns)
            return Text(mat.yields(str(option.habitat)) + extra, "dim")
        if family(option) == "play":
            eggs = egg_price(self._game, option.token)
            price = f", costs {counted(eggs, 'egg')}" * bool(eggs)
            return Text(numbered(self._birds[bird].points, "pt") + price, "dim")
        if option.kind in ("repeat", "copy", "use") and option.bird:
            return self._table.cards.power(bird)
        if option.kind in ("egg", "pay-egg") and (found := mat.find(bird)):
            return words(f"{mat.eggs(found[1])}, {found[0]}", "dim")
        target = parse_move(option.token).target
        if found := mat.find(bird if option.kind == "pay-cache" else target or ""):
            return words(", ".join([found[0], *marks(found[1])]), "dim")
        return Text()


def _numbered(number: int, label: str) -> Text:
    return Text.assemble((f"{number:>2} ", "heading"), words(label))
