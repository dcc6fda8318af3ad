"""Refuses a program that could overrun one of the core's fixed arrays.

Tasks: a step that starts another power leaves the stack first, so chains do not deepen it. The one
exception, ``repeat all``, runs only as a round ends, and reaches only predators, which start
nothing. A share holds no other share, loop or waiting step, and a pink power neither shares nor
starts a power. So the stack holds at most the turn, the row, a waiting white power, the pink birds'
queue, and five more.

Waiting steps: each of a row's five birds leaves at most one, and so does each pink bird.

Moves: the longest list pairs every bird of an unknown hand with the five birds of one row.

Events need no check. One move reports at most one for each card that it discards or keeps, one for
each of up to MAX_COUNT cards that it has yet to draw, and a few dozen more; MAX_EVENTS holds those.
"""

from stockfinch.engine.powers._notation import NotationError
from stockfinch.engine.powers._verb import Instruction

_ONE_ROW_AT_MOST = ("here", "same-row", "same-column")


def check_bounds(program: tuple[Instruction, ...], colour: str, is_predator: bool) -> None:
    starts_power = any(instruction.verb.ends_program for instruction in program)
    loops = any(instruction.verb.word == "times" for instruction in program)
    if any(map(_repeats_all, program)) and colour not in ("teal", "yellow"):
        raise NotationError("only a teal or yellow power can repeat all hunts")
    if colour == "brown" and is_predator and starts_power:
        raise NotationError("a brown predator cannot start another power")
    if waiting := sum(map(waits_for_turn_end, program)):
        if colour not in ("brown", "pink") or is_predator:
            raise NotationError("only a brown or pink power that is no hunt can wait")
        if waiting > 1 or loops or starts_power:
            raise NotationError("a program that waits does so once, and starts no other power")
    for instruction in program:
        if instruction.verb.word == "tuck" and not _has_few_targets(instruction, program):
            raise NotationError("a card from the hand has too many places to be tucked")


def waits_for_turn_end(instruction: Instruction) -> bool:
    return instruction.verb.word == "later" or "by-turn-end" in instruction.options


def _repeats_all(instruction: Instruction) -> bool:
    return instruction.verb.word == "repeat" and "all" in instruction.options


def _has_few_targets(tuck: Instruction, program: tuple[Instruction, ...]) -> bool:
    """A choice lists the moves of all its branches at once, so there it must be the host."""
    places = [word for word in tuck.birds.where if word in _ONE_ROW_AT_MOST]
    if tuck.alternative or any(instruction.alternative is tuck for instruction in program):
        return places == ["here"]
    return len(places) == 1 or len(tuck.birds.rows) == 1
