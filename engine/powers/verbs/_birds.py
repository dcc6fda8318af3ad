"""Verbs that play birds, move them, and borrow their powers."""

from typing import ClassVar

from stockfinch.engine._phrases import counted, joined
from stockfinch.engine._terms import FOODS
from stockfinch.engine.powers._notation import NotationError, Step
from stockfinch.engine.powers._selectors import Selector
from stockfinch.engine.powers._verb import ALL, Instruction, Verb
from stockfinch.engine.powers.verbs._control import seats_of


class Rearranging(Verb):
    def rearranges(self, step: Step) -> bool:
        return True


class Play(Rearranging):
    word, task, moves = "play", "extra-bird", ("play", "cover", "replace")
    words = ("habitat", "less-egg", "no-eggs", *(f"less-{food}" for food in FOODS))
    options: ClassVar = {"here": "host-row"}
    ends_program = may_be_futile = True
    skip_text = "Play no other bird"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.birds = Selector(rows=instruction.birds.rows)
        instruction.foods = tuple(food for food in FOODS if step.has(f"less-{food}"))
        instruction.limit = ALL if step.has("no-eggs") else step.has("less-egg")
        if instruction.foods and (instruction.foods[1:] or instruction.limit != 1):
            raise NotationError("a food can be waived only as the other choice to less-egg")

    def text(self, step: Step) -> str:
        row = "the same row" if step.has("here") else step.habitat and f"the {step.habitat}"
        waived = [counted(1, thing) for thing in ("egg", *FOODS) if step.has(f"less-{thing}")]
        price = f"for {joined(waived, 'or')} less" if waived else "at its usual price"
        price = "for its food and no eggs" if step.has("no-eggs") else price
        return f"play another bird in {row or 'any row'}, {price}"


class Move(Rearranging):
    word, moves = "move", ("move-bird",)
    needs_host, skip_text = True, "Stay in this row"

    def text(self, step: Step) -> str:
        return "move it to another row, if it is last in this one"

    def question(self, step: Step, count: int) -> str:
        return "Move it to another row?"


class Migrate(Rearranging):
    word, moves, words = "migrate", ("move-bird",), ("left", "right")
    progress: ClassVar = {"row": ("subject", 3)}
    needs_host, skip_text = True, "Stay on this mat"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if not step.has("left", "right"):
            raise NotationError("migrate needs left or right")
        instruction.seats = seats_of(step)[0]

    def text(self, step: Step) -> str:
        return (
            f"if it is last in its row, move it to any row of {seats_of(step)[1]}, "
            "discarding all that is on it"
        )

    def question(self, step: Step, count: int) -> str:
        return f"Move it to a row of {seats_of(step)[1]}?"


class Sideways(Verb):
    word, moves, words = "sideways", ("use",), ("habitat",)
    needs_host, skip_text = True, "Leave it upright"

    def text(self, step: Step) -> str:
        slots = f"{step.habitat} slots" if step.habitat else "slots"
        return f"you may lay it sideways, so that it fills two {slots} for the eggs of the first"

    def question(self, step: Step, count: int) -> str:
        return "Lay it sideways, so that it covers two slots?"


class Repeat(Verb):
    word, moves = "repeat", ("repeat",)
    options: ClassVar = {"hunts": "hunts", "all": "all"}
    is_gain = ends_program = needs_host = True
    skip_text = "Repeat nothing"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.birds = Selector(where=("other",) if step.has("all") else ("other", "same-row"))
        instruction.flags |= {"spread"} if step.has("all") else set()
        if step.has("all") and not step.has("hunts"):
            raise NotationError("only hunts can all be repeated")

    def traits_of(self, step: Step) -> set[str]:
        return set() if step.has("hunts") else {"repeats-any"}

    def rearranges(self, step: Step) -> bool:
        return not step.has("hunts")

    def text(self, step: Step) -> str:
        if step.has("all"):
            return "use the brown power of each of your other predators"
        return f"repeat {'a hunt' if step.has('hunts') else 'a brown power'} in this row"

    def question(self, step: Step, count: int) -> str:
        return "Choose the next predator." if step.has("all") else "Choose a power to repeat."


class Copy(Rearranging):
    word, moves = "copy", ("copy",)
    words = ("brown", "white", "habitat", "left", "right", "neighbours")
    is_gain = ends_program = True
    skip_text = "Copy nothing"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if step.has("brown") == step.has("white") or not step.has("left", "right", "neighbours"):
            raise NotationError("copy needs a colour, and whose birds")
        instruction.seats = seats_of(step)[0]

    def traits_of(self, step: Step) -> set[str]:
        return {"copies-white"} if step.has("white") else set()

    def text(self, step: Step) -> str:
        colour = "brown" if step.has("brown") else "white"
        where = f"in the {step.habitat}" if step.habitat else "on the mat"
        return f"copy a {colour} power {where} of {seats_of(step)[1]}"

    def question(self, step: Step, count: int) -> str:
        return "Choose a power to copy."


class Passive(Verb):
    """Never run: the trait that it gives its bird does the work. It is the first step."""

    core = "passive"


class PayCards(Passive):
    word, trait, words, is_hunt = "pay-cards", "pays-with-cards", ("foods",), True

    def configure(self, instruction: Instruction, step: Step) -> None:
        if len(step.foods) != 1:
            raise NotationError("pay-cards needs one food")

    def text(self, step: Step) -> str:
        return f"you may pay any {step.foods[0]} of its cost by tucking a card from your hand here"


class Cover(Passive):
    word, trait, is_hunt = "cover", "covers", True

    def text(self, step: Step) -> str:
        return (
            "you may pay nothing and put it on top of one of your birds; that bird and the cards "
            "under it are tucked here, and its eggs and cached food are lost"
        )


class Replace(Passive):
    word, trait, words = "replace", "replaces", ("habitat",)

    def text(self, step: Step) -> str:
        bird = f"{step.habitat} birds" if step.habitat else "birds"
        return f"you may discard one of your {bird} and put this one in its slot, for no eggs"


class CountTwice(Passive):
    word, trait = "count-twice", "counts-twice"

    def text(self, step: Step) -> str:
        return "it counts as two birds, if the goal counts birds like it"
