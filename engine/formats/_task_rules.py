"""What each task of ``pending`` needs, so that the core can play on from a hand-written stack.

The checks are closed under play: every stack that follows from an accepted one is accepted too.
"""

from stockfinch.engine._terms import DICE
from stockfinch.engine.cards._catalogue import bird_card
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.cards._tables import first_step_of, source_of_step
from stockfinch.engine.formats._fields import Field
from stockfinch.engine.formats._layout import Layout, TaskLayout
from stockfinch.engine.powers._power import instructions_of
from stockfinch.engine.powers._verb import Instruction

# The flow's own tasks that a position may hold, and their keys besides "do" and "seat".
FLOW_KEYS = {
    "action": (),
    "end-round": ("phase", "done"),
    "row": ("habitat", "count"),
    "pink": ("trigger", "done", "other"),
    "power": ("bird", "copy"),
    "discount": ("bird", "count", "food"),
    "pay-eggs": ("bird", "count"),
    "pay-food": ("bird", "food", "made"),
    "pay-cache": ("bird", "count"),
    "stash": ("bird", "food"),
    "roll-feeder": (),
    "show-bonus": ("bird",),
    "discard-tucked": ("bird",),
    "deal-bonus": ("bird", "count"),
    "deal-hand": ("bird", "count"),
    "deal-discard": ("bird", "count"),
    "deal-tray": (),
    "deal-tuck": ("bird",),
    "deal-offer": (),
}
_STEP_KEYS = (
    *("count", "habitat", "seats", "cards", "done", "food", "foods"),
    *("other", "laps", "made", "chance", "progress"),
)
DEALS = ("deal-bonus", "deal-hand", "deal-discard")

# A task that only works as the first part of another, and what must come straight after it.
_FOLLOWED_BY = {"deal-offer": ("offer", "draft"), "offer": ("draft",)}
# A task of the flow that counts on what a seat has now, and all that may come before it.
_PRECEDED_BY = {
    "action": ("deal-tray", "roll-feeder"),
    "discount": (),
    "pay-eggs": (),
    "pay-food": ("pay-eggs",),
}
_OWN_TURN_ONLY = (
    "action",
    "end-round",
    "row",
    "pink",
    "convert",
    "discount",
    "pay-eggs",
    "pay-food",
)
_PRICES = ("discount", "pay-eggs", "pay-food")
# The most of the stack that a task and its offspring can fill. Version 1 had a smaller stack.
_BASE_STACK, _STACK = 8, 16
_BASE_ROOM = {
    "row": 6,
    "pink": 4,
    "share": 4,
    "roll-hunt": 4,
    "deal-hunt": 4,
    "convert": 3,
    "die": 3,
    "extra-bird": 5,
    "power": 5,
    "repeat": 5,
    "draw": 2,
    "tuck-deck": 2,
    "offer": 2,
}
_ROOM = {"end-round": 12, "row": 10, "power": 9, "pink": 6}


def most_tasks(ruleset: Ruleset) -> int:
    return (_BASE_STACK if ruleset.is_base else _STACK) - 1


def listeners(ruleset: Ruleset, trigger: str) -> list[str]:
    birds = ruleset.birds.values()
    return [bird.name for bird in birds if bird.power and bird.power.trigger == trigger]


def steps_named(bird: str, name: str) -> list[int]:
    """The numbers of the steps of a bird's program whose tasks go by this name."""
    power = bird_card(bird).power
    program = enumerate(instructions_of(power) if power else (), first_step_of(bird))
    return [number for number, instruction in program if instruction.task == name]


def reachable(instruction: Instruction) -> set[Instruction]:
    """This step, and all that it may lead to."""
    found, waiting = set(), [instruction]
    while waiting:
        found.add(instruction := waiting.pop())
        links = (
            instruction.body,
            instruction.alternative,
            instruction.on_success,
            instruction.on_failure,
        )
        waiting += [link for link in links if link and link not in found]
    return found


def keys_of(task: TaskLayout) -> tuple[str, ...]:
    """Those that a task may have, besides "do" and "seat"."""
    instruction = task.instruction
    if instruction is None:
        return FLOW_KEYS.get(task.name, ())
    has_key = {
        "count": instruction.task == "discard"
        or instruction.count > 1
        or bool(instruction.flags & {"each", "half"}),
        "habitat": source_of_step(task.step) is None
        and instruction.task in ("convert", "pay-reset", "reset"),
        "cards": "drawn" in instruction.registers,
        "done": "spread" in instruction.flags,
        "food": "different" in instruction.options,
        "foods": "different" not in instruction.options and _may_hold(instruction, "foods"),
        "other": "other" in instruction.registers,
        "laps": "laps" in instruction.registers,
        "made": bool(instruction.flags & {"tallies", "exact"}),
        "progress": bool(instruction.verb.progress),
    }
    keys = {key for key, has in has_key.items() if has}.union(instruction.verb.task_keys)
    return ("bird", "copy", "step", *(key for key in _STEP_KEYS if key in keys))


def check_task(item: Field, task: TaskLayout, layout: Layout) -> None:
    """Refuse a task that does not fit its seat, its bird or the table."""
    if task.name in _OWN_TURN_ONLY and task.seat != layout.turn:
        item.refuse(f"{task.name} is only for the seat whose turn it is")
    if task.name in _PRICES:
        _check_price(item, task, layout)
    elif task.bird and (
        task.instruction or task.name in ("power", "stash", "deal-tuck", "deal-bonus")
    ):
        _check_power(item, task, layout)
    if task.name in ("deal-tuck", "discard-tucked"):
        _check_perched(item, task, layout, task.seat)
    if instruction := task.instruction:
        dice_outside = DICE - len(layout.feeder)
        if fault := instruction.verb.fault_in(instruction.written, task, dice_outside):
            item.refuse(fault)


def check_order(item: Field, layout: Layout, index: int) -> None:
    """Refuse a task that cannot stand at this place in the stack."""
    tasks = layout.tasks
    task, earlier, later = tasks[index], tasks[:index], tasks[index + 1 :]
    followers = _FOLLOWED_BY.get(task.name)
    if followers and later[0].name not in followers:
        item.refuse(f"{task.name} must be followed by {' or '.join(followers)}")
    if (
        task.name in DEALS
        and task.bird
        and not (holds_drawn(later[0]) and later[0].seat == task.seat)
    ):
        wanted = "keep-bonus" if task.name == "deal-bonus" else "a task for the cards drawn"
        item.refuse(f"{task.name} must be followed by {wanted}")
    if task.name in ("action", "end-round") and later:
        item.refuse(f"{task.name} must be the last task")
    if task.name == "lay" and task.mask and index:
        item.refuse("a lay that has begun must be the first task")
    allowed = task.instruction.verb.may_follow if task.instruction else _PRECEDED_BY.get(task.name)
    allowed = (*DEALS, "pay-cache") if holds_drawn(task) else allowed
    has_begun = not takes_dice_out(task) or has_dice_out(task)
    for before in earlier:
        if allowed is not None and has_begun and before.name not in allowed:
            item.refuse(f"{task.name} cannot come after {before.name}")
        if task.bird and not layout.ruleset.is_base and _may_rearrange(before):
            item.refuse(f"{task.name} cannot come after {before.name}, which may move a bird")
    if len(later) + _room(task, layout.ruleset) > most_tasks(layout.ruleset) + 1:
        item.refuse("too many tasks wait behind this one")


def holds_drawn(task: TaskLayout) -> bool:
    return task.instruction is not None and "drawn" in task.instruction.registers


def takes_dice_out(task: TaskLayout) -> bool:
    return task.instruction is not None and task.instruction.verb.takes_dice_out


def has_dice_out(task: TaskLayout) -> bool:
    """Whether a power is rolling dice of its own, and refills an empty feeder only afterwards."""
    return takes_dice_out(task) and bool(task.done or task.mask or task.subject or task.foods)


def _may_rearrange(task: TaskLayout) -> bool:
    first = task.instruction
    if first is None and task.name == "power" and (power := bird_card(str(task.bird)).power):
        first = instructions_of(power)[0]
    return task.name == "row" or any(
        instruction.verb.rearranges(instruction.written)
        for instruction in (reachable(first) if first else ())
    )


def _may_hold(instruction: Instruction, register: str) -> bool:
    return register in instruction.registers or register in instruction.writes


def _is_pink(task: TaskLayout) -> bool:
    power = bird_card(task.bird).power if task.bird else None
    return power is not None and power.colour == "pink"


def _room(task: TaskLayout, ruleset: Ruleset) -> int:
    if ruleset.is_base:
        return 3 if task.name == "power" and _is_pink(task) else _BASE_ROOM.get(task.name, 1)
    instruction = task.instruction
    if instruction is None or (task.name == "power" and instruction.verb.word != "use"):
        power = bird_card(task.bird).power if task.name == "power" and task.bird else None
        if power and power.colour != "teal":
            return 4 if power.colour == "pink" else 8
        return _ROOM.get(task.name, 2)
    if instruction.is_shared or instruction.task == "offer" or task.bird is None or _is_pink(task):
        return 4
    return 9 if instruction.task == "repeat" and "all" in instruction.options else 8


def _check_power(item: Field, task: TaskLayout, layout: Layout) -> None:
    bird, instruction = str(task.bird), task.instruction
    power = bird_card(bird).power
    if task.name == "deal-tuck" and not layout.ruleset.is_base:
        return  # its bird is only where the card goes
    if power is None:
        item.refuse(f"{bird} has no power")
    program = instructions_of(power)
    is_copier = any(each.task == "copy" for each in program)
    if instruction and (source := source_of_step(task.step)) != bird:
        copied = bird_card(source).power if source else None
        if not is_copier:
            item.refuse(f"{bird} copies no power")
        if copied is None or copied.colour != power.colour:
            item.refuse(f"{bird} copies only {power.colour} powers")
    needed = {"stash": "may-cache", "deal-tuck": "tuck-deck", "deal-bonus": "bonus"}.get(task.name)
    if needed and needed not in power.notation and not is_copier:
        item.refuse(f"{bird}'s power has no {task.name} step")
    is_shared = instruction is not None and (instruction.is_shared or instruction.task == "share")
    owner = layout.turn if is_shared or task.name == "deal-bonus" else task.seat
    if not (instruction and _may_outlast_host(task)):
        _check_perched(item, task, layout, owner)
    if (power.colour == "pink") == (owner == layout.turn):
        whose = "a rival's" if power.colour == "pink" else "its owner's"
        item.refuse(f"{bird}'s power works only in {whose} turn")


def _may_outlast_host(task: TaskLayout) -> bool:
    source = source_of_step(task.step)
    power = bird_card(source).power if source else None
    waiting = (
        instruction
        for instruction in (instructions_of(power) if power else ())
        if instruction.may_outlast_host
    )
    return any(task.instruction in reachable(instruction) for instruction in waiting)


def _check_price(item: Field, task: TaskLayout, layout: Layout) -> None:
    _check_perched(item, task, layout, task.seat)
    if task.name == "pay-food" and not bird_card(str(task.bird)).cost:
        item.refuse(f"{task.bird} costs no food")
    eggs = sum(perch.eggs for perch in layout.seats[task.seat].perches)
    if task.name != "pay-food" and task.count - (task.name == "discount") > eggs:
        item.refuse(f"seat {task.seat + 1} cannot pay this for {task.bird}")


def _check_perched(item: Field, task: TaskLayout, layout: Layout, number: int) -> None:
    if task.bird not in layout.seats[number].slots:
        item.refuse(f"{task.bird} is not on seat {number + 1}'s mat")
