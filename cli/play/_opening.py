"""The opening hand, asked as people think of it: what to keep."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from stockfinch.cli._screen import words
from stockfinch.cli.play._picks import read_picks
from stockfinch.cli.play._table import TableView
from stockfinch.engine import FOODS, Bird, Game, InputError
from stockfinch.engine.internal import counted, joined, slug

_THINGS_KEPT = 5


class Opening:
    """Birds, then food, then the bonus card; naming them all in one line answers all three."""

    def __init__(self, table: TableView) -> None:
        self._hand, self._bonus_cards = table.own["hand"], table.own["bonus"]
        self._cards, self._ruleset = table.cards, table.ruleset
        self._birds: list[str] | None = None
        self._foods: list[str] | None = None
        self._bonus: str | None = None
        self.default: list[str] = []

    @staticmethod
    def fits(game: Game, table: TableView) -> bool:
        """Whether a whole opening is due. A file may hold one that is half made."""
        return game.in_setup and not table.own.get("gave_up")

    def labels(self) -> list[str]:
        return [*self._hand, *FOODS, *self._bonus_cards]

    def render(self) -> Iterator[RenderableType]:
        if self._birds is None:
            yield Text("Your bonus cards, of which you will keep one", "heading")
            yield from map(self._cards.bonus, self._bonus_cards)
            yield Text("Which birds do you keep? Each costs one of your five food.", "bold")
            for number, bird in enumerate(self._hand, start=1):
                yield self._cards.bird(bird, self._bonus_cards, number)
            yield Text("Pick several at once, as in: 1 3 4. Type 0 for none, or hint.", "dim")
        elif self._foods is None:
            kept = joined(self._birds)
            yield Text(f"With {kept} you keep {counted(self._food_count, 'food')}. Which?", "bold")
            foods = (
                Text.assemble((f"{n:>2} ", "heading"), words(f)) for n, f in enumerate(FOODS, 1)
            )
            yield Text("  ").join(foods)
            yield words(f"Enter: {joined(self._useful_foods([]))}.", "dim")
        else:
            yield Text("Which bonus card do you keep?", "bold")
            for number, card in enumerate(self._bonus_cards, start=1):
                fitting = [bird for bird in self._birds if self._cards.fits(bird, card)]
                yield self._cards.bonus(card, f"fits {joined(fitting)}" * bool(fitting), number)

    def read(self, line: str) -> list[str]:
        if self._birds is None:
            self._read_birds(line)
        elif self._foods is None:
            foods = _named(line, FOODS)
            _check_food(foods, self._food_count)
            self._foods = self._useful_foods(foods)
        else:
            named = _named(line, self._bonus_cards)
            if len(named) != 1:
                raise InputError("Keep one bonus card: type 1 or 2.")
            self._bonus = named[0]
        if self._birds is None or self._foods is None or self._bonus is None:
            return []
        kept = [*self._birds, *self._foods, self._bonus]
        return [giving_up(thing) for thing in self.labels() if thing not in kept]

    def go_back(self) -> bool:
        return False  # undo starts the whole opening again

    @property
    def _food_count(self) -> int:
        return _THINGS_KEPT - len(self._birds or ())

    def _read_birds(self, line: str) -> None:
        if not line:
            raise InputError("Type the numbers of the birds to keep, or 0 for none.")
        # Only the birds' numbers are on show, so the rest go by name.
        labels = {0: "none", **dict(enumerate(self.labels(), start=1))}
        digits = "".join(filter(str.isdigit, line))
        if set(digits) - set("012345"):
            raise InputError(f"Pick from 0 to {len(self._hand)}.")
        spaced = "".join(f" {letter} " if letter.isdigit() else letter for letter in line)
        picks = read_picks(spaced, labels)
        named = list(dict.fromkeys(labels[number] for number in picks if number))
        birds = [thing for thing in named if thing in self._hand]
        foods = [thing for thing in named if thing in FOODS]
        bonus = [thing for thing in named if thing in self._bonus_cards]
        if len(bonus) > 1:
            raise InputError("You may keep only one bonus card.")
        if not birds and 0 not in picks:
            raise InputError("Name the birds to keep too, or 0 for none.")
        count = _THINGS_KEPT - len(birds)
        _check_food(foods, count)
        self._birds, self._bonus = birds, next(iter(bonus), None)
        if foods or count in (0, len(FOODS)):
            self._foods = self._useful_foods(foods)

    def _useful_foods(self, chosen: list[str]) -> list[str]:
        """``chosen``, made up to the full count with what the kept birds need, cheapest first."""
        kept = (self._ruleset.birds[name] for name in self._birds or ())
        birds = sorted(kept, key=_tokens_needed)
        demand = Counter(food for bird in birds for food in set(bird.cost))
        wanted = list(chosen)
        for bird in birds:
            foods = sorted(set(bird.cost) & set(FOODS), key=lambda food: (-demand[food], food))
            wanted += foods[:1] if bird.pays_any_one else foods
        wanted += sorted(FOODS, key=lambda food: -demand[food])
        return sorted(list(dict.fromkeys(wanted))[: self._food_count], key=FOODS.index)


def giving_up(thing: str) -> str:
    """The opening move that gives up a card or a food."""
    return f"pay:{thing}" if thing in FOODS else f"discard:{slug(thing)}"


def _tokens_needed(bird: Bird) -> int:
    return 1 if bird.pays_any_one else len(bird.cost)


def _check_food(foods: list[str], count: int) -> None:
    if len(foods) > count:
        raise InputError(f"With those birds you keep {counted(count, 'food')}.")


def _named(line: str, things: Sequence[str]) -> list[str]:
    picks = read_picks(line, dict(enumerate(things, start=1)))
    return [things[number - 1] for number in dict.fromkeys(picks)]
