"""How birds and bonus cards look in the terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from stockfinch.cli._screen import words
from stockfinch.engine import BIRDS, BONUS_CARDS, HABITATS, bonus_text, cost_text, power_text
from stockfinch.engine._phrases import joined, numbered


def bird_card(name: str, bonus_cards: Sequence[str] = (), number: int | None = None) -> Group:
    """All that is printed on a bird, and which of ``bonus_cards`` it counts for."""
    bird = BIRDS[name]
    rows = "any row" if len(bird.habitats) == len(HABITATS) else "/".join(bird.habitats)
    facts = words(f"  {numbered(bird.points, 'pt')} | {rows} | {cost_text(name)}")
    nest = f"{bird.nest} nest, {numbered(bird.egg_limit, 'egg')}" if bird.egg_limit else "no nest"
    details = Text(f"{nest}, {bird.wingspan} cm", "dim")
    if fits := [card for card in bonus_cards if BONUS_CARDS[card].matches(bird)]:
        details.append(f", fits {joined(fits)}", "not dim italic")
    beneath = Group(details, power_line(name)) if bird.power else details
    label = Text(f"{number:>2} " if number else "  ", "heading")
    return Group(Text.assemble(label, (name, "bold"), facts), Padding(beneath, (0, 0, 0, 5)))


def power_line(name: str) -> Text:
    power = BIRDS[name].power
    if power is None:
        return Text()
    return Text.assemble((f"{power.colour.title()}:", power.colour), " ", words(power_text(name)))


def bonus_card(name: str, progress: str = "", number: int | None = None) -> RenderableType:
    label = Text(f"{number:>2} " if number else "  ", "heading")
    heading = Text.assemble(label, (name, "bold"), f"  {progress}")
    return Group(heading, Padding(words(bonus_text(name)), (0, 0, 0, 5)))


def any_card(name: str, bonus_cards: Sequence[str] = ()) -> RenderableType:
    return bird_card(name, bonus_cards) if name in BIRDS else bonus_card(name)
