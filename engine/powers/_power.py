"""A bird's power: its heading, and the program that follows."""

import functools
from dataclasses import dataclass

from stockfinch.engine.powers._compiler import compile_program
from stockfinch.engine.powers._notation import (
    COLOURS,
    Chain,
    Node,
    NotationError,
    Step,
    parse_program,
    steps_of,
)
from stockfinch.engine.powers._verb import Instruction, verb_of
from stockfinch.engine.powers._wording import check_wording

# What each kind of pink power waits for a rival to do.
TRIGGERS = {
    "play-forest": "plays a forest bird",
    "play-grassland": "plays a grassland bird",
    "play-wetland": "plays a wetland bird",
    "lay-eggs": "takes the egg action",
    "hunt": "hunts successfully",
    "rodent": "takes a rodent in the food action",
    "gain-food": "ends a turn in which they took the food action",
    "tuck": "tucks a card",
    "nectar": "gains nectar",
}
_GATES = ("pay", "pay-egg", "tuck", "everyone", "fewest")


@dataclass(frozen=True)
class Power:
    """A bird's power as data. Only pink powers have a trigger.

    ``notation`` is the whole of it. ``gate`` and ``effect`` are kept for the released API: a power
    that is one step, or a cost or a share and then one step, has those, and any other has neither.
    """

    colour: str
    trigger: str | None
    gate: Step | None
    effect: Step | None
    notation: str = ""

    @functools.cached_property
    def _program(self) -> Node:
        return parse_program(self.notation.partition(":")[2])

    @functools.cached_property
    def is_predator(self) -> bool:
        is_marked = "predator" in self.notation.partition(":")[0]
        return is_marked or any(verb_of(step).is_hunt for step in steps_of(self._program))

    @functools.cached_property
    def is_flocking(self) -> bool:
        tucks = any(verb_of(step).tucks for step in steps_of(self._program))
        return tucks and not self.is_predator

    def __reduce__(self) -> tuple[object, ...]:
        return parse_power, (self.notation,)


@functools.cache
def parse_power(notation: str, *, checks_wording: bool = True) -> Power:
    """Raises ``NotationError`` for anything that the core would not carry out exactly, or that
    the sentence would not say."""
    heading, _, body = notation.partition(":")
    colour, *words = heading.removesuffix(" predator").split() or [""]
    trigger = " ".join(words) or None
    try:
        if colour not in COLOURS or (trigger not in TRIGGERS if colour == "pink" else trigger):
            raise NotationError("the colour or the trigger is wrong")
        power = Power(colour, trigger, *_gate_and_effect(parse_program(body)), notation)
        instructions_of(power)
        if checks_wording:
            check_wording(power._program)
    except NotationError as error:
        raise NotationError(f"{notation!r}: {error}") from None
    return power


def program_of(power: Power) -> Node:
    return power._program


@functools.cache
def instructions_of(power: Power) -> tuple[Instruction, ...]:
    return compile_program(power._program, power.colour, is_predator=power.is_predator)


def _gate_and_effect(program: Node) -> tuple[Step | None, Step | None]:
    match program:
        case Step():
            return (program, None) if program.verb in _GATES else (None, program)
        case Chain(Step() as gate, Step() as effect) if gate.verb in _GATES:
            return gate, effect
    return None, None
