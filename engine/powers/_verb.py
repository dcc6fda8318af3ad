"""What every verb declares. Its rules are in the file of ``ext/verbs`` that it names."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, Protocol

from stockfinch.engine._phrases import capitalized, counted, joined, plural
from stockfinch.engine._terms import ALL_FOODS
from stockfinch.engine.powers._notation import (
    Chain,
    Choice,
    Node,
    NotationError,
    Sequence,
    Step,
    check_words,
    steps_of,
)
from stockfinch.engine.powers._selectors import HOST_WORDS, Selector, selector_of

ALL = 15  # as a count: one for each slot, which is more than there are dice
ANY = 99

VERBS: dict[str, "Verb"] = {}


class Instruction:
    """A step as the core runs it. ext/state/_program.pxd explains the fields."""

    def __init__(self, verb: "Verb", step: Step) -> None:
        self.verb, self.written = verb, step
        self.task, self.chance = verb.task, verb.chance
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


class Progress(Protocol):
    """How far a step has got: the core's task, whose fields each verb uses in its own way."""

    count: int
    subject: int
    mask: int
    done: int
    foods: int
    chance: int | None


class Table(Protocol):
    """What a question may mention of the table."""

    @property
    def dice_outside(self) -> int: ...
    @property
    def span_on_offer(self) -> int: ...


class Verb:
    """One word of the notation. A subclass is all that the engine needs to know of it."""

    word: ClassVar[str]
    core = ""  # its file in ext/verbs, if that is not named like the word
    task = ""  # the name of its task, if that is not the word
    # The modifiers that it takes, and of count, foods, nest, habitat and wingspan. N is a number.
    words: ClassVar[tuple[str, ...]] = ()
    options: ClassVar[Mapping[str, str]] = {}  # modifiers that the core's verb has as options
    moves: ClassVar[tuple[str, ...]] = ()  # their kinds. With none, it asks nobody
    chance: ClassVar[str] = "no-chance"  # what it waits for first

    # For the compiler.
    is_gain: ClassVar[bool] = False  # to decline it is not sensible
    is_cost: ClassVar[bool] = False  # it is paid in full or not at all, and reads "A to B"
    has_downside: ClassVar[bool] = False  # a power with it is not simply a gain for its owner
    may_be_futile: ClassVar[bool] = False  # to pay for it is sensible only if it is possible
    is_gate: ClassVar[bool] = False  # as a power's first step, its task is named "power"
    is_internal: ClassVar[bool] = False  # only the compiler may write it
    is_frame: ClassVar[bool] = False  # it runs what follows for other seats, in laps or later
    needs_host: ClassVar[bool] = False  # on the mat of the seat that acts
    ends_program: ClassVar[bool] = False  # it hands over to another power
    catches: ClassVar[bool] = False  # in a predator's power, its success is the hunt's

    # What it makes of its bird.
    is_hunt: ClassVar[bool] = False  # a predator
    tucks: ClassVar[bool] = False
    handles_bonus_cards: ClassVar[bool] = False  # even without the word "bonus"
    trait: ClassVar[str] = ""

    # For wording.
    steers: ClassVar[bool] = False  # it has no text but that before another step
    is_imperative: ClassVar[bool] = True  # its text starts with what the owner does
    has_result: ClassVar[bool] = False  # the next step may speak of "them" or "the same kind"
    unspoken: ClassVar[tuple[str, ...]] = ()  # its words that the sentence need not show
    skip_text: ClassVar[str] = "Do not use it"

    # For positions.
    task_keys: ClassVar[tuple[str, ...]] = ()  # that its task has, whatever its words
    # Keys of its task's "progress": the field of ``Progress``, and its most.
    progress: ClassVar[Mapping[str, tuple[str, int]]] = {}
    may_follow: ClassVar[tuple[str, ...] | None] = None  # the only tasks that may be before it
    has_fixed_count: ClassVar[bool] = False  # its task's count never exceeds the step's
    most_made_a_move: ClassVar[int] = 1
    takes_dice_out: ClassVar[bool] = False  # of the feeder, to roll them

    def __init_subclass__(cls) -> None:
        if "word" in vars(cls):
            verb = VERBS[cls.word] = cls()
            verb.core, verb.task = cls.core or cls.word.replace("-", "_"), cls.task or cls.word

    def compile(self, step: Step) -> Instruction:
        """Refuses any word that the verb does not implement."""
        check_words(step, (*self.words, *self.options, "must"))
        if not 1 <= step.count <= ALL or (step.count > 1 and step.has("all", "any", "half")):
            raise NotationError(f"{self.word} cannot be done {step.count} times here")
        instruction = Instruction(self, step)
        self.configure(instruction, step)
        return instruction

    def configure(self, instruction: Instruction, step: Step) -> None:
        """Set what the words do not set by themselves, or raise ``NotationError``."""

    def moves_of(self, step: Step) -> set[str]:
        """The kinds of move that it may offer with these words."""
        return set(self.moves)

    def traits_of(self, step: Step) -> set[str]:
        return {self.trait} - {""}

    def uses_host(self, step: Step) -> bool:
        return self.needs_host or self.caches_here(step) or step.has(*HOST_WORDS)

    def caches_here(self, step: Step) -> bool:
        return False

    def needs_own_turn(self, step: Step) -> bool:
        """Whether it goes by what the core keeps only for the seat whose turn it is."""
        return False

    def rearranges(self, step: Step) -> bool:
        """Whether a bird may be in another slot afterwards, or gone."""
        return False

    def fault_in(self, step: Step, task: Progress, dice_outside: int) -> str:
        """Why the core could not play on from a task of a position; empty if it could."""
        return ""

    def text(self, step: Step) -> str:
        """The step as an order, in lower case."""
        raise NotationError(f"{self.word} needs > and a step after it")

    def text_before(self, step: Step, rest: Node) -> str:
        """The step, and what follows if it is done."""
        first = steps_of(rest)[0]
        if self.is_cost and first.has("each"):
            return (
                f"{self.text(step)}, then {text_of(rest)} one {'tucked' if self.tucks else 'paid'}"
            )
        if self.is_cost and verb_of(first).is_imperative and not isinstance(rest, Sequence):
            return f"{self.text(step)} to {text_of(rest)}"
        if self.has_result and refers_back(rest):
            return f"{self.text(step)}; {text_of(rest)}"
        return f"{self.text(step)}; if you do, {text_of(rest)}"

    def question(self, step: Step, count: int) -> str:
        """The question, when it may be done ``count`` more times."""
        return f"{capitalized(self.text(with_count(step, count)))}."

    def question_at(self, step: Step, task: Progress, table: Table) -> str:
        """The question, for a verb that needs more than the count to word it."""
        return self.question(step, task.count)

    def skip_label(self, step: Step, task: Progress) -> str:
        return self.skip_text


def verb_of(step: Step) -> Verb:
    if step.verb not in VERBS:
        raise NotationError(f"{step.verb!r} is not a verb")
    return VERBS[step.verb]


def text_of(node: Node) -> str:
    """A program as an order, in lower case."""
    match node:
        case Chain(Step() as first, rest):
            return verb_of(first).text_before(first, rest)
        case Chain(first, rest):
            return f"{text_of(first)}; if you do, {text_of(rest)}"
        case Choice(branches):
            return f"either {joined(map(text_of, branches), 'or')}"
        case Sequence(parts):
            return text_of(parts[0]) + "".join(
                itertools.starmap(_next_text, itertools.pairwise(parts))
            )
    return verb_of(node).text(node) + " for each" * node.has("each")


def _next_text(before: Node, part: Node) -> str:
    phrase = text_of(part)
    if phrase.startswith("you may"):
        return f". {capitalized(phrase)}"
    if any(verb_of(step).core == "share" for step in steps_of(before)):
        return f". You may then {phrase}"
    if isinstance(before, Step) and isinstance(part, Step):
        return f", then {phrase}"
    return f". Then {phrase}"


def refers_back(node: Node) -> bool:
    """Whether it starts by naming the result of the step before, and so needs no "if you do"."""
    for step in steps_of(node):
        if step.has("each", "half", "same", "drawn") or step.verb in ("keep", "them"):
            return True
        if not verb_of(step).is_frame:
            break
    return False


def limit_in(step: Step, prefix: str) -> int:
    """The number in a word such as ``over-limit-3``; 0 without that word."""
    if (digits := step.suffix(prefix)) and not 1 <= int(digits) <= ALL:
        raise NotationError(f"the number in {prefix}{digits} must be from 1 to {ALL}")
    return int(digits or 0)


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
        return f"any {'amount' if noun == 'food' else 'number'} of {plural(2, noun)}"
    return "up to " * step.has("up-to") + counted(step.count, noun)
