"""Verbs that put things on birds, and choose the birds."""

from typing import ClassVar

from stockfinch.engine._phrases import counted
from stockfinch.engine.powers._notation import Node, NotationError, Step, steps_of
from stockfinch.engine.powers._selectors import BIRD_WORDS, Selector, bird_phrase
from stockfinch.engine.powers._verb import Instruction, Verb, say


class Placing(Verb):
    """Puts something on the host, unless its words name other birds."""

    words: ClassVar[tuple[str, ...]] = ("count", "all", "each", "anywhere", *BIRD_WORDS)

    def configure(self, instruction: Instruction, step: Step) -> None:
        if instruction.birds == Selector() and not step.has("anywhere", "all"):
            instruction.birds = Selector(where=("here",))
        instruction.flags |= {"spread"} if step.has("all", "spread") else set()


def place_phrase(step: Step, preposition: str) -> str:
    """``here``, ``on another bowl-nest bird``, ``under each bird in this row``."""
    birds = bird_phrase(step)
    if step.has("all"):
        return f"{preposition} each {'other ' * step.has('other')}{birds}"
    if step.has("other"):
        return f"{preposition} another {birds}"
    if birds != "bird":
        return f"{preposition} a {birds}"
    return f"{preposition} any bird" if step.has("anywhere") else "here"


class Lay(Verb):
    word, moves = "lay", ("lay-egg",)
    words = ("count", "all", "each", "chosen", "owner-twice", "over-limit-N", *BIRD_WORDS)
    is_gain = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.limit = int(step.suffix("over-limit-") or 0)
        instruction.flags |= {"spread"} if step.has("all", "owner-twice") else set()

    def say(self, step: Step) -> str:
        if step.has("chosen"):
            return "lay an egg on each of its birds"
        place = place_phrase(step, "on")
        if place == "here" and not step.has("here"):
            place = "on any bird" if step.count == 1 else "on any birds"
        if over := step.suffix("over-limit-"):
            place += f", which may go up to {over} over its egg limit"
        return f"lay {counted(step.count, 'egg')} {place}"

    def ask(self, step: Step, count: int) -> str:
        if step.has("owner-twice") and count > 1:
            return f"Lay {counted(count, 'egg')} on different {bird_phrase(step, 'birds')}."
        return "Lay an egg on each chosen bird." if step.has("chosen") else super().ask(step, count)

    def refuse(self, step: Step) -> str:
        is_single = step.count == 1 and not step.has("all", "each", "owner-twice")
        return "Lay no egg" if is_single else "Stop laying"


class ChooseBirds(Verb):
    word, core, moves = "choose-birds", "choose_birds", ("choose-row", "choose-group")
    options: ClassVar = {"eggless-row": "eggless-row", "nest-group": "nest-group"}
    is_gain, refusal = True, "Lay no eggs"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if len(instruction.options) != 1:
            raise NotationError("choose-birds needs eggless-row or nest-group")

    def say(self, step: Step) -> str:
        if step.has("eggless-row"):
            return "choose a row with no eggs"
        return "choose a group of touching birds with one nest type, stars included"

    def lead(self, step: Step, rest: Node) -> str:
        if not steps_of(rest)[0].has("chosen"):
            raise NotationError("choose-birds must be followed by a step for the chosen birds")
        return f"{self.say(step)}, and {say(rest)}"
