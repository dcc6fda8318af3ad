"""Verbs that lay eggs, and choose the birds to lay on."""

from typing import ClassVar

from stockfinch.engine._phrases import counted
from stockfinch.engine.powers._notation import Node, NotationError, Step, steps_of
from stockfinch.engine.powers._selectors import BIRD_WORDS, bird_phrase
from stockfinch.engine.powers._verb import (
    Instruction,
    Progress,
    Verb,
    limit_in,
    text_of,
)
from stockfinch.engine.powers.verbs._placing import place_phrase


class Lay(Verb):
    word, moves = "lay", ("lay-egg",)
    words = ("count", "all", "each", "chosen", "owner-twice", "over-limit-N", *BIRD_WORDS)
    is_gain = may_be_futile = True
    task_keys = ("count", "done")

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.limit = limit_in(step, "over-limit-")
        instruction.flags |= {"spread"} if step.has("all", "owner-twice") else set()

    def text(self, step: Step) -> str:
        if step.has("chosen") and step.has("all"):
            return "lay an egg on each of its birds"
        place = place_phrase(step, "on")
        if place == "here" and not step.has("here"):
            place = "on any bird" if step.count == 1 else "on any birds"
        if over := step.suffix("over-limit-"):
            place += f", which may go up to {over} over its egg limit"
        return f"lay {counted(step.count, 'egg')} {place}"

    def question(self, step: Step, count: int) -> str:
        if step.has("owner-twice") and count > 1:
            return f"Lay {counted(count, 'egg')} on different {bird_phrase(step, 'birds')}."
        return (
            "Lay an egg on each chosen bird."
            if step.has("chosen")
            else super().question(step, count)
        )

    def skip_label(self, step: Step, task: Progress) -> str:
        is_single = step.count == 1 and not step.has("all", "each", "owner-twice")
        return "Lay no egg" if is_single else "Stop laying"


class ChooseBirds(Verb):
    word, moves = "choose-birds", ("choose-row", "choose-group")
    options: ClassVar = {"eggless-row": "eggless-row", "nest-group": "nest-group"}
    is_gain, skip_text = True, "Lay no eggs"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if len(instruction.options) != 1:
            raise NotationError("choose-birds needs eggless-row or nest-group")

    def text(self, step: Step) -> str:
        if step.has("eggless-row"):
            return "choose a row with no eggs"
        return "choose a group of touching birds with one nest type, stars included"

    def text_before(self, step: Step, rest: Node) -> str:
        if not steps_of(rest)[0].has("chosen"):
            raise NotationError("choose-birds must be followed by a step for the chosen birds")
        return f"{self.text(step)}, and {text_of(rest)}"
