"""Writes a position's ``pending`` key: the work still to do, and what the turn has done so far."""

from typing import Any, cast

from stockfinch.engine._codes import CHANCE, PHASE, TRIGGER
from stockfinch.engine._terms import ALL_FOODS, HABITATS, UNKNOWN
from stockfinch.engine.cards._tables import first_step_of, source_of_step
from stockfinch.engine.formats._layout import ASIDE, DRAWN, Layout, Place, TaskLayout
from stockfinch.engine.formats._progress import write_progress
from stockfinch.engine.formats._schema import PendingData, TaskData
from stockfinch.engine.formats._task_rules import keys_of, listeners, steps_named

_TRIGGER_NAMES = {number: name for name, number in TRIGGER.items()}
_PHASE_NAMES = {number: name.removesuffix("-phase") for name, number in PHASE.items()}


def without_empties(**keys: object) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def write_pending(layout: Layout) -> PendingData:
    tasks = [_task(task, layout) for task in layout.tasks if task.name != "end-turn"]
    memory, mover = layout.memory, layout.seats[layout.turn]
    pending = without_empties(
        discards_owed=layout.discards_owed,
        took_rodent=layout.took_rodent,
        later=[_deferred(index, layout) for index in range(1 + max(layout.deferred, default=-1))],
        gained=_foods(memory.gained_foods),
        took=_foods(memory.feeder_foods),
        laid_on=mover.birds_in(memory.laid_slots),
        spendable=mover.birds_in(memory.spendable_slots),
        food_action=memory.took_food_action,
        woken={trigger: _seats(seats, 0, layout) for trigger, seats in memory.woken.items()},
        chain=[bird for seat in layout.seats for bird in seat.birds_in(seat.chain)],
    )
    return cast(PendingData, {"turn": layout.turn + 1, "tasks": tasks, **pending})


def _foods(mask: int) -> list[str]:
    return [food for index, food in enumerate(ALL_FOODS) if mask >> index & 1]


def _seats(mask: int, first: int, layout: Layout) -> list[int]:
    clockwise = ((first + step) % len(layout.seats) for step in range(len(layout.seats)))
    return [seat + 1 for seat in clockwise if mask >> seat & 1]


def _deferred(index: int, layout: Layout) -> dict[str, Any]:
    """Empty for a place whose task has been taken up, which the next new one would fill."""
    if (task := layout.deferred.get(index)) is None:
        return {}
    cards = [card for card in layout.cards(*ASIDE) if layout.links[card] == index]
    data = {
        key: value for key, value in _task(task, layout).items() if key not in ("made", "cards")
    }
    seen = [card for card in cards if layout.places[card][0] == Place.ASIDE_SEEN]
    return data | without_empties(cards=cards + [UNKNOWN] * task.done, seen=seen)


def _task(task: TaskLayout, layout: Layout) -> TaskData:
    data: dict[str, Any] = {"do": task.name, "seat": task.seat + 1}
    data |= without_empties(bird=task.bird)
    if "count" in keys_of(task):
        data["count"] = task.count
    details = _step_details(task, layout) if task.instruction else _flow_details(task, layout)
    return cast(TaskData, data | details)


def _flow_details(task: TaskLayout, layout: Layout) -> dict[str, Any]:
    match task.name:
        case "row":
            return {"habitat": HABITATS[task.subject]}
        case "pink":
            trigger = _TRIGGER_NAMES[task.subject]
            birds = enumerate(listeners(layout.ruleset, trigger))
            done = [bird for index, bird in birds if task.mask >> index & 1]
            return {"trigger": trigger, "done": done, **without_empties(other=task.other)}
        case "stash":
            return {"food": ALL_FOODS[task.subject]}
        case "end-round":
            done = layout.seats[task.seat].birds_in(task.mask)
            return {"phase": _PHASE_NAMES[task.count], **without_empties(done=done)}
    return without_empties(food=[*_foods(task.foods), None][0], made=task.done)


def _step_details(task: TaskLayout, layout: Layout) -> dict[str, Any]:
    instruction, seat, keys = task.instruction, layout.seats[task.seat], keys_of(task)
    assert instruction is not None
    source, data = source_of_step(task.step), dict[str, Any]()
    if "habitat" in keys:
        data["habitat"] = instruction.habitat
    if source and source != task.bird:
        data["copy"] = source
    if source and task.step != steps_named(source, task.name)[0]:
        data["step"] = task.step - first_step_of(source) + 1
    if "seats" in keys:
        data |= without_empties(seats=_seats(task.mask, task.seat, layout))
    if "other" in keys:
        data["other"] = task.other + 1
    if "cards" in keys:
        data["cards"] = _cards(task, layout)
    if bool(task.chance) != bool(CHANCE[instruction.chance]):
        data["chance"] = bool(task.chance)
    foods = _foods(task.foods)
    return data | without_empties(
        done="done" in keys and seat.birds_in(task.mask),
        food="food" in keys and [*foods, None][0],
        foods="food" not in keys and foods,
        made=task.done,
        laps=task.laps,
        progress=write_progress(task),
    )


def _cards(task: TaskLayout, layout: Layout) -> list[str]:
    if task.instruction and "drawn" not in task.instruction.registers:
        return layout.cards(Place.ON_OFFER)
    # Version 1 leaves the unknown ones to be worked out.
    unknown = 0 if layout.ruleset.is_base else sum(layout.seats[task.seat].unknown_drawn)
    return layout.cards(*DRAWN, seat=task.seat) + [UNKNOWN] * unknown
