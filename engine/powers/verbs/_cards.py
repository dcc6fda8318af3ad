"""Verbs for cards: drawing, tucking, the tray and bonus cards."""

from typing import ClassVar

from stockfinch.engine._phrases import counted
from stockfinch.engine.powers._notation import Node, NotationError, Step, steps_of
from stockfinch.engine.powers._selectors import PRINT_WORDS, Selector, bird_phrase, test_phrase
from stockfinch.engine.powers._verb import (
    Instruction,
    Progress,
    Verb,
    amount_phrase,
    refers_back,
    text_of,
)
from stockfinch.engine.powers.verbs._control import SEAT_WORDS, seats_of
from stockfinch.engine.powers.verbs._placing import Placing, place_phrase

_NUMBERS = {1: "one", 2: "two", 3: "three"}


def _that_fits(step: Step) -> str:
    return f" that {test_phrase(step)}" * (bird_phrase(step) != "bird")


class Draw(Verb):
    word, moves = "draw", ("draw-deck", "draw-tray")
    words = ("count", "each", "hold", *PRINT_WORDS)
    options: ClassVar = {
        "deck": "deck",
        "tray": "tray",
        "middle": "middle",
        "owe-discard": "owe-discard",
    }
    is_gain = has_result = True
    unspoken, task_keys = ("hold",), ("count",)

    def configure(self, instruction: Instruction, step: Step) -> None:
        if (instruction.birds != Selector() or step.has("middle")) and not step.has("tray"):
            raise NotationError("only a card of the tray can be picked by what it is")
        if step.has("deck") and step.has("tray"):
            raise NotationError("deck and tray each rule out the other; leave out both for either")
        if step.has("owe-discard") and step.has("each"):
            raise NotationError("owe-discard needs a fixed count")
        instruction.writes = {"drawn"} if step.has("hold") else set()

    def needs_own_turn(self, step: Step) -> bool:
        return step.has("owe-discard")

    def text(self, step: Step) -> str:
        if step.has("middle"):
            return "draw the middle card of the tray"
        if step.has("tray"):
            cards = f"{counted(step.count, 'card')} from the tray{_that_fits(step)}"
            return f"draw {'the whole tray' if step.count == 3 else cards}"
        source = " from the deck" * step.has("deck")
        debt = ", and discard one when your turn ends" * step.has("owe-discard")
        return f"draw {counted(step.count, 'card')}{source}{debt}"

    def question(self, step: Step, count: int) -> str:
        if bird_phrase(step) != "bird" or step.has("middle"):
            return super().question(step, count)
        return f"Draw {counted(count, 'card')}{' to choose from' * step.has('hold')}."

    def skip_label(self, step: Step, task: Progress) -> str:
        return "Draw no card" if step.count == 1 and not step.has("each") else "Stop drawing"


class Look(Verb):
    word, words = "look", ("count", "each")
    options: ClassVar = {"bonus": "bonus", "discards": "discards"}
    is_gain = has_result = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.writes = {"drawn"}

    def text(self, step: Step) -> str:
        if step.has("bonus"):
            cards = "extra bonus card" if step.has("each") else "bonus card"
            return f"draw {counted(step.count, cards)}"
        source = "at random from the discard pile" if step.has("discards") else "from the deck"
        return f"draw {counted(step.count, 'card')} {source}"


class Keep(Verb):
    word, moves, words = "keep", ("discard",), ("count", *PRINT_WORDS)
    options: ClassVar = {"bonus": "bonus"}
    unspoken, skip_text = ("bonus",), "Keep it"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.count, instruction.limit, instruction.reads = 1, step.count, {"drawn"}
        instruction.flags.add("own-skip")
        instruction.task = "keep-bonus" if step.has("bonus") else "keep"

    def text(self, step: Step) -> str:
        return f"keep {_NUMBERS.get(step.count, step.count)}{_that_fits(step)} and discard the rest"

    def question(self, step: Step, count: int) -> str:
        kind = "bonus cards" if step.has("bonus") else "cards"
        test = f", and it must be one that {test_phrase(step)}" * (bird_phrase(step) != "bird")
        left = "one is" if step.count == 1 else f"{step.count} are"
        return f"Discard new {kind} until {left} left{test}."


class Bonus(Verb):
    """Short for ``look N bonus > keep bonus``."""

    word, words = "bonus", ("count",)
    handles_bonus_cards = True

    def text(self, step: Step) -> str:
        return f"look at {step.count} new bonus cards and keep one"


class Tuck(Placing):
    word, moves = "tuck", ("tuck-hand",)
    words = (*Placing.words, "up-to", "spread")
    options: ClassVar = {"drawn": "drawn"}
    is_cost = is_gate = tucks = True

    def configure(self, instruction: Instruction, step: Step) -> None:
        super().configure(instruction, step)
        if step.count > 1 and not step.has("up-to", "must"):
            raise NotationError("to tuck several cards needs up-to or must")
        instruction.reads = {"drawn"} if step.has("drawn") else set()

    def text(self, step: Step) -> str:
        if step.has("drawn"):
            if step.has("must"):
                return f"tuck {_NUMBERS.get(step.count, step.count)} of them here"
            return "you may tuck the one that you keep here"
        if step.has("spread", "all"):
            amount = "any number of" if step.has("all") else f"up to {step.count}"
            return f"tuck a card from your hand under each of {amount} {bird_phrase(step, 'birds')}"
        place = place_phrase(step, "under")
        return f"tuck {amount_phrase(step, 'card')} from your hand{f' {place}' * (place != 'here')}"

    def text_before(self, step: Step, rest: Node) -> str:
        if step.has("up-to") and not steps_of(rest)[0].has("each"):
            return f"{self.text(step)}; if you tuck any, {text_of(rest)}"
        return super().text_before(step, rest)

    def question(self, step: Step, count: int) -> str:
        if step.has("drawn"):
            return (
                f"Tuck {counted(count, 'new card')}{'.' if step.has('must') else ', or keep it?'}"
            )
        if step.has("spread", "all"):
            return f"Tuck a card from your hand under a {bird_phrase(step)}."
        up_to = "up to " * (count > 1 and not step.has("must"))
        return f"Tuck {up_to}{counted(count, 'card')} from your hand."

    def skip_label(self, step: Step, task: Progress) -> str:
        if step.has("drawn"):
            return "Keep it"
        return "Tuck no more" if step.has("up-to", "all") else "Tuck nothing"


class TuckDeck(Placing):
    word, moves = "tuck-deck", ("tuck-deck",)
    is_gain = tucks = True
    task_keys, skip_text = ("count",), "Tuck no more"

    def text(self, step: Step) -> str:
        place = place_phrase(step, "under")
        return f"tuck {counted(step.count, 'card')} from the deck{f' {place}' * (place != 'here')}"


class TuckTray(Verb):
    word, moves, words = "tuck-tray", ("tuck-tray",), PRINT_WORDS
    options: ClassVar = {"smallest": "smallest"}
    catches = tucks = needs_host = may_be_futile = True
    skip_text = "Tuck nothing"

    def text(self, step: Step) -> str:
        if step.has("smallest"):
            return "tuck the card in the tray that has the smallest wingspan"
        return f"tuck a card from the tray{_that_fits(step)}"


class ResetTray(Verb):
    word, core, moves = "reset-tray", "reset", ("reset-tray",)
    has_downside, skip_text = True, "Leave the tray"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.options = {"tray"}

    def text(self, step: Step) -> str:
        return "deal a new tray"

    def text_before(self, step: Step, rest: Node) -> str:
        if not steps_of(rest)[0].has("tray"):
            return super().text_before(step, rest)
        return f"{self.text(step)}, then {text_of(rest).replace('the tray', 'it', 1)}"


class RefillTray(ResetTray):
    word, moves = "refill-tray", ("refill-tray",)

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.options = {"gaps"}

    def text(self, step: Step) -> str:
        return "fill its gaps, if you like"


class ThinTray(Verb):
    word, moves, words = "thin-tray", ("discard", "refill-tray"), PRINT_WORDS
    progress: ClassVar = {"fitted": ("subject", 1)}
    skip_text = "Leave the tray"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.flags.add("exact")

    def text(self, step: Step) -> str:
        return "discard any number of cards from the tray and refill it"

    def text_before(self, step: Step, rest: Node) -> str:
        return f"{self.text(step)}; if one that you discard {test_phrase(step)}, {text_of(rest)}"


class Draft(Verb):
    """Short for a lay-out step, whose body offers the cards, and then this one."""

    word, moves = "draft", ("pick",)
    task_keys, may_follow = ("count", "cards"), ("offer", "deal-offer")

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.flags.add("must")

    def text(self, step: Step) -> str:
        return (
            "lay out a card per player and one more; all pick one, you first, and you get the last"
        )

    def question(self, step: Step, count: int) -> str:
        return "Pick one of the cards laid out."


class LayOut(Verb):
    word = "lay-out"
    is_internal = steers = has_downside = True


class Offer(Verb):
    word, core, moves = "offer", "draw", Draw.moves
    is_internal = steers = True
    task_keys = ("count",)

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.options, instruction.flags = {"offer"}, {"must"}

    def question(self, step: Step, count: int) -> str:
        return f"Lay out {counted(count, 'card')} for everyone to pick from."


class Salvage(Verb):
    word, moves = "salvage", ("pick",)
    is_gain = handles_bonus_cards = True
    skip_text = "Take none"

    def text(self, step: Step) -> str:
        return "take any one of the discarded bonus cards"


class ScoreBonus(Verb):
    word, core, moves = "score-bonus", "show_bonus", ("show",)
    options: ClassVar = {"then-discard": "then-discard"}
    handles_bonus_cards, skip_text = True, "Choose none"

    def text(self, step: Step) -> str:
        return f"{'discard' if step.has('then-discard') else 'show'} one of your bonus cards"

    def text_before(self, step: Step, rest: Node) -> str:
        if not refers_back(rest):
            return super().text_before(step, rest)
        reward = text_of(rest).replace("for each", "for each point that it is worth now", 1)
        kept = "" if step.has("then-discard") else "; it scores again at the end"
        return f"{self.text(step)} and {reward}{kept}"


class CopyBonus(Verb):
    word, moves, words = "copy-bonus", ("copy",), ("left", "right")
    is_gain = needs_host = handles_bonus_cards = True
    skip_text = "Copy none"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if not step.has(*SEAT_WORDS):
            raise NotationError("copy-bonus needs left or right")
        instruction.seats = seats_of(step)[0]

    def text(self, step: Step) -> str:
        return f"choose a bonus card of {seats_of(step)[1]}, and score it on your own mat"
