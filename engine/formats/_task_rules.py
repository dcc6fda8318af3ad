"""What each task of ``pending`` needs, so that the core can play on from a hand-written stack.

The checks are closed under play: every stack that follows from an accepted one is accepted too.
"""

from stockfinch.engine._terms import DICE
from stockfinch.engine.cards._catalogue import bird_card
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.cards._tables import first_step_of, source_of_step
from stockfinch.engine.formats._fields import Field
from stockfinch.engine.formats._layout import Layout, TaskLayout
from stockfinch.engine.formats._progress import foods_counted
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
DEALS = ("deal-bonus", "deal-hand", "deal-discard")

_COUNTED = ("gain", "die", "cache", "lay", "draw", "tuck-deck", "offer", "draft", "discard")
# A task that only works as the first part of another, and what must come straight after it.
_FOLLOWED_BY = {"deal-offer": ("offer", "draft"), "offer": ("draft",)}
# A task that holds cards or counts on what a seat has now, and all that may come before it.
_PRECEDED_BY = {
    "draft": ("offer", "deal-offer"),
    "stalk": (),
    "roll": (),
    "gamble": (),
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
# Verbs after which a bird may be in another slot, or gone.
_REARRANGING = ("play", "move", "migrate", "copy")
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
    return [number for number, step in program if step.task == name]


def reachable(step: Instruction) -> set[Instruction]:
    """This step, and all that it may lead to."""
    found, waiting = set(), [step]
    while waiting:
        found.add(step := waiting.pop())
        links = (step.body, step.alternative, step.on_success, step.on_failure)
        waiting += [link for link in links if link and link not in found]
    return found


def keys_of(task: TaskLayout) -> tuple[str, ...]:
    """Those that a task may have, besides "do" and "seat"."""
    step = task.instruction
    if step is None:
        return FLOW_KEYS.get(task.name, ())
    holds_cards = "drawn" in step.registers or step.task in ("draft", "stalk")
    has_key = {
        "count": step.task in _COUNTED or step.count > 1 or bool(step.flags & {"each", "half"}),
        "habitat": source_of_step(task.step) is None
        and step.task in ("convert", "pay-reset", "reset"),
        "seats": step.task == "share",
        "cards": holds_cards,
        "done": "spread" in step.flags or step.task == "lay",
        "food": "different" in step.options,
        "foods": "different" not in step.options
        and (_may_hold(step, "foods") or step.task == "gamble"),
        "other": "other" in step.registers,
        "laps": "laps" in step.registers,
        "made": bool(step.flags & {"tallies", "exact"}) or step.task in ("gamble", "sift"),
        "chance": step.task in ("roll", "gamble", "stalk", "collect"),
        "progress": bool(step.verb.progress),
    }
    return ("bird", "copy", "step", *(key for key, has in has_key.items() if has))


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
    if task.name in ("roll", "gamble", "collect"):
        _check_dice(item, task, layout)
    if task.name == "gamble":
        _check_stake(item, task)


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
    allowed = (*DEALS, "pay-cache") if holds_drawn(task) else _PRECEDED_BY.get(task.name)
    has_begun = task.name not in ("roll", "gamble") or has_dice_out(task)
    for before in earlier:
        if allowed is not None and has_begun and before.name not in allowed:
            item.refuse(f"{task.name} cannot come after {before.name}")
        if task.bird and not layout.ruleset.is_base and _may_rearrange(before):
            item.refuse(f"{task.name} cannot come after {before.name}, which may move a bird")
    if len(later) + _room(task, layout.ruleset) > most_tasks(layout.ruleset) + 1:
        item.refuse("too many tasks wait behind this one")


def holds_drawn(task: TaskLayout) -> bool:
    return task.instruction is not None and "drawn" in task.instruction.registers


def has_dice_out(task: TaskLayout) -> bool:
    """Whether a power is rolling dice of its own, and refills an empty feeder only afterwards."""
    return task.name in ("roll", "gamble") and bool(
        task.done or task.mask or task.subject or task.foods
    )


def _may_rearrange(task: TaskLayout) -> bool:
    first = task.instruction
    if first is None and task.name == "power" and (power := bird_card(str(task.bird)).power):
        first = instructions_of(power)[0]
    return task.name == "row" or any(
        step.verb.word in _REARRANGING or (step.task == "repeat" and "hunts" not in step.options)
        for step in (reachable(first) if first else ())
    )


def _may_hold(step: Instruction, register: str) -> bool:
    return register in step.registers or register in step.writes


def _is_pink(task: TaskLayout) -> bool:
    power = bird_card(task.bird).power if task.bird else None
    return power is not None and power.colour == "pink"


def _room(task: TaskLayout, ruleset: Ruleset) -> int:
    if ruleset.is_base:
        return 3 if task.name == "power" and _is_pink(task) else _BASE_ROOM.get(task.name, 1)
    step = task.instruction
    if step is None or (task.name == "power" and step.verb.word != "use"):
        power = bird_card(task.bird).power if task.name == "power" and task.bird else None
        if power and power.colour != "teal":
            return 4 if power.colour == "pink" else 8
        return _ROOM.get(task.name, 2)
    if step.is_shared or step.task == "offer" or task.bird is None or _is_pink(task):
        return 4
    return 9 if step.task == "repeat" and "all" in step.options else 8


def _check_power(item: Field, task: TaskLayout, layout: Layout) -> None:
    bird, step = str(task.bird), task.instruction
    power = bird_card(bird).power
    if task.name == "deal-tuck" and not layout.ruleset.is_base:
        return  # its bird is only where the card goes
    if power is None:
        item.refuse(f"{bird} has no power")
    program = instructions_of(power)
    is_copier = any(each.task == "copy" for each in program)
    if step and (source := source_of_step(task.step)) != bird:
        copied = bird_card(source).power if source else None
        if not is_copier:
            item.refuse(f"{bird} copies no power")
        if copied is None or copied.colour != power.colour:
            item.refuse(f"{bird} copies only {power.colour} powers")
    needed = {"stash": "may-cache", "deal-tuck": "tuck-deck", "deal-bonus": "bonus"}.get(task.name)
    if needed and needed not in power.notation and not is_copier:
        item.refuse(f"{bird}'s power has no {task.name} step")
    is_shared = step is not None and (step.is_shared or step.task == "share")
    owner = layout.turn if is_shared or task.name == "deal-bonus" else task.seat
    if not (step and _may_outlast_host(task)):
        _check_perched(item, task, layout, owner)
    if (power.colour == "pink") == (owner == layout.turn):
        whose = "a rival's" if power.colour == "pink" else "its owner's"
        item.refuse(f"{bird}'s power works only in {whose} turn")


def _may_outlast_host(task: TaskLayout) -> bool:
    source = source_of_step(task.step)
    power = bird_card(source).power if source else None
    waiting = (step for step in (instructions_of(power) if power else ()) if step.may_outlast_host)
    return any(task.instruction in reachable(step) for step in waiting)


def _check_price(item: Field, task: TaskLayout, layout: Layout) -> None:
    _check_perched(item, task, layout, task.seat)
    if task.name == "pay-food" and not bird_card(str(task.bird)).cost:
        item.refuse(f"{task.bird} costs no food")
    eggs = sum(perch.eggs for perch in layout.seats[task.seat].perches)
    if task.name != "pay-food" and task.count - (task.name == "discount") > eggs:
        item.refuse(f"seat {task.seat + 1} cannot pay this for {task.bird}")


def _check_dice(item: Field, task: TaskLayout, layout: Layout) -> None:
    is_rolling = task.name == "collect" or bool(task.subject) == bool(task.chance)
    if not is_rolling or (task.name == "gamble" and task.chance and task.foods):
        item.refuse("waits for chance if, and only if, its progress has dice")
    if task.done > DICE - len(layout.feeder):
        item.refuse("has taken more dice than are outside the feeder")


def _check_stake(item: Field, task: TaskLayout) -> None:
    assert task.instruction is not None
    stake, won = foods_counted("stake", task.mask), task.instruction.count - task.count
    if len(stake) != won:
        item.refuse(f"with {task.count} rolls left, the stake in its progress needs {won} food")
    if task.done and (stake or task.foods or task.chance):
        item.refuse("made is for dice taken out before the first roll")


def _check_perched(item: Field, task: TaskLayout, layout: Layout, number: int) -> None:
    if task.bird not in layout.seats[number].slots:
        item.refuse(f"{task.bird} is not on seat {number + 1}'s mat")
