"""Reads a position's ``pending`` key into a layout."""

from stockfinch.engine._codes import CHANCE, PHASE, TASK_KIND, TRIGGER
from stockfinch.engine._terms import ALL_FOODS, HABITATS, ROW_SLOTS, UNKNOWN
from stockfinch.engine._vocabulary import Vocabulary
from stockfinch.engine.cards._catalogue import bird_card, is_bonus_card
from stockfinch.engine.cards._facts import RELEASED_TASKS, TASK_NAMES
from stockfinch.engine.cards._names import habitat_name, names_in
from stockfinch.engine.cards._tables import INSTRUCTIONS, first_step_of, mat_steps
from stockfinch.engine.formats._fields import Field
from stockfinch.engine.formats._layout import Layout, Place, SeatLayout, TaskLayout
from stockfinch.engine.formats._progress import read_progress
from stockfinch.engine.formats._read_mat import needs_expansion, place_card
from stockfinch.engine.formats._read_player import place_cards
from stockfinch.engine.formats._schema import MAX_DISCARDS_OWED, TaskData
from stockfinch.engine.formats._task_rules import (
    DEALS,
    FLOW_KEYS,
    check_order,
    check_task,
    holds_drawn,
    keys_of,
    listeners,
    most_tasks,
    reachable,
    steps_named,
)

EXPANSION_KEYS = (
    "later",
    "gained",
    "took",
    "laid_on",
    "spendable",
    "food_action",
    "woken",
    "chain",
)

_EXPANSION_TASK_KEYS = ("made", "foods", "other", "laps", "chance", "progress")
_MOST_DEFERRED = 8
_MOST_COUNT, _MOST_BASE_COUNT = 255, 15
_MOST_COUNTS = {"pay-eggs": 2, "discount": 2, "discard": MAX_DISCARDS_OWED, "row": ROW_SLOTS}
_NEVER_PENDING = ("setup", "end-turn", "opening", "goal", "reveal")
_MAY_LACK_BIRD = (*DEALS, "pay-cache")
_task_name = Vocabulary("task", [name for name in TASK_NAMES if name not in _NEVER_PENDING])
_trigger_name = Vocabulary("trigger", TRIGGER)
_phase_name = Vocabulary("phase", ("teal", "yellow"))


def flow_task(name: str, seat: int) -> TaskLayout:
    return TaskLayout(TASK_KIND[name], seat)


def read_tasks(field: Field, layout: Layout, to_move: int) -> None:
    """Read the tasks of a turn, and put the cards that they hold into the layout."""
    items, tasks = field.items(most_tasks(layout.ruleset)), layout.tasks
    for item in items:
        task, keys = _read_task(item, layout, layout.turn if tasks else to_move, not tasks)
        if holds_drawn(task):
            _read_drawn(keys["cards"], task, layout)
        elif "cards" in keys:
            for card in keys["cards"].words(names_in(layout.ruleset).bird):
                place_card(layout, keys["cards"], card, Place.ON_OFFER)
        tasks.append(task)
    if not tasks or tasks[-1].name not in ("action", "end-round"):
        tasks.append(flow_task("end-turn", layout.turn))
    for index, item in enumerate(items):
        check_order(item, layout, index)


def read_turn_memory(pending: dict[str, Field], layout: Layout) -> None:
    memory, mover, players = layout.memory, layout.seats[layout.turn], len(layout.seats)
    memory.gained_foods = _food_mask(pending["gained"], layout)
    memory.feeder_foods = _food_mask(pending["took"], layout)
    memory.laid_slots = _slot_mask(pending["laid_on"], mover, layout)
    memory.spendable_slots = _slot_mask(pending["spendable"], mover, layout)
    memory.took_food_action = pending["food_action"].boolean()
    for trigger, seats in pending["woken"].table(TRIGGER).items():
        if mask := sum({1 << seat.integer(1, players) - 1 for seat in seats.items(players)}):
            memory.woken[trigger] = mask
    for bird in pending["chain"].words(names_in(layout.ruleset).bird):
        owner = next((seat for seat in layout.seats if bird in seat.slots), None)
        if owner is None:
            pending["chain"].refuse(f"{bird} is on no mat")
        owner.chain |= 1 << owner.slots[bird]
    for index, item in enumerate(pending["later"].items(_MOST_DEFERRED)):
        if item.value != {}:
            layout.deferred[index] = _read_deferred(item, layout, index)


def _read_deferred(item: Field, layout: Layout, index: int) -> TaskLayout:
    task, keys = _read_task(item, layout, layout.turn, False, "seen")
    if not (task.instruction and task.instruction.may_outlast_host) or task.done or task.mask:
        item.refuse(f"{task.name} is not a step that waits for the end of a turn")
    read = names_in(layout.ruleset).bird
    cards = keys["cards"].items(_MOST_COUNT) if "cards" in keys else []
    task.done = place_cards(layout, cards, read, Place.ASIDE_HIDDEN, task.seat)
    named = [card.word(read) for card in cards if card.word(str.strip) != UNKNOWN]
    layout.links |= dict.fromkeys(named, index)
    for card in keys["seen"].words(read):
        if card not in named:
            keys["seen"].refuse(f"{card} is not among this task's cards")
        layout.places[card] = Place.ASIDE_SEEN, task.seat
    return task


def _read_task(
    item: Field, layout: Layout, seat: int, is_next: bool, *more_keys: str
) -> tuple[TaskLayout, dict[str, Field]]:
    players, any_keys = len(layout.seats), item.table(TaskData.__annotations__)
    seat = any_keys["seat"].integer(1, players, default=seat + 1) - 1
    task = _blank_task(item, any_keys, layout, seat, is_next)
    keys = item.table(("do", "seat", *keys_of(task), *more_keys))
    needs_expansion(
        any_keys, _EXPANSION_TASK_KEYS + ("food",) * (task.name == "pay-food"), layout.ruleset
    )
    if task.name == "row":
        task.subject = HABITATS.index(keys["habitat"].word(habitat_name))
    if task.instruction:
        task.count = task.instruction.count
    if "count" in keys:
        least = not (task.name in ("row", "discount") or _goes_by_amount(task))
        most = _most_count(task, layout)
        task.count = keys["count"].integer(least, most, default=_usual_count(task, layout))
    if task.instruction:
        _read_step_progress(keys, task, layout)
    else:
        _read_flow_progress(keys, task, layout)
    check_task(item, task, layout)
    return task, keys


def _blank_task(
    item: Field, keys: dict[str, Field], layout: Layout, seat: int, is_next: bool
) -> TaskLayout:
    """The task with its step: of the flow, of a bird's program, or else of the mat."""
    name, read_bird = keys["do"].word(_task_name), names_in(layout.ruleset).bird
    if layout.ruleset.is_base and name not in RELEASED_TASKS:
        keys["do"].refuse(f"{name} is only for games with an expansion")
    mats = [step for step in mat_steps(layout.ruleset.mat) if INSTRUCTIONS[step].task == name]
    needs_bird = (
        "bird" in FLOW_KEYS[name] and name not in _MAY_LACK_BIRD if name in FLOW_KEYS else not mats
    )
    bird = keys["bird"].word(read_bird) if needs_bird or keys["bird"].given else None
    source = keys["copy"].word(read_bird) if keys["copy"].given else bird
    steps = steps_named(source, name) if source else mats
    if name in FLOW_KEYS and not (name == "power" and steps and (is_next or source != bird)):
        if name == "power" and source != bird:
            keys["copy"].refuse(f"{source}'s power has no power step")
        return TaskLayout(TASK_KIND[name], seat, bird)
    if source and keys["step"].given:
        steps = [
            step
            for step in steps
            if step == first_step_of(source) + keys["step"].integer(1, 99) - 1
        ]
    elif not source and name in ("convert", "pay-reset", "reset"):
        habitat = keys["habitat"].word(habitat_name)
        steps = [step for step in steps if INSTRUCTIONS[step].habitat == habitat]
    if not steps:
        has_power = source is None or bird_card(source).power
        owner = f"{source}'s power" if source else "this row"
        missing = "is not shared" if name == "share" else f"has no {name} step"
        item.refuse(f"{owner} {missing}" if has_power else f"{source} has no power")
    return TaskLayout(steps[0], seat, bird)


def _goes_by_amount(task: TaskLayout) -> bool:
    return task.instruction is not None and bool(task.instruction.flags & {"each", "half"})


def _most_count(task: TaskLayout, layout: Layout) -> int:
    if task.name == "deal-bonus" and layout.ruleset.is_base:
        return 2
    if task.instruction and task.instruction.verb.has_fixed_count:
        return task.instruction.count
    return _MOST_COUNTS.get(task.name, _MOST_BASE_COUNT if layout.ruleset.is_base else _MOST_COUNT)


def _usual_count(task: TaskLayout, layout: Layout) -> int:
    seat = layout.seats[task.seat]
    if task.name in ("offer", "draft"):
        return len(layout.seats) + (task.name == "offer")
    if task.name == "row":
        return seat.row_length(task.subject)
    if task.name in ("pay-eggs", "discount"):
        column = seat.slots.get(str(task.bird), 0) % ROW_SLOTS
        return max(task.name == "pay-eggs", layout.ruleset.row(HABITATS[0]).egg_prices[column])
    return task.count


def _read_flow_progress(keys: dict[str, Field], task: TaskLayout, layout: Layout) -> None:
    names = names_in(layout.ruleset)
    if task.name == "pink":
        trigger, done = keys["trigger"].word(_trigger_name), keys["done"].words(names.bird)
        if not listeners(layout.ruleset, trigger):
            keys["trigger"].refuse(f"no bird of this game waits for {trigger}")
        birds = enumerate(listeners(layout.ruleset, trigger))
        task.subject = TRIGGER[trigger]
        task.mask = sum(1 << index for index, bird in birds if bird in done)
        task.other = keys["other"].integer(1, len(layout.seats), default=0)
    elif task.name == "end-round":
        task.count = PHASE[f"{keys['phase'].word(_phase_name)}-phase"]
        task.mask = _slot_mask(keys["done"], layout.seats[task.seat], layout)
    elif task.name == "stash":
        task.subject = ALL_FOODS.index(keys["food"].word(names.food))
    elif task.name == "discount" or (task.name == "pay-food" and keys["food"].given):
        task.foods = 1 << ALL_FOODS.index(keys["food"].word(names.food))
    if task.name == "pay-food":
        task.done = keys["made"].integer(0, 3, default=0)


def _read_step_progress(keys: dict[str, Field], task: TaskLayout, layout: Layout) -> None:
    instruction, players = task.instruction, len(layout.seats)
    assert instruction is not None
    given = {key: field for key, field in keys.items() if field.given}
    if "seats" in keys and ("seats" in given or layout.ruleset.is_base):
        sharers = [sharer.integer(1, players) - 1 for sharer in keys["seats"].items(players)]
        if not sharers:
            keys["seats"].refuse("must list the seats that have yet to share, the next one first")
        task.seat, task.mask = sharers[0], sum(1 << sharer for sharer in set(sharers))
    if "done" in given:
        task.mask = _slot_mask(keys["done"], layout.seats[task.seat], layout)
    if "food" in given:
        task.foods = 1 << ALL_FOODS.index(keys["food"].word(names_in(layout.ruleset).food))
    if "foods" in given:
        task.foods = _food_mask(keys["foods"], layout)
    if "other" in keys:
        task.other = keys["other"].integer(1, players) - 1
    if "chance" in given:
        waits_for = "hunting-dice" if instruction.verb.takes_dice_out else instruction.chance
        task.chance = CHANCE[waits_for] * keys["chance"].boolean()
    # It must leave room for what is still to come.
    most_made = _MOST_COUNT - task.count * instruction.verb.most_made_a_move
    task.done = keys["made"].integer(0, most_made) if "made" in given else 0
    task.laps = keys["laps"].integer(0, _MOST_COUNT) if "laps" in given else 0
    if "progress" in given:
        read_progress(keys["progress"], task, layout.ruleset)


def _read_drawn(field: Field, task: TaskLayout, layout: Layout) -> None:
    """The cards just drawn are in the seat's hand or among its bonus cards too."""
    seat, items = layout.seats[task.seat], field.items()
    is_bonus = _draws_bonus(task)
    read = names_in(layout.ruleset).bonus if is_bonus else names_in(layout.ruleset).bird
    named = [item.word(read) for item in items if item.value != UNKNOWN]
    drawn = {Place.HAND_HIDDEN: Place.HAND_DRAWN} | (
        {} if is_bonus else {Place.HAND_SEEN: Place.HAND_DRAWN_SEEN}
    )
    for card in named:
        place, owner = layout.places.get(card, (Place.UNSEEN, 0))
        if place not in drawn or owner != task.seat or card in layout.links:
            kind = "bonus cards" if is_bonus else "hand cards"
            field.refuse(f"{card} must be among seat {task.seat + 1}'s {kind}, once")
        layout.places[card] = drawn[place], owner
    deals = [deal for deal in layout.tasks if deal.name in DEALS]
    deals = [deal for deal in deals if deal.bird or layout.ruleset.is_base]
    if any(
        (deal.bird, deal.seat) != (task.bird, task.seat) or (deal.name == "deal-bonus") != is_bonus
        for deal in deals
    ):
        field.refuse("can follow only the deal of its own cards")
    to_come = sum(deal.count for deal in deals)
    unknown = 2 - to_come - len(named) if layout.ruleset.is_base else len(items) - len(named)
    if not 0 <= unknown <= (seat.unknown_bonus if is_bonus else seat.unknown_birds):
        field.refuse(f"must name the {'two bonus ' * layout.ruleset.is_base}cards that were drawn")
    is_drawing = task.instruction is not None and "drawn" in task.instruction.writes
    if len(items) + to_come + task.count * is_drawing > _MOST_COUNT:
        field.refuse(f"would grow beyond {_MOST_COUNT} cards")
    if not is_bonus and unknown > layout.spare_unknown_birds(task.seat):
        field.refuse("leaves too few unknown cards for those in hand_or_tucked")
    seat.unknown_drawn = (0, unknown) if is_bonus else (unknown, 0)
    if layout.ruleset.is_base and _bonus_cards_left(layout) < to_come:
        field.refuse("too few bonus cards are left to draw")


def _draws_bonus(task: TaskLayout) -> bool:
    instruction = task.instruction
    readers = (
        each for each in (reachable(instruction) if instruction else ()) if "drawn" in each.reads
    )
    return any("bonus" in reader.options for reader in readers)


def _bonus_cards_left(layout: Layout) -> int:
    gone = [card for card, (place, _) in layout.places.items() if place != Place.DISCARDED]
    held = sum(seat.unknown_bonus for seat in layout.seats)
    return len(layout.ruleset.bonus_cards) - sum(map(is_bonus_card, gone)) - held


def _food_mask(field: Field, layout: Layout) -> int:
    return sum({1 << ALL_FOODS.index(food) for food in field.words(names_in(layout.ruleset).food)})


def _slot_mask(field: Field, seat: SeatLayout, layout: Layout) -> int:
    birds, slots = field.words(names_in(layout.ruleset).bird), seat.slots
    for bird in birds:
        if bird not in slots:
            field.refuse(f"{bird} is not on seat {layout.seats.index(seat) + 1}'s mat")
    return sum({1 << slots[bird] for bird in birds})
