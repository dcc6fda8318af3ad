"""How birds and bonus cards look in the terminal."""

from collections.abc import Sequence

from rich.console import Group
from rich.padding import Padding
from rich.text import Text

from stockfinch.cli._screen import columns, words
from stockfinch.engine import HABITATS, Ruleset, bonus_text, cost_text, power_text
from stockfinch.engine.internal import joined, numbered

_BEAKS = {"left": "beak left", "right": "beak right", "both": "beaks both ways"}


class Cards:
    """The cards of one game. There are no pictures, so beaks are told if a goal counts them."""

    def __init__(self, ruleset: Ruleset, goals: Sequence[str]) -> None:
        self._ruleset = ruleset
        self._tells_beaks = any(goal.startswith("beaks-") for goal in goals)

    def bird(
        self, name: str, bonus_cards: Sequence[str] = (), number: int | None = None, verb: str = ""
    ) -> Group:
        """All that is printed on a bird, and which of ``bonus_cards`` it counts for."""
        bird = self._ruleset.birds[name]
        eggs = numbered(bird.egg_limit, "egg")
        nest = f"{bird.nest} nest, {eggs}" if bird.egg_limit else "no nest"
        size = f"{bird.wingspan} cm" if bird.wingspan else "flightless (any wingspan)"
        details = Text(", ".join([nest, size, *self.beak(name)]), "dim")
        if fits := [card for card in bonus_cards if self.fits(name, card)]:
            details.append(f", fits {joined(fits)}", "not dim italic")
        beneath = Group(details, self.power(name)) if bird.power else details
        title = Text.assemble(
            f"{verb} " * bool(verb), (name, "bold"), words(f"  {self.facts(name)}")
        )
        return Group(columns([[_label(number), title]], gap=0), Padding(beneath, (0, 0, 0, 5)))

    def bonus(self, name: str, progress: str = "", number: int | None = None) -> Group:
        heading = Text.assemble(_label(number), (name, "bold"), f"  {progress}")
        return Group(heading, Padding(words(bonus_text(name, self._ruleset)), (0, 0, 0, 5)))

    def facts(self, name: str) -> str:
        """What it takes to play a bird, and what that is worth."""
        bird = self._ruleset.birds[name]
        rows = "any row" if len(bird.habitats) == len(HABITATS) else "/".join(bird.habitats)
        return f"{numbered(bird.points, 'pt')} | {rows} | {cost_text(name)}"

    def power(self, name: str) -> Text:
        power = self._ruleset.birds[name].power
        if power is None:
            return Text()
        colour = (f"{power.colour.title()}:", power.colour)
        return Text.assemble(colour, " ", words(power_text(name)))

    def beak(self, name: str) -> list[str]:
        """One phrase, or none."""
        phrase = _BEAKS.get(self._ruleset.birds[name].beak, "beak neither way")
        return [phrase] * self._tells_beaks

    def fits(self, bird: str, bonus_card: str) -> bool:
        return self._ruleset.bonus_cards[bonus_card].matches(self._ruleset.birds[bird])


def _label(number: int | None) -> Text:
    return Text(f"{number:>2} " if number else "  ", "heading")
