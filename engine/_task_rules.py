"""What each task of ``pending`` needs, so that the core can play on from a hand-written stack.

The checks are closed under play: every stack that follows from an accepted one is accepted too.
"""

from dataclasses import dataclass

from stockfinch.engine._catalogue import BIRDS
from stockfinch.engine._fields import Field
from stockfinch.engine._layout import Layout, SeatLayout, TaskLayout
from stockfinch.engine._powers import Power
from stockfinch.engine._terms import FOODS

STACK_SLOTS = 8  # MAX_TASKS in ext/_state.pxd
_PINK_POWER_SLOTS = 3


@dataclass(frozen=True)
class Rule:
    keys: tuple[str, ...]  # besides "do" and "seat"
    slots: int  # the most of the stack that this task and its offspring can fill
    effect: str | None = None  # what its bird's power must do
    needs_bird: bool = True


RULES = {
    "action": Rule((), 1),
    "row": Rule(("habitat", "count"), 6),
    "pink": Rule(("trigger", "done"), 4),
    "share": Rule(("bird", "seats"), 4),
    "extra-bird": Rule(("bird",), 5, "play"),
    "pay-eggs": Rule(("bird", "count"), 1),
    "pay-food": Rule(("bird",), 1),
    "convert": Rule(("habitat",), 3),
    "power": Rule(("bird",), 5),
    "gain": Rule(("bird", "count", "food"), 1, "gain", needs_bird=False),
    "die": Rule(("bird", "count"), 3, "die", needs_bird=False),
    "stash": Rule(("bird", "food"), 1, "die"),
    "cache": Rule(("bird", "count"), 1, "cache"),
    "lay": Rule(("bird", "count", "done"), 1, "lay", needs_bird=False),
    "draw": Rule(("bird", "count"), 2, "draw", needs_bird=False),
    "tuck-deck": Rule(("bird", "count"), 2, "tuck-deck"),
    "move": Rule(("bird",), 1, "move"),
    "repeat": Rule(("bird",), 5, "repeat"),
    "offer": Rule(("bird", "count"), 2, "draft"),
    "draft": Rule(("bird", "count", "cards"), 1, "draft"),
    "keep-bonus": Rule(("bird", "cards"), 1, "bonus"),
    "discard": Rule(("count",), 1),
    "roll-feeder": Rule((), 1),
    "roll-hunt": Rule(("bird",), 4, "hunt-dice"),
    "deal-bonus": Rule(("bird", "count"), 1, "bonus", needs_bird=False),
    "deal-hand": Rule(("count",), 1),
    "deal-tray": Rule((), 1),
    "deal-hunt": Rule(("bird",), 4, "hunt-card"),
    "deal-tuck": Rule(("bird",), 1, "tuck-deck"),
    "deal-offer": Rule((), 1),
}
# A task that only works as the first part of another, and what must come straight after it.
_FOLLOWED_BY = {"deal-offer": ("offer", "draft"), "offer": ("draft",)}
# A task that holds cards or counts on what a seat has now, and all that may come before it.
_PRECEDED_BY = {
    "draft": ("offer", "deal-offer"),
    "keep-bonus": ("deal-bonus",),
    "action": ("deal-tray", "roll-feeder"),
    "pay-eggs": (),
    "pay-food": ("pay-eggs",),
}
_OWN_TURN_ONLY = ("action", "row", "pink", "convert", "pay-eggs", "pay-food")


def power_of(task: TaskLayout) -> Power | None:
    return BIRDS[task.bird].power if task.bird else None


def check_task(item: Field, task: TaskLayout, layout: Layout) -> None:
    """Refuse a task that does not fit its seat or its bird."""
    if task.name in _OWN_TURN_ONLY and task.seat != layout.turn:
        item.refuse(f"{task.name} is only for the seat whose turn it is")
    if task.name in ("pay-eggs", "pay-food"):
        _check_price(item, task, layout.seats[task.seat])
    elif task.bird:
        _check_power(item, task, layout)


def check_order(item: Field, tasks: list[TaskLayout], index: int) -> None:
    """Refuse a task that cannot stand at this place in the stack."""
    task, later = tasks[index], tasks[index + 1 :]
    followers = _FOLLOWED_BY.get(task.name)
    if task.name == "deal-bonus" and task.bird:
        followers = ("keep-bonus",)
    if followers and later[0].name not in followers:
        item.refuse(f"{task.name} must be followed by {' or '.join(followers)}")
    if task.name == "action" and later:
        item.refuse("action must be the last task")
    if task.name == "lay" and task.mask and index:
        item.refuse("a lay that has begun must be the first task")
    for before in tasks[:index] if task.name in _PRECEDED_BY else ():
        if before.name not in _PRECEDED_BY[task.name]:
            item.refuse(f"{task.name} cannot come after {before.name}")
    power = power_of(task)
    is_pink_power = task.name == "power" and power is not None and power.colour == "pink"
    if len(later) + (_PINK_POWER_SLOTS if is_pink_power else RULES[task.name].slots) > STACK_SLOTS:
        item.refuse("too many tasks wait behind this one")


def _check_power(item: Field, task: TaskLayout, layout: Layout) -> None:
    power, effect = power_of(task), RULES[task.name].effect
    if power is None:
        item.refuse(f"{task.bird} has no power")
    is_shared = power.gate is not None and power.gate.verb in ("everyone", "fewest")
    step = power.effect
    has_step = step is not None and step.verb == effect
    if step and task.name == "stash":
        has_step = "may-cache" in step.modifiers
    if effect and not has_step:
        item.refuse(f"{task.bird}'s power has no {task.name} step")
    if task.name == "share" and not is_shared:
        item.refuse(f"{task.bird}'s power is not shared")

    for_others = task.name == "draft" or (is_shared and task.name != "power")
    owner = layout.turn if for_others else task.seat
    _check_perched(item, task, layout.seats[owner], owner)
    if (power.colour == "pink") == (owner == layout.turn):
        whose = "a rival's" if power.colour == "pink" else "its owner's"
        item.refuse(f"{task.bird}'s power works only in {whose} turn")


def _check_price(item: Field, task: TaskLayout, seat: SeatLayout) -> None:
    _check_perched(item, task, seat, task.seat)
    bird = BIRDS[str(task.bird)]
    if task.name == "pay-eggs":
        can_pay = task.count <= sum(perch.eggs for perch in seat.perches)
    elif not bird.cost:
        item.refuse(f"{bird.name} costs no food")
    else:
        held = dict(zip(FOODS, seat.food, strict=True))
        missing = sum(max(0, bird.cost.count(food) - held[food]) for food in FOODS)
        # Two tokens stand in for each food that is missing.
        price = 1 + (missing == len(bird.cost)) if bird.pays_any_one else len(bird.cost) + missing
        can_pay = price <= sum(seat.food)
    if not can_pay:
        item.refuse(f"seat {task.seat + 1} cannot pay this for {bird.name}")


def _check_perched(item: Field, task: TaskLayout, seat: SeatLayout, number: int) -> None:
    if seat.slot_of(str(task.bird)) is None:
        item.refuse(f"{task.bird} is not on seat {number + 1}'s mat")
