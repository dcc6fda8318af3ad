"""The tasks of a position's ``pending`` key: how they are written and read."""

from stockfinch.engine import _names
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._fields import Field
from stockfinch.engine._layout import Layout, Place, TaskLayout
from stockfinch.engine._powers import TRIGGERS
from stockfinch.engine._schema import MAX_DISCARDS_OWED, TaskData
from stockfinch.engine._task_rules import RULES, STACK_SLOTS, check_order, check_task, power_of
from stockfinch.engine._terms import FOODS, HABITATS, UNKNOWN

_MOST_COUNT = 15
_MOST_COUNTS = {"deal-bonus": 2, "pay-eggs": 2, "discard": MAX_DISCARDS_OWED}

_task_name = _names.Vocabulary("task", RULES)
_trigger_name = _names.Vocabulary("trigger", TRIGGERS)


def _listeners(trigger: str) -> list[str]:
    return [name for name, bird in BIRDS.items() if bird.power and bird.power.trigger == trigger]


def write_task(task: TaskLayout, layout: Layout) -> TaskData:
    keys = RULES[task.name].keys if task.name in RULES else ()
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
    items = field.items(STACK_SLOTS - 1)
    tasks: list[TaskLayout] = []
    for item in items:
        tasks.append(_read_task(item, layout, to_move if not tasks else layout.turn, tasks))
    if not tasks or tasks[-1].name != "action":
        tasks.append(TaskLayout("end-turn", layout.turn))
    for index, item in enumerate(items):
        check_order(item, tasks, index)
    return tasks


def _read_task(item: Field, layout: Layout, seat: int, earlier: list[TaskLayout]) -> TaskLayout:
    name = item.table(TaskData.__annotations__)["do"].word(_task_name)
    rule, players = RULES[name], len(layout.seats)
    keys = item.table(("do", "seat", *rule.keys))
    task = TaskLayout(name, keys["seat"].integer(1, players, default=seat + 1) - 1)
    if name == "share":
        sharers = [sharer.integer(1, players) - 1 for sharer in keys["seats"].items(players)]
        if not sharers:
            keys["seats"].refuse("must list the seats that have yet to share, the next one first")
        task.seat, task.mask = sharers[0], sum(1 << sharer for sharer in set(sharers))
    if "bird" in keys and (rule.needs_bird or keys["bird"].given):
        task.bird = keys["bird"].word(_names.bird_name)
    if "habitat" in keys:
        task.subject = HABITATS.index(keys["habitat"].word(_names.habitat_name))
    if name == "row":
        length = len(layout.seats[task.seat].rows[task.subject])
        task.count = keys["count"].integer(0, 5, default=length)
    elif "count" in keys:
        most = _MOST_COUNTS.get(name, _MOST_COUNT)
        task.count = keys["count"].integer(1, most, default=_usual_count(task, layout))
    check_task(item, task, layout)
    _read_progress(keys, task, layout)
    if name == "draft":
        _read_offer(keys["cards"], layout)
    elif name == "keep-bonus":
        _read_drawn_bonus(keys["cards"], task, layout, earlier)
    return task


def _usual_count(task: TaskLayout, layout: Layout) -> int:
    power = power_of(task)
    if task.name in ("offer", "draft"):
        return len(layout.seats) + (task.name == "offer")
    if task.name == "pay-eggs":
        column = (layout.seats[task.seat].slot_of(str(task.bird)) or 0) % 5
        return 2 if column >= 3 else 1
    if power is None or power.effect is None or power.effect.verb != RULES[task.name].effect:
        return 1
    return _MOST_COUNT if "all" in power.effect.modifiers else power.effect.count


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
        power = power_of(task)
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
