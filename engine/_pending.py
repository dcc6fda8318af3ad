"""The tasks of a position's ``pending`` key: how they are written, read and checked."""

from dataclasses import dataclass

from stockfinch.engine import _names
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._fields import Field
from stockfinch.engine._layout import Layout, Place, TaskLayout
from stockfinch.engine._powers import TRIGGERS, Power
from stockfinch.engine._schema import TaskData
from stockfinch.engine._terms import FOODS, HABITATS, UNKNOWN

_STACK_SLOTS = 8  # MAX_TASKS in ext/_state.pxd
_MOST_COUNT = 15


@dataclass(frozen=True)
class _Rule:
    keys: tuple[str, ...]  # besides "do" and "seat"
    slots: int  # the most of the stack that this task and its offspring can fill
    effect: str | None = None  # what its bird's power must do
    needs_bird: bool = True


_RULES = {
    "action": _Rule((), 1),
    "row": _Rule(("habitat", "count"), 6),
    "pink": _Rule(("trigger", "done"), 4),
    "share": _Rule(("bird", "seats"), 4),
    "extra-bird": _Rule(("bird",), 5, "play"),
    "pay-eggs": _Rule(("bird", "count"), 1),
    "pay-food": _Rule(("bird",), 1),
    "convert": _Rule(("habitat",), 3),
    "power": _Rule(("bird",), 5),
    "gain": _Rule(("bird", "count", "food"), 1, "gain", needs_bird=False),
    "die": _Rule(("bird", "count"), 3, "die", needs_bird=False),
    "stash": _Rule(("bird", "food"), 1, "die"),
    "cache": _Rule(("bird", "count"), 1, "cache"),
    "lay": _Rule(("bird", "count", "done"), 1, "lay", needs_bird=False),
    "draw": _Rule(("bird", "count"), 2, "draw", needs_bird=False),
    "tuck-deck": _Rule(("bird", "count"), 2, "tuck-deck"),
    "move": _Rule(("bird",), 1, "move"),
    "repeat": _Rule(("bird",), 5, "repeat"),
    "offer": _Rule(("bird", "count"), 2, "draft"),
    "draft": _Rule(("bird", "count", "cards"), 1, "draft"),
    "keep-bonus": _Rule(("bird", "cards"), 1, "bonus"),
    "discard": _Rule(("count",), 1),
    "roll-feeder": _Rule((), 1),
    "roll-hunt": _Rule(("bird",), 4, "hunt-dice"),
    "deal-bonus": _Rule(("bird", "count"), 1, "bonus", needs_bird=False),
    "deal-hand": _Rule(("count",), 1),
    "deal-tray": _Rule((), 1),
    "deal-hunt": _Rule(("bird",), 4, "hunt-card"),
    "deal-tuck": _Rule(("bird",), 1, "tuck-deck"),
    "deal-offer": _Rule((), 1),
}
# A task that only works as the first part of another, and what must come straight after it.
_FOLLOWED_BY = {"deal-offer": ("offer", "draft"), "offer": ("draft",)}
# A task that holds cards, and the only tasks that may come before it.
_PRECEDED_BY = {
    "draft": ("offer", "deal-offer"),
    "keep-bonus": ("deal-bonus",),
    "action": ("deal-tray", "roll-feeder"),
}
_OWN_TURN_ONLY = ("action", "row", "pink", "extra-bird", "convert")

_task_name = _names.Vocabulary("task", _RULES)
_trigger_name = _names.Vocabulary("trigger", TRIGGERS)


def _listeners(trigger: str) -> list[str]:
    return [name for name, bird in BIRDS.items() if bird.power and bird.power.trigger == trigger]


def write_task(task: TaskLayout, layout: Layout) -> TaskData:
    keys = _RULES[task.name].keys if task.name in _RULES else ()
    seat, players = layout.seats[task.seat], len(layout.seats)
    data: TaskData = {"do": task.name, "seat": task.seat + 1}
    if task.bird:
        data["bird"] = task.bird
    if "count" in keys:
        data["count"] = task.count
    if "habitat" in keys:
        data["habitat"] = HABITATS[task.subject]
    if task.name == "pink":
        data["trigger"] = TRIGGERS[task.subject]
        listeners = _listeners(data["trigger"])
        data["done"] = [bird for index, bird in enumerate(listeners) if task.mask >> index & 1]
    elif task.name == "lay" and task.mask:
        birds = (perch.bird for perch in seat.perches)
        data["done"] = [bird for bird in birds if task.mask >> (seat.slot_of(bird) or 0) & 1]
    elif task.name == "share":
        clockwise = ((task.seat + step) % players for step in range(players))
        data["seats"] = [sharer + 1 for sharer in clockwise if task.mask >> sharer & 1]
    elif task.name == "stash":
        data["food"] = FOODS[task.subject]
    elif task.name == "gain" and task.mask:
        data["food"] = FOODS[task.mask.bit_length() - 1]
    elif task.name == "draft":
        data["cards"] = layout.cards(Place.ON_OFFER)
    elif task.name == "keep-bonus":
        data["cards"] = layout.cards(Place.HAND_DRAWN)
    return data


def read_tasks(field: Field, layout: Layout, to_move: int) -> list[TaskLayout]:
    """Read the tasks of a turn, and put the cards that they hold into the layout."""
    items = field.items(_STACK_SLOTS - 1)
    tasks: list[TaskLayout] = []
    for item in items:
        tasks.append(_read_task(item, layout, to_move if not tasks else layout.turn, tasks))
    if not tasks or tasks[-1].name != "action":
        tasks.append(TaskLayout("end-turn", layout.turn))
    for index, item in enumerate(items):
        _check_order(item, tasks, index)
    return tasks


def _read_task(item: Field, layout: Layout, seat: int, earlier: list[TaskLayout]) -> TaskLayout:
    name = item.table(TaskData.__annotations__)["do"].word(_task_name)
    rule, players = _RULES[name], len(layout.seats)
    keys = item.table(("do", "seat", *rule.keys))
    task = TaskLayout(name, keys["seat"].integer(1, players, default=seat + 1) - 1)
    if name == "share":
        sharers = [sharer.integer(1, players) - 1 for sharer in keys["seats"].items(players)]
        if not sharers:
            keys["seats"].refuse("must list the seats that have yet to share, the next one first")
        task.seat, task.mask = sharers[0], sum(1 << sharer for sharer in set(sharers))
    if name in _OWN_TURN_ONLY and task.seat != layout.turn:
        item.refuse(f"only the seat whose turn it is can {name}")
    if "bird" in keys and (rule.needs_bird or keys["bird"].given):
        task.bird = keys["bird"].word(_names.bird_name)
        _check_bird(keys["bird"], task, task.bird, layout)
    if "habitat" in keys:
        task.subject = HABITATS.index(keys["habitat"].word(_names.habitat_name))
    if name == "row":
        length = len(layout.seats[task.seat].rows[task.subject])
        task.count = keys["count"].integer(0, 5, default=length)
    elif "count" in keys:
        most = 2 if name == "deal-bonus" else _MOST_COUNT
        task.count = keys["count"].integer(1, most, default=_usual_count(task, players))
    _read_progress(keys, task, layout)
    if name == "draft":
        _read_offer(keys["cards"], layout)
    elif name == "keep-bonus":
        _read_drawn_bonus(keys["cards"], task, layout, earlier)
    return task


def _power(bird: str | None) -> Power | None:
    return BIRDS[bird].power if bird else None


def _usual_count(task: TaskLayout, players: int) -> int:
    power = _power(task.bird)
    if task.name in ("offer", "draft"):
        return players + (task.name == "offer")
    if power is None or power.effect is None or power.effect.verb != _RULES[task.name].effect:
        return 1
    return _MOST_COUNT if "all" in power.effect.modifiers else power.effect.count


def _check_bird(field: Field, task: TaskLayout, bird: str, layout: Layout) -> None:
    power, effect = _power(bird), _RULES[task.name].effect
    is_shared = bool(power and power.gate and power.gate.verb in ("everyone", "fewest"))
    if effect and not (power and power.effect and power.effect.verb == effect):
        field.refuse(f"{bird}'s power has no {task.name} step")
    if task.name == "share" and not is_shared:
        field.refuse(f"{bird}'s power is not shared")
    if task.name == "power" and power is None:
        field.refuse(f"{bird} has no power")
    if task.name == "power" and power and power.colour != "pink" and task.seat != layout.turn:
        field.refuse(f"{bird}'s power works only in its owner's turn")
    for_others = task.name in ("share", "draft") or (is_shared and effect is not None)
    owner = layout.turn if for_others else task.seat
    if layout.seats[owner].slot_of(bird) is None:
        field.refuse(f"{bird} is not on seat {owner + 1}'s mat")


def _read_progress(keys: dict[str, Field], task: TaskLayout, layout: Layout) -> None:
    if task.name == "pink":
        trigger = keys["trigger"].word(_trigger_name)
        task.subject = TRIGGERS.index(trigger)
        done = keys["done"].words(_names.bird_name)
        task.mask = sum(1 << at for at, bird in enumerate(_listeners(trigger)) if bird in done)
    elif task.name == "lay":
        for bird in keys["done"].words(_names.bird_name):
            slot = layout.seats[task.seat].slot_of(bird)
            if slot is None:
                keys["done"].refuse(f"{bird} is not on seat {task.seat + 1}'s mat")
            task.mask |= 1 << slot
    elif task.name == "stash":
        task.subject = FOODS.index(keys["food"].word(_names.food_name))
    elif task.name == "gain" and keys["food"].given:
        power = _power(task.bird)
        if not (power and power.effect and "different" in power.effect.modifiers):
            keys["food"].refuse("only a trade rules out a food")
        task.mask = 1 << FOODS.index(keys["food"].word(_names.food_name))


def _read_offer(field: Field, layout: Layout) -> None:
    for card in field.words(_names.bird_name):
        if card in layout.places:
            field.refuse(f"{card} is in two places")
        layout.places[card] = Place.ON_OFFER, 0


def _read_drawn_bonus(
    field: Field, task: TaskLayout, layout: Layout, earlier: list[TaskLayout]
) -> None:
    to_come = sum(deal.count for deal in earlier)
    named = [item.word(_names.bonus_name) for item in field.items(2) if item.value != UNKNOWN]
    for card in named:
        if layout.places.get(card) != (Place.HAND_HIDDEN, task.seat):
            field.refuse(f"{card} must be among seat {task.seat + 1}'s bonus cards, once")
        layout.places[card] = Place.HAND_DRAWN, task.seat
    if not 0 <= 2 - to_come - len(named) <= layout.seats[task.seat].unknown_bonus:
        field.refuse("must name the two bonus cards that were drawn")
    if any(deal.bird != task.bird or deal.seat != task.seat for deal in earlier):
        field.refuse("can follow only the deal of its own two cards")
    held = sum(seat.unknown_bonus for seat in layout.seats)
    gone = sum(
        layout.places[card][0] != Place.DISCARDED for card in BONUS_CARDS & layout.places.keys()
    )
    if len(BONUS_CARDS) - gone - held < to_come:
        field.refuse("too few bonus cards are left to draw")


def _check_order(item: Field, tasks: list[TaskLayout], index: int) -> None:
    task, later = tasks[index], tasks[index + 1 :]
    followers = _FOLLOWED_BY.get(task.name)
    if task.name == "deal-bonus" and task.bird:
        followers = ("keep-bonus",)
    if followers and later[0].name not in followers:
        item.refuse(f"{task.name} must be followed by {' or '.join(followers)}")
    if task.name == "action" and later:
        item.refuse("action must be the last task")
    for before in tasks[:index] if task.name in _PRECEDED_BY else ():
        if before.name not in _PRECEDED_BY[task.name]:
            item.refuse(f"{task.name} cannot come after {before.name}")
    if len(later) + _RULES[task.name].slots > _STACK_SLOTS:
        item.refuse("too many tasks wait behind this one")
