"""Verbs that steer a program: conditions, counts, loops, and who does what follows."""

from dataclasses import replace
from typing import ClassVar

from stockfinch.engine._phrases import joined, plural
from stockfinch.engine._terms import ALL_FOODS
from stockfinch.engine.powers._notation import Chain, Node, NotationError, Step, steps_of
from stockfinch.engine.powers._selectors import BIRD_WORDS, bird_phrase
from stockfinch.engine.powers._verb import Instruction, Verb, food_phrase, text_of

# The seats that a word means: in the core, and in English.
SEAT_WORDS = {
    "left": ("left-seat", "the player on your left"),
    "right": ("right-seat", "the player on your right"),
    "neighbours": ("neighbours", "a neighbour"),
    "theirs": ("chosen-seat", "that player"),
}
_MEASURES = {
    "birds": "birds",
    "eggs": "eggs",
    "food": "food",
    "cubes": "cubes",
    "actions": "actions",
    "empty-slots": "empty-slots",
    "faces": "faces",
    "took": "taken",
    "laid": "laid",
}


def seats_of(step: Step) -> tuple[str, str]:
    named = [seats for word, seats in SEAT_WORDS.items() if step.has(word)]
    if len(named) > 1:
        raise NotationError(f"{step.verb} names several seats")
    return named[0] if named else ("own-seat", "you")


class Use(Verb):
    """The compiler puts it before a power that could not be declined otherwise."""

    word, moves = "use", ("use", "start-with")
    options: ClassVar = {"choose-start": "choose-start"}
    is_internal = steers = is_gate = True


class Branches(Verb):
    word, task = "choice", "choose"
    is_internal = steers = True
    skip_text = "Do nothing"


class Share(Verb):
    """Runs what follows for each of some seats."""

    core = task = "share"
    is_frame = steers = has_downside = True
    is_imperative, task_keys = False, ("seats",)
    seats: ClassVar[str]
    who: ClassVar[str]

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.seats = self.seats
        instruction.reads = {"other"} if "chosen" in self.seats else set()

    def text_before(self, step: Step, rest: Node) -> str:
        first = steps_of(rest)[0]
        theirs = text_of(rest).replace("your ", "their ").replace("if you ", "if they ")
        comma = "," * (first.verb == If.word)
        order = "; you say who starts" * step.has("choose-start")
        twice = "; you may lay on two such birds" * first.has("owner-twice")
        who = self.who.format(step.habitat)
        return f"{who} {'must' if first.has('must') else 'may'}{comma} {theirs}{order}{twice}"


class Everyone(Share):
    word, seats, who, words = "everyone", "all-seats", "everyone", ("choose-start",)


class Fewest(Share):
    word, seats, who = "fewest", "fewest-birds", "whoever has the fewest {} birds"
    words = ("habitat", "choose-start")

    def configure(self, instruction: Instruction, step: Step) -> None:
        super().configure(instruction, step)
        if not step.habitat:
            raise NotationError("fewest needs a habitat")


class Rivals(Share):
    word, seats, who = "rivals", "rivals", "each rival"


class Neighbours(Share):
    word, seats, who = "neighbours", "neighbours", "each neighbour"


class Them(Share):
    word, seats, who = "them", "chosen-seat", "they"


class Both(Share):
    word, seats, who = "both", "own-and-chosen", "each of you"


class ChooseRival(Verb):
    word, core, task, moves = "rival", "choose_seat", "choose-seat", ("choose-seat",)
    seats = "rivals"
    is_gain = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.seats, instruction.writes = self.seats, {"other"}

    def text(self, step: Step) -> str:
        return "choose a rival"

    def text_before(self, step: Step, rest: Node) -> str:
        return f"{self.text(step)}: {text_of(rest)}"


class ChoosePlayer(ChooseRival):
    word, seats = "player", "all-seats"

    def text(self, step: Step) -> str:
        return "choose any player, yourself too"


class Counting(Verb):
    core = task = "count"
    words = ("count", "foods", *BIRD_WORDS, *SEAT_WORDS, *_MEASURES)
    steers = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        measures = [measure for word, measure in _MEASURES.items() if step.has(word)]
        if len(measures) != 1:
            raise NotationError(f"{self.word} needs one of {', '.join(_MEASURES)}")
        if step.has("cubes") and not step.habitat:
            raise NotationError("cubes needs a habitat")
        if step.names_food and not step.has("food", "took"):
            raise NotationError("only food is counted by kind")
        instruction.measure, instruction.seats = measures[0], seats_of(step)[0]
        instruction.foods = step.foods if step.names_food else ALL_FOODS
        instruction.count, instruction.limit = 1, step.count
        instruction.flags.add("silent")
        instruction.reads = {"other"} if step.has("theirs") else set()

    def uses_host(self, step: Step) -> bool:
        return super().uses_host(step) or step.has("empty-slots")

    def needs_own_turn(self, step: Step) -> bool:
        return step.has("took", "laid")

    def things(self, step: Step, count: int) -> str:
        """What is counted, without the number."""
        whose = "their" if seats_of(step)[0] != "own-seat" else "your"
        if step.has("cubes"):
            return f"{plural(count, 'cube')} on {whose} {step.habitat}"
        if step.has("empty-slots"):
            return f"empty {plural(count, 'slot')} in this row"
        if step.has("eggs"):
            return plural(count, "egg") + (f" in {whose} {step.habitat}" if step.habitat else "")
        if step.has("birds"):
            theirs = " on their mat" * (whose == "their")
            return "other " * step.has("other") + bird_phrase(step, plural(count, "bird")) + theirs
        if not step.has("food"):
            raise NotationError(f"{self.word} has no sentence for what it counts here")
        return plural(count, joined(step.foods, "or") if step.names_food else "food")


class If(Counting):
    word = "if"
    options: ClassVar = {"under": "under", "by-turn-end": "by-turn-end"}
    progress: ClassVar = {"waited": ("subject", 1)}

    def text_before(self, step: Step, rest: Node) -> str:
        once = " (once a turn)" * step.has("by-turn-end")
        return f"if {self._condition(step)}, {text_of(rest)}{once}"

    def _condition(self, step: Step) -> str:
        who = seats_of(step)[1]
        if step.has("actions"):
            return f"you took {'all four' if step.count == 4 else step.count} actions this round"
        if step.has("took"):
            when = "at any time this turn" if step.has("by-turn-end") else "this turn"
            return f"you gain {food_phrase(step, 'a die')} from the feeder {when}"
        if step.has("laid"):
            return f"you have laid an egg{' here' * step.has('here')} this turn"
        if step.has("food"):
            return f"{who} {'hold' if who == 'you' else 'holds'} {food_phrase(step, 'food')}"
        amount = f"{'under' if step.has('under') else 'at least'} {step.count}"
        return f"{who} {'have' if who == 'you' else 'has'} {amount} {self.things(step, step.count)}"


class Per(Counting):
    word = "per"

    def text_before(self, step: Step, rest: Node) -> str:
        each = "each" if step.count == 1 else f"every {step.count}"
        first, *later = steps_of(rest)
        if not later or not isinstance(rest, Chain) or rest.first is not first:
            return f"for {each} {self.things(step, step.count)}, {text_of(rest)}"
        # Only the first step is multiplied, so the count is said beside that one.
        once = text_of(first)
        return text_of(rest).replace(once, f"{once} for {each} {self.things(step, step.count)}", 1)


class Times(Verb):
    word, words = "times", ("count", "any", "each")
    is_frame = steers = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.flags.add("silent")
        instruction.writes = {"laps"}

    def text_before(self, step: Step, rest: Node) -> str:
        if step.has("each"):
            return f"for each, you may {text_of(rest)}"
        match rest:
            case Chain(Step("pay", 1) as cost, reward):
                amount = step.modifiers or frozenset({"up-to"})
                whole_cost = replace(cost, count=step.count, modifiers=cost.modifiers | amount)
                return f"{text_of(whole_cost)}, and {text_of(reward)} for each one paid"
            case Step("lay", 1) if not step.has("any"):
                return text_of(replace(rest, count=step.count))
        often = "as often as you like" if step.has("any") else f"up to {step.count} times"
        return f"{often}, {text_of(rest)}"


class Again(Verb):
    """The compiler puts it at the end of a loop."""

    word, core, task = "again", "times", "times"
    is_internal = steers = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.flags.add("silent")
        instruction.options, instruction.reads = {"again"}, {"laps"}


class Later(Verb):
    word = "later"
    is_frame = steers = True

    def text_before(self, step: Step, rest: Node) -> str:
        return f"{text_of(rest)} when the turn ends"
