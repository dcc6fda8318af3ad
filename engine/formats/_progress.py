"""A task's ``progress``: what a verb counts in the core's spare fields, in plain terms."""

from stockfinch.engine._terms import ALL_FOODS, HABITATS
from stockfinch.engine.cards._names import habitat_name, names_in
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.formats._fields import Field
from stockfinch.engine.formats._layout import TaskLayout

# Lists of foods, and the bits that the core counts each food in.
_FOOD_BITS = {"taken": 1, "stake": 2}


def read_progress(field: Field, task: TaskLayout, ruleset: Ruleset) -> None:
    assert task.instruction is not None
    spec = task.instruction.verb.progress
    for key, given in field.table(spec).items():
        name, most = spec[key]
        if given.given:
            setattr(task, name, _number(key, given, most, ruleset))


def write_progress(task: TaskLayout) -> dict[str, object]:
    assert task.instruction is not None
    progress: dict[str, object] = {}
    for key, (name, most) in task.instruction.verb.progress.items():
        if not (number := getattr(task, name)):
            continue
        if key in _FOOD_BITS:
            progress[key] = _foods_counted(key, number)
        elif key == "row":
            progress[key] = HABITATS[number - 1]
        else:
            progress[key] = number if most > 1 else True
    return progress


def _foods_counted(key: str, number: int) -> list[str]:
    bits = _FOOD_BITS[key]
    counts = (number >> bits * index & (1 << bits) - 1 for index in range(len(ALL_FOODS)))
    return [food for food, count in zip(ALL_FOODS, counts, strict=True) for _ in range(count)]


def _number(key: str, field: Field, most: int, ruleset: Ruleset) -> int:
    if key == "row":
        return 1 + HABITATS.index(field.word(habitat_name))
    if key not in _FOOD_BITS:
        return field.integer(0, most) if most > 1 else int(field.boolean())
    bits, foods = _FOOD_BITS[key], field.words(names_in(ruleset).food)
    if any(foods.count(food) >> bits for food in foods):
        field.refuse("names a food too often")
    return sum(1 << bits * ALL_FOODS.index(food) for food in foods)
