"""What the verbs that put things on birds share."""

from typing import ClassVar

from stockfinch.engine.powers._notation import Step
from stockfinch.engine.powers._selectors import BIRD_WORDS, Selector, bird_phrase, selector_of
from stockfinch.engine.powers._verb import Instruction, Verb


class Placing(Verb):
    """Puts something on the host, unless its words name other birds."""

    words: ClassVar[tuple[str, ...]] = ("count", "all", "each", "anywhere", *BIRD_WORDS)

    def configure(self, instruction: Instruction, step: Step) -> None:
        if is_placed_here(step) and not step.has("here"):
            instruction.birds = Selector(where=("here",))
        instruction.flags |= {"spread"} if step.has("all", "spread") else set()

    def uses_host(self, step: Step) -> bool:
        return super().uses_host(step) or is_placed_here(step)


def is_placed_here(step: Step) -> bool:
    return step.has("here") or (selector_of(step) == Selector() and not step.has("anywhere", "all"))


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
