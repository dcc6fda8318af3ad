"""Verbs that turn up cards or roll dice."""

from typing import ClassVar

from stockfinch.engine._phrases import capitalized, counted, joined, plural
from stockfinch.engine._terms import ALL_FOODS, DICE, LARGEST_COST
from stockfinch.engine.powers._notation import Node, NotationError, Step, steps_of
from stockfinch.engine.powers._selectors import PRINT_WORDS, test_phrase
from stockfinch.engine.powers._verb import (
    Instruction,
    Progress,
    Table,
    Verb,
    food_phrase,
    text_of,
    with_count,
)

_NO_DICE = "waits for chance if, and only if, its progress has dice"
_TOO_MANY_DICE = "has taken more dice than are outside the feeder"


class Hunt(Verb):
    is_hunt = catches = needs_host = is_gain = True
    skip_text = "Do not hunt"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if "foods" in self.words and not step.names_food:
            raise NotationError(f"{self.word} needs its prey")


def _prey(step: Step) -> str:
    return food_phrase(with_count(step, 1), "any food")


def _dice(count: int) -> str:
    return "any die" if count == 1 else f"any {count} dice"


class HuntCard(Hunt):
    word, task, chance = "hunt-card", "deal-hunt", "shown-bird"
    words = PRINT_WORDS

    def text(self, step: Step) -> str:
        return f"hunt by turning up a card, and tuck it if it {test_phrase(step)}"

    def question(self, step: Step, count: int) -> str:
        return "Which bird does the hunt turn up?"


class TurnUp(Verb):
    word, core, chance, words = "turn-up", "hunt_card", "shown-bird", PRINT_WORDS
    is_gain = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.options = {"to-hand"}

    def text(self, step: Step) -> str:
        return f"turn up a card, and keep it if it {test_phrase(step)}"

    def question(self, step: Step, count: int) -> str:
        return "Which bird is turned up?"


class Sift(Hunt):
    word, chance, words = "sift", "shown-bird", ("count", "foods")
    task_keys, has_fixed_count = ("made",), True
    most_made_a_move = LARGEST_COST  # a card adds each symbol of its cost

    def text(self, step: Step) -> str:
        return f"hunt by discarding {counted(step.count, 'card')} from the deck"

    def text_before(self, step: Step, rest: Node) -> str:
        if not (isinstance(rest, Step) and rest.has("each")):
            raise NotationError("sift must be followed by one step with each")
        return f"{self.text(step)}, and {text_of(rest)} {joined(step.foods, 'or')} in their costs"

    def question(self, step: Step, count: int) -> str:
        return f"Which bird is turned up? {count} to go."


class Stalk(Hunt):
    word, chance, words, moves = "stalk", "shown-bird", ("count", "wingspan"), ("draw-deck",)
    skip_text = "Stop, and tuck them"
    task_keys, may_follow, has_fixed_count = ("cards", "chance"), (), True

    def configure(self, instruction: Instruction, step: Step) -> None:
        if not step.wingspan:
            raise NotationError("stalk needs a wingspan")
        instruction.flags.add("own-skip")

    def text(self, step: Step) -> str:
        return (
            f"hunt by turning up as many as {step.count} cards, one at a time; tuck them all if "
            f"together they span under {step.wingspan} cm, and discard them all if not"
        )

    def question_at(self, step: Step, task: Progress, table: Table) -> str:
        if task.chance:
            return "Which bird does the hunt turn up?"
        return (
            f"The catch spans {table.span_on_offer} cm so far. "
            f"Turn up another card? At {step.wingspan} cm in all, they are all lost."
        )


class HuntDice(Hunt):
    word, task, chance = "hunt-dice", "roll-hunt", "hunting-dice"
    words = ("foods",)
    options: ClassVar = {"every": "all", "uncached": "uncached-prey"}

    def configure(self, instruction: Instruction, step: Step) -> None:
        if len(step.foods) != 1:
            raise NotationError("hunt-dice needs one food")

    def caches_here(self, step: Step) -> bool:
        return not step.has("uncached")

    def text(self, step: Step) -> str:
        shown = "for each that shows" if step.has("every") else "if one shows"
        reward = "" if step.has("uncached") else f", and cache {_prey(step)} {shown}"
        return f"hunt by rolling the dice outside the feeder{reward}"

    def text_before(self, step: Step, rest: Node) -> str:
        return f"{self.text(step)}; if {_prey(step)} shows, {text_of(rest)}"


class OwnDice(Verb):
    """Rolls dice of the seat's choice, which may come out of the feeder."""

    task_keys: ClassVar[tuple[str, ...]] = ("chance",)
    may_follow, takes_dice_out = (), True

    def fault_in(self, step: Step, task: Progress, dice_outside: int) -> str:
        if bool(task.subject) != bool(task.chance):
            return _NO_DICE
        return _TOO_MANY_DICE * (task.done > dice_outside)


class Roll(OwnDice):
    word, moves, words = "roll", ("use", "remove-die"), ("count", "foods")
    options: ClassVar = {"reused": "reused", "one-die": "one-die"}
    progress: ClassVar = {"dice": ("subject", DICE)}
    catches, unspoken, skip_text = True, ("reused",), "Do not roll"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if step.count > DICE:
            raise NotationError(f"there are only {DICE} dice")
        instruction.flags |= {"exact", "free"}
        instruction.writes = {"foods"}

    def text(self, step: Step) -> str:
        return (
            "roll one die of your choice once"
            if step.has("one-die")
            else f"roll {_dice(step.count)}"
        )

    def text_before(self, step: Step, rest: Node) -> str:
        if step.names_food:
            return f"{self.text(step)}; if {_prey(step)} shows, {text_of(rest)}"
        if not steps_of(rest)[0].has("same"):
            return super().text_before(step, rest)
        return f"{self.text(step)}, and {text_of(rest).replace('same kind', 'foods rolled')}"

    def question_at(self, step: Step, task: Progress, table: Table) -> str:
        dice, outside = counted(task.count, "die"), table.dice_outside
        if step.has("one-die"):
            dice = "one die" + f" {task.count} times" * (task.count > 1)
        spare = f"{capitalized(counted(outside, 'die'))} {'is' if outside == 1 else 'are'} outside"
        return (
            f"Roll {dice}{f' for {_prey(step)}' * step.names_food}. "
            f"{spare} the feeder, and any that you take out stays out."
        )


class Gamble(Hunt, OwnDice):
    word, moves, words = "gamble", ("use", "remove-die", "reroll", "cache"), ("count", "foods")
    progress: ClassVar = {"dice": ("subject", DICE), "stake": ("mask", 4095)}
    task_keys, has_fixed_count = ("chance", "foods", "made"), True
    _ROLLS = 3

    def configure(self, instruction: Instruction, step: Step) -> None:
        super().configure(instruction, step)
        if step.count > DICE:
            raise NotationError(f"there are only {DICE} dice")
        instruction.count, instruction.limit = self._ROLLS, step.count
        instruction.flags.add("own-skip")

    def caches_here(self, step: Step) -> bool:
        return True

    def fault_in(self, step: Step, task: Progress, dice_outside: int) -> str:
        stake = sum(task.mask >> 2 * food & 3 for food in range(len(ALL_FOODS)))
        if task.chance and task.foods:
            return _NO_DICE
        if fault := super().fault_in(step, task, dice_outside):
            return fault
        if stake != (won := self._ROLLS - task.count):
            return f"with {task.count} rolls left, the stake in its progress needs {won} food"
        has_rolled = bool(stake or task.foods or task.chance)
        return (
            "made is for dice taken out before the first roll" if task.done and has_rolled else ""
        )

    def text(self, step: Step) -> str:
        return (
            f"hunt by rolling {_dice(step.count)} up to {self._ROLLS} times; each time that "
            f"{_prey(step)} shows, cache one here, but a miss ends the hunt and loses what it won"
        )

    def question_at(self, step: Step, task: Progress, table: Table) -> str:
        if task.foods:
            return "Which food do you cache?"
        if task.count == self._ROLLS:
            return f"Hunt for {_prey(step)} with {_dice(step.count)}."
        won = counted(self._ROLLS - task.count, "food").removeprefix("a ")
        return f"Roll again? A miss loses the {won} won so far."

    def skip_label(self, step: Step, task: Progress) -> str:
        return "Stop rolling" if task.mask else self.skip_text


class Collect(Hunt):
    word, chance, words, moves = "collect", "hunting-dice", ("count", "foods"), ("reroll",)
    progress: ClassVar = {"dice": ("subject", DICE)}
    needs_host, skip_text = False, "Give up"
    task_keys, has_fixed_count = ("chance",), True
    _ROLLS = 3

    def configure(self, instruction: Instruction, step: Step) -> None:
        super().configure(instruction, step)
        instruction.count, instruction.limit = self._ROLLS, step.count
        instruction.flags.add("free")

    def fault_in(self, step: Step, task: Progress, dice_outside: int) -> str:
        return _TOO_MANY_DICE * (task.done > dice_outside)

    def text(self, step: Step) -> str:
        return "hunt by rolling all five dice, with two rerolls of those that miss"

    def text_before(self, step: Step, rest: Node) -> str:
        prey = plural(step.count, joined(step.foods, "or"))
        return f"{self.text(step)}; if {step.count} {prey} show, {text_of(rest)}"

    def question(self, step: Step, count: int) -> str:
        return f"Roll again the dice that do not show {_prey(step)}?"
