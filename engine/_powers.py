"""The catalogue's notation for powers: ``COLOUR [TRIGGER]: [GATE >] EFFECT``.

A gate is what must happen first: a cost, or the choice of who shares. Gate and effect are each a
verb followed by words in any order, as in ``brown: pay-egg other > gain 2``.
"""

from dataclasses import dataclass

from stockfinch.engine._terms import FOODS, HABITATS, NESTS

COLOURS = ("brown", "white", "pink")
TRIGGERS = ("play-forest", "play-grassland", "play-wetland", "lay-eggs", "hunt", "rodent")
GATES = ("pay", "pay-egg", "tuck", "everyone", "fewest")
EFFECTS = (
    "gain",  # food from the supply
    "die",  # food from the feeder
    "cache",
    "lay",
    "draw",
    "tuck-deck",
    "hunt-card",
    "hunt-dice",
    "move",
    "repeat",
    "play",
    "bonus",
    "draft",
)
MODIFIERS = (
    "here",  # on this bird, or in its row
    "other",  # on or from any bird but this one
    "all",  # every matching die, or one egg on every matching bird
    "different",  # not the food that was paid
    "may-cache",  # the food taken may go on this bird
    "owe-discard",  # a hand card is due when the turn ends
    "deck",  # from the deck only
    "tray",  # from the tray only
    "hunts",  # only a hunt may be repeated
    "owner-twice",  # the owner may do it again, on another bird
    "choose-start",  # the owner names who goes first
)


@dataclass(frozen=True)
class Step:
    """A gate or an effect. A field that the notation leaves out does not restrict it."""

    verb: str
    count: int = 1
    foods: tuple[str, ...] = FOODS
    nest: str | None = None
    habitat: str | None = None
    wingspan: int | None = None
    modifiers: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Power:
    """A bird's power as data. Only pink powers have a trigger."""

    colour: str
    trigger: str | None
    gate: Step | None
    effect: Step | None

    @property
    def is_predator(self) -> bool:
        return self.effect is not None and self.effect.verb in ("hunt-card", "hunt-dice")

    @property
    def is_flocking(self) -> bool:
        return any(step and step.verb in ("tuck", "tuck-deck") for step in (self.gate, self.effect))


def parse_power(notation: str) -> Power:
    heading, _, body = notation.partition(":")
    colour, _, trigger = heading.partition(" ")
    if colour not in COLOURS or (trigger in TRIGGERS) != (colour == "pink"):
        raise ValueError(f"bad colour or trigger in the power {notation!r}")
    steps = [_parse_step(part.split()) for part in body.split(">")]
    gate = steps.pop(0) if steps[0].verb in GATES else None
    effect = steps.pop(0) if steps and steps[0].verb in EFFECTS else None
    if steps:
        raise ValueError(f"unexpected {steps[0].verb!r} in the power {notation!r}")
    return Power(colour, trigger or None, gate, effect)


def _parse_step(words: list[str]) -> Step:
    count, foods, modifiers = 1, tuple[str, ...](FOODS), set()
    nest = habitat = wingspan = None
    for word in words[1:]:
        if word.isdigit():
            count = int(word)
        elif word.endswith("cm"):
            wingspan = int(word.removesuffix("cm"))
        elif word in NESTS:
            nest = word
        elif word in HABITATS:
            habitat = word
        elif word in MODIFIERS:
            modifiers.add(word)
        elif set(word.split("/")) <= set(FOODS):
            foods = tuple(word.split("/"))
        else:
            raise ValueError(f"unknown word {word!r} in a power")
    return Step(words[0], count, foods, nest, habitat, wingspan, frozenset(modifiers))
