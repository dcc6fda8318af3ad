"""The catalogue's facts in the core's terms: traits, counts, the mats' programs, task names."""

import functools
import itertools
from typing import NamedTuple

from stockfinch.engine._codes import TASK_KIND, TASK_NAME
from stockfinch.engine._terms import ACTIONS, ALL_FOODS, FOODS, HABITATS, MATS, NESTS
from stockfinch.engine.cards._catalogue import Bird, BonusCard, Goal
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.powers._compiler import compile_program
from stockfinch.engine.powers._notation import Step, parse_program, parse_step
from stockfinch.engine.powers._power import instructions_of
from stockfinch.engine.powers._selectors import Selector, selector_of
from stockfinch.engine.powers._verb import VERBS, Instruction

_ALL_TASKS = {*TASK_KIND, *(verb.task for verb in VERBS.values())}
TASK_NAMES = (*TASK_NAME, *sorted(_ALL_TASKS - {*TASK_NAME, "step"}))
RELEASED_TASKS = TASK_NAMES[: TASK_NAME["deal-offer"] + 1]

# Each has a place among the core's steps, whether its mat uses it or not.
_MAT_PROGRAMS = (
    (None, None, "discard"),
    (None, None, "gain"),
    *itertools.product(MATS, HABITATS, ("conversion", "reset")),
)
# The task that pays in each kind of a mat's program.
_COST_TASKS = {"discard": "discard", "conversion": "convert", "reset": "pay-reset"}

# How the core counts for a bonus card that does not go by birds' print alone.
_BONUS_COUNTS = {
    "eggs-at-least": "clutches",
    "hand-cards": "hand",
    "with-tucked": "birds with-tucked",
    "with-full-nest": "birds with-full-nest",
    **{
        measure: measure
        for measure in (
            *("shortest-row", "colour-columns", "row-colours", "nest-sets", "nest-columns"),
            *("nest-kinds", "wingspan-run", "points-run", "cached", "food"),
        )
    },
}


def traits_of(bird: Bird) -> set[str]:
    nests = (*NESTS, "star") if bird.nest == "star" else (bird.nest,) * (bird.nest in NESTS)
    traits = {f"has-{nest}" for nest in nests}
    traits |= {f"lives-{habitat}" for habitat in bird.habitats}
    traits |= {f"eats-{food}" for food in bird.cost if food in FOODS}
    traits |= {f"beak-{side}" for side in ("left", "right") if bird.beak in (side, "both")}
    traits |= (
        {"over-4-points"} if bird.points > 4 else {"up-to-3-points"} if bird.points < 4 else set()
    )
    if bird.power is None:
        return traits | {"is-white"}
    for instruction in instructions_of(bird.power):
        traits |= instruction.verb.traits_of(instruction.written)
    return (
        traits
        | {f"is-{bird.power.colour}"}
        | ({"is-predator"} if bird.power.is_predator else set())
    )


@functools.cache
def count_of(thing: Goal | BonusCard) -> tuple[str, Selector, tuple[str, ...], int]:
    """The core's measure, its birds, its foods and its argument."""
    if isinstance(thing, Goal):
        step = parse_step(thing.counts)
        argument = ACTIONS.index("play") * (step.verb == "cubes")
    else:
        counts = _BONUS_COUNTS.get(thing.counts)
        step = parse_step(f"{counts} {thing.argument}") if counts else Step("printed")
        argument = step.count
    return step.verb, selector_of(step), step.foods if step.names_food else ALL_FOODS, argument


class MatProgram(NamedTuple):
    """A program that belongs to no bird."""

    number: int  # no other mat's has it
    role: str  # "discard" at a turn's end, "gain" for positions alone, "conversion" or "reset"
    habitat: str | None
    instructions: tuple[Instruction, ...]


@functools.cache
def mat_programs(mat: str) -> tuple[MatProgram, ...]:
    programs = [_program("discard must", "discard"), _program("gain", "gain")]
    for habitat in HABITATS:
        row = Ruleset(mat=mat).row(habitat)
        programs.append(_program(row.conversion, "conversion", mat, habitat))
        programs += [_program(row.reset, "reset", mat, habitat)] if row.reset else []
    return tuple(programs)


def _program(
    notation: str, role: str, mat: str | None = None, habitat: str | None = None
) -> MatProgram:
    instructions = compile_program(parse_program(notation), "mat")
    for instruction in instructions:
        instruction.habitat = habitat
        instruction.task = _COST_TASKS[role] if instruction.verb.is_cost else instruction.task
    return MatProgram(_MAT_PROGRAMS.index((mat, habitat, role)), role, habitat, instructions)
