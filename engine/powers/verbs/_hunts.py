"""Verbs that turn up cards or roll dice."""

from typing import ClassVar

from stockfinch.engine._phrases import counted, joined, plural
from stockfinch.engine._terms import DICE
from stockfinch.engine.powers._notation import Node, NotationError, Step
from stockfinch.engine.powers._selectors import PRINT_WORDS, test_phrase
from stockfinch.engine.powers._verb import Instruction, Verb, food_phrase, say, with_count


class Hunt(Verb):
    is_hunt = catches = needs_host = is_gain = True
    refusal = "Do not hunt"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if "foods" in self.words and not step.names_food:
            raise NotationError(f"{self.word} needs its prey")


def _prey(step: Step) -> str:
    return food_phrase(with_count(step, 1), "any food")


def _dice(count: int) -> str:
    return "any die" if count == 1 else f"any {count} dice"


class HuntCard(Hunt):
    word, core, task, chance = "hunt-card", "hunt_card", "deal-hunt", "shown-bird"
    words = PRINT_WORDS

    def say(self, step: Step) -> str:
        return f"hunt by turning up a card, and tuck it if it {test_phrase(step)}"

    def ask(self, step: Step, count: int) -> str:
        return "Which bird does the hunt turn up?"


class TurnUp(Verb):
    word, core, chance, words = "turn-up", "hunt_card", "shown-bird", PRINT_WORDS
    is_gain = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.options = {"to-hand"}

    def say(self, step: Step) -> str:
        return f"turn up a card, and keep it if it {test_phrase(step)}"

    def ask(self, step: Step, count: int) -> str:
        return "Which bird is turned up?"


class Sift(Hunt):
    word, chance, words = "sift", "shown-bird", ("count", "foods")

    def say(self, step: Step) -> str:
        return f"hunt by discarding {counted(step.count, 'card')} from the deck"

    def lead(self, step: Step, rest: Node) -> str:
        return f"{self.say(step)}, and {say(rest)} {joined(step.foods, 'or')} in their costs"

    def ask(self, step: Step, count: int) -> str:
        return f"Which bird is turned up? {count} to go."


class Stalk(Hunt):
    word, chance, words, moves = "stalk", "shown-bird", ("count", "wingspan"), ("draw-deck",)
    refusal = "Stop, and tuck them"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if not step.wingspan:
            raise NotationError("stalk needs a wingspan")
        instruction.flags.add("own-skip")

    def say(self, step: Step) -> str:
        return (
            f"hunt by turning up as many as {step.count} cards, one at a time; tuck them all if "
            f"together they span under {step.wingspan} cm, and discard them all if not"
        )

    def ask(self, step: Step, count: int) -> str:
        return f"Turn up another card? At {step.wingspan} cm in all, they are all lost."


class HuntDice(Hunt):
    word, core, task, chance = "hunt-dice", "hunt_dice", "roll-hunt", "hunting-dice"
    words = ("foods",)
    options: ClassVar = {"every": "all", "uncached": "uncached-prey"}

    def configure(self, instruction: Instruction, step: Step) -> None:
        if len(step.foods) != 1:
            raise NotationError("hunt-dice needs one food")

    def say(self, step: Step) -> str:
        shown = "for each that shows" if step.has("every") else "if one shows"
        reward = "" if step.has("uncached") else f", and cache {_prey(step)} {shown}"
        return f"hunt by rolling the dice outside the feeder{reward}"

    def lead(self, step: Step, rest: Node) -> str:
        return f"{self.say(step)}; if {_prey(step)} shows, {say(rest)}"


class Roll(Verb):
    word, moves, words = "roll", ("use", "remove-die"), ("count", "foods")
    options: ClassVar = {"reused": "reused", "one-die": "one-die"}
    progress: ClassVar = {"dice": ("subject", DICE)}
    catches, refusal = True, "Do not roll"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if step.count > DICE:
            raise NotationError(f"there are only {DICE} dice")
        instruction.flags |= {"exact", "free"}
        instruction.writes = {"foods"}

    def say(self, step: Step) -> str:
        return (
            "roll one die of your choice once"
            if step.has("one-die")
            else f"roll {_dice(step.count)}"
        )

    def lead(self, step: Step, rest: Node) -> str:
        if step.names_food:
            return f"{self.say(step)}; if {_prey(step)} shows, {say(rest)}"
        return f"{self.say(step)}, and {say(rest).replace('same kind', 'foods rolled')}"

    def ask(self, step: Step, count: int) -> str:
        dice = _dice(1 if step.has("one-die") else count)
        return f"Roll {dice}. One that you take from the feeder stays out of it."


class Gamble(Hunt):
    word, moves, words = "gamble", ("use", "remove-die", "reroll", "cache"), ("count", "foods")
    progress: ClassVar = {"dice": ("subject", DICE), "stake": ("mask", 4095)}
    refusal = "Stop rolling"
    _ROLLS = 3

    def configure(self, instruction: Instruction, step: Step) -> None:
        super().configure(instruction, step)
        if step.count > DICE:
            raise NotationError(f"there are only {DICE} dice")
        instruction.count, instruction.limit = self._ROLLS, step.count
        instruction.flags.add("own-skip")

    def say(self, step: Step) -> str:
        return (
            f"hunt by rolling {_dice(step.count)} up to {self._ROLLS} times; each time that "
            f"{_prey(step)} shows, cache one here, but a miss ends the hunt and loses what it won"
        )

    def ask(self, step: Step, count: int) -> str:
        if count == self._ROLLS:
            return f"Hunt for {_prey(step)} with {_dice(step.count)}."
        won = counted(self._ROLLS - count, "food").removeprefix("a ")
        return f"Roll again? A miss loses the {won} won so far."


class Collect(Hunt):
    word, chance, words, moves = "collect", "hunting-dice", ("count", "foods"), ("reroll",)
    progress: ClassVar = {"dice": ("subject", DICE)}
    needs_host, refusal = False, "Give up"
    _ROLLS = 3

    def configure(self, instruction: Instruction, step: Step) -> None:
        super().configure(instruction, step)
        instruction.count, instruction.limit = self._ROLLS, step.count
        instruction.flags.add("free")

    def say(self, step: Step) -> str:
        return "hunt by rolling all five dice, with two rerolls of those that miss"

    def lead(self, step: Step, rest: Node) -> str:
        prey = plural(step.count, joined(step.foods, "or"))
        return f"{self.say(step)}; if {step.count} {prey} show, {say(rest)}"

    def ask(self, step: Step, count: int) -> str:
        return f"Roll again the dice that do not show {_prey(step)}?"
