"""What every verb declares. Its rules are in the file of ``ext/verbs`` that it names."""

import itertools
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from stockfinch.engine._phrases import capitalized, counted, joined
from stockfinch.engine._terms import ALL_FOODS
from stockfinch.engine.powers._notation import (
    Chain,
    Choice,
    Node,
    NotationError,
    Sequence,
    Step,
    steps_of,
)
from stockfinch.engine.powers._selectors import Selector, selector_of

ALL = 15  # as a count: one for each slot, which is more than there are dice
ANY = 99

VERBS: dict[str, "Verb"] = {}


class Instruction:
    """A step as the core runs it. ext/state/_program.pxd explains the fields."""

    def __init__(self, verb: "Verb", step: Step) -> None:
        self.verb, self.step = verb, step
        self.task, self.chance = verb.task or verb.word, verb.chance
        self.count = ALL if step.has("all") else ANY if step.has("any") else step.count
        self.limit = 0
        self.foods = step.foods if step.names_food else ALL_FOODS * ("foods" in verb.words)
        self.habitat = step.habitat
        self.birds: Selector = selector_of(step)
        self.seats, self.measure = "own-seat", "nothing"
        self.options = {option for word, option in verb.options.items() if step.has(word)}
        self.flags = {flag for flag in ("must", "each", "half") if step.has(flag)}
        self.reads: set[str] = set()  # registers
        self.writes: set[str] = set()
        self.registers: set[str] = set()
        self.on_success: Instruction | None = None
        self.on_failure: Instruction | None = None
        self.body: Instruction | None = None
        self.alternative: Instruction | None = None
        self.is_shared = False  # whether seats other than the owner's do it
        self.may_outlast_host = False  # whether the bird may have left the mat by then
        self.question = ""  # where its verb cannot tell


class Verb:
    """One word of the notation. A subclass is all that the engine needs to know of it."""

    word: ClassVar[str]
    core: ClassVar[str] = ""  # its file in ext/verbs, if that is not named like the word
    task: ClassVar[str] = ""  # the name of its task, if that is not the word
    # The modifiers that it takes, and of count, foods, nest, habitat and wingspan. N is a number.
    words: ClassVar[tuple[str, ...]] = ()
    options: ClassVar[Mapping[str, str]] = {}  # modifiers that the core's verb has as options
    moves: ClassVar[tuple[str, ...]] = ()  # their kinds. With none, it asks nobody
    chance: ClassVar[str] = "no-chance"  # what it waits for first
    # Keys of a position's task that hold a step's progress: the task's field, and its most.
    progress: ClassVar[Mapping[str, tuple[str, int]]] = {}
    refusal: ClassVar[str] = "Do not use it"

    is_gain: ClassVar[bool] = False  # to decline it is not sensible
    is_cost: ClassVar[bool] = False  # it is paid in full or not at all, and reads "A to B"
    is_order: ClassVar[bool] = True  # its wording starts with what the owner does
    is_hunt: ClassVar[bool] = False  # it makes its bird a predator
    catches: ClassVar[bool] = False  # in a predator's power, its success is the hunt's
    tucks: ClassVar[bool] = False
    trait: ClassVar[str] = ""  # that it gives its bird
    needs_host: ClassVar[bool] = False  # on the mat of the seat that acts
    ends_program: ClassVar[bool] = False  # it hands over to another power

    def __init_subclass__(cls) -> None:
        if "word" in vars(cls):
            VERBS[cls.word] = cls()

    def compile(self, step: Step) -> Instruction:
        """Refuses any word that the verb does not implement."""
        blank, allowed = Step(step.verb), (*self.words, *self.options, "must")
        fields = ("count", "foods", "nest", "habitat", "wingspan")
        given = [field for field in fields if getattr(step, field) != getattr(blank, field)]
        for word in (*given, *step.modifiers):
            if not {word, re.sub(r"\d+", "N", word), word.partition("-")[0] + "-"} & set(allowed):
                raise NotationError(f"{self.word} does not take {word!r}")
        if not 1 <= step.count <= ALL or (step.count > 1 and step.has("all", "any", "half")):
            raise NotationError(f"{self.word} cannot be done {step.count} times here")
        instruction = Instruction(self, step)
        self.configure(instruction, step)
        return instruction

    def configure(self, instruction: Instruction, step: Step) -> None:
        """Set what the words do not set by themselves, or raise ``NotationError``."""

    def say(self, step: Step) -> str:
        """The step as an order, in lower case."""
        raise NotImplementedError

    def lead(self, step: Step, rest: Node) -> str:
        """The step, and what follows if it is done."""
        first = steps_of(rest)[0]
        if self.is_cost and first.has("each"):
            return f"{self.say(step)}, then {say(rest)} one {'tucked' if self.tucks else 'paid'}"
        if self.is_cost and verb_of(first).is_order and not isinstance(rest, Sequence):
            return f"{self.say(step)} to {say(rest)}"
        return f"{self.say(step)}; if you do, {say(rest)}"

    def ask(self, step: Step, count: int) -> str:
        """The question, when it may be done ``count`` more times."""
        return f"{capitalized(self.say(with_count(step, count)))}."

    def refuse(self, step: Step) -> str:
        """The label of ``skip``."""
        return self.refusal


def verb_of(step: Step) -> Verb:
    if step.verb not in VERBS:
        raise NotationError(f"{step.verb!r} is not a verb")
    return VERBS[step.verb]


def say(node: Node) -> str:
    """A program as an order, in lower case."""
    match node:
        case Chain(Step() as first, rest):
            return verb_of(first).lead(first, rest)
        case Chain(first, rest):
            return f"{say(first)}; if you do, {say(rest)}"
        case Choice(branches):
            return f"either {joined(map(say, branches), 'or')}"
        case Sequence(parts):
            return say(parts[0]) + "".join(itertools.starmap(_say_next, itertools.pairwise(parts)))
    return verb_of(node).say(node) + " for each" * node.has("each")


def _say_next(before: Node, part: Node) -> str:
    phrase = say(part)
    if phrase.startswith("you may"):
        return f". {capitalized(phrase)}"
    if any(verb_of(step).core == "share" for step in steps_of(before)):
        return f". You may then {phrase}"
    if isinstance(before, Step) and isinstance(part, Step):
        return f", then {phrase}"
    return f". Then {phrase}"


def with_count(step: Step, count: int) -> Step:
    if step.has("all", "any"):
        return step
    return replace(step, count=count, modifiers=step.modifiers - {"each", "half"})


def food_phrase(step: Step, any_food: str) -> str:
    """``a seed or a fruit``; ``any_food`` if the step names none."""
    if not step.names_food:
        return any_food
    return joined((counted(step.count, food) for food in step.foods), "or")


def amount_phrase(step: Step, noun: str) -> str:
    """``a card``, ``up to 3 cards``, ``any number of cards``."""
    if step.has("any"):
        return f"any {'amount' if noun == 'food' else 'number'} of {counted(0, noun)[3:]}"
    return "up to " * step.has("up-to") + counted(step.count, noun)
