"""Verbs for food and dice, and for costs of every kind."""

from typing import ClassVar

from stockfinch.engine._phrases import capitalized, counted, joined, plural
from stockfinch.engine._terms import ALL_FOODS
from stockfinch.engine.powers._notation import Node, NotationError, Step, steps_of
from stockfinch.engine.powers._selectors import BIRD_WORDS, bird_phrase
from stockfinch.engine.powers._verb import (
    ALL,
    Instruction,
    Progress,
    Verb,
    amount_phrase,
    food_phrase,
    limit_in,
    text_of,
    with_count,
)
from stockfinch.engine.powers.verbs._placing import Placing, is_placed_here, place_phrase


class Paying(Verb):
    core = task = "pay"
    is_cost = is_gate = has_downside = True


class Pay(Paying):
    word, moves = "pay", ("pay-food",)
    words = ("count", "foods", "any", "up-to")
    options: ClassVar = {"or-egg": "eggs", "or-card": "cards-in-hand"}
    skip_text = "Keep the food"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.writes = {"foods"}

    def moves_of(self, step: Step) -> set[str]:
        others = {"or-egg": "pay-egg", "or-card": "discard"}
        return {*self.moves, *(kind for word, kind in others.items() if step.has(word))}

    def text(self, step: Step) -> str:
        others = [noun for noun in ("egg", "card") if step.has(f"or-{noun}")]
        if others and step.count > 1:
            kinds = joined(["food", *(f"{noun}s" for noun in others)], "or")
            return f"pay {step.count} {kinds} (in any mix)"
        foods = step.foods if step.names_food else ("food",)
        food = joined((amount_phrase(step, food) for food in foods), "or")
        return f"pay {joined([food, *(counted(1, noun) for noun in others)], 'or')}"

    def skip_label(self, step: Step, task: Progress) -> str:
        return "Pay no more" if step.has("any", "up-to") else self.skip_text


class PayEgg(Paying):
    word, moves = "pay-egg", ("pay-egg",)
    words = ("count", "all", *BIRD_WORDS)
    options: ClassVar = {"clutch": "clutch"}
    skip_text = "Keep the eggs"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.options.add("eggs")
        instruction.flags |= {"spread"} if step.has("all") else set()

    def text(self, step: Step) -> str:
        birds = bird_phrase(step)
        if step.has("clutch"):
            return f"pay all the eggs of one {birds}"
        if step.has("all"):
            return f"pay an egg from each {'other ' * step.has('other')}{birds} that has one"
        source = f" from another {birds}" if step.has("other") else ""
        if birds != "bird" and not source:
            source = f" from your {step.habitat}" if step.habitat else f" from a {birds}"
        return f"pay {counted(step.count, 'egg')}{source}"


class Discard(Paying):
    word, moves = "discard", ("discard",)
    words = ("count", "bonus")
    skip_text = "Discard nothing"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.options.add("bonus" if step.has("bonus") else "cards-in-hand")

    def text(self, step: Step) -> str:
        if step.has("bonus"):
            return (
                f"discard {'one' if step.count == 1 else f'any {step.count}'} of your bonus cards"
            )
        return f"discard {counted(step.count, 'card')} from your hand"


class Gain(Verb):
    word, moves = "gain", ("gain",)
    words = ("count", "foods", "each", "may-cache", "may-cache-N")
    options: ClassVar = {"different": "different", "same": "same", "gained": "already-gained"}
    progress: ClassVar = {"cached": ("subject", ALL)}
    is_gain = has_result = True
    task_keys, skip_text = ("count",), "Gain no food"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.limit = limit_in(step, "may-cache-") or ALL * step.has("may-cache")
        instruction.reads = {"foods"} if step.has("different", "same") else set()
        instruction.writes = {"foods"}

    def moves_of(self, step: Step) -> set[str]:
        return {"gain", "cache"} if self.caches_here(step) else {"gain"}

    def caches_here(self, step: Step) -> bool:
        return step.has("may-cache") or bool(step.suffix("may-cache-"))

    def needs_own_turn(self, step: Step) -> bool:
        return step.has("gained")

    def text(self, step: Step) -> str:
        if step.has("different"):
            return "gain a food of another kind"
        if step.has("same"):
            return "gain one of the same kind"
        if step.has("gained"):
            return "gain a food of a kind that you have already gained this turn"
        food = food_phrase(step, f"any {step.count} food" if step.count > 1 else "any food")
        if most := step.suffix("may-cache-"):
            return f"gain {food} (you may cache up to {most} of them here)"
        return f"gain {food}{', to keep or to cache here' * step.has('may-cache')}"

    def question(self, step: Step, count: int) -> str:
        may_cache = self.caches_here(step)
        return f"Gain {counted(count, 'food')} from the supply{', or cache it' * may_cache}."


class Die(Verb):
    word, moves = "die", ("take-die", "reroll")
    words = ("count", "foods")
    options: ClassVar = {
        "all": "all",
        "may-cache": "may-cache",
        "cache": "cache-it",
        "each-food": "each-food",
    }
    progress: ClassVar = {"taken": ("mask", 63)}
    is_gain = catches = has_result = True
    task_keys = ("count",)

    def configure(self, instruction: Instruction, step: Step) -> None:
        if step.has("each-food"):
            instruction.count = ALL
        if step.has("all") and len(step.foods) != 1:
            raise NotationError("die all needs one food")
        if step.has("cache") and step.has("may-cache"):
            raise NotationError("cache contradicts may-cache")

    def caches_here(self, step: Step) -> bool:
        return step.has("cache", "may-cache")

    def text(self, step: Step) -> str:
        if step.has("each-food"):
            return "take one of each food that it shows"
        dice = f"every {step.foods[0]} in" if step.has("all") else None
        dice = dice or f"{food_phrase(step, counted(step.count, 'die'))} from"
        kept = ", to keep or to cache here" * step.has("may-cache")
        return f"take {dice} the feeder{kept}{' and cache it here' * step.has('cache')}"

    def text_before(self, step: Step, rest: Node) -> str:
        if steps_of(rest)[0].has("each", "must"):
            return super().text_before(step, rest)
        return f"{self.text(step)}; if you do, you may {text_of(rest)}"

    def question(self, step: Step, count: int) -> str:
        if step.has("each-food"):
            return "Take one of each food that the feeder shows."
        return f"{capitalized(self.text(with_count(step, count)).partition(', to keep')[0])}."

    def skip_label(self, step: Step, task: Progress) -> str:
        is_single = step.count == 1 and not step.has("all", "each-food")
        return "Take no die" if is_single else "Stop taking dice"


class RemoveDie(Verb):
    word, core, moves = "remove-die", "die", ("remove-die", "reroll")
    is_cost, skip_text = True, "Remove no die"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.options, instruction.foods = {"remove"}, ALL_FOODS

    def text(self, step: Step) -> str:
        return "remove any die from the feeder"


class Reset(Verb):
    word, moves = "reset", ("reset-feeder",)
    has_downside, skip_text = True, "Leave the feeder"

    def text(self, step: Step) -> str:
        return "reset the feeder"

    def text_before(self, step: Step, rest: Node) -> str:
        if steps_of(rest)[0].verb != Die.word:
            return super().text_before(step, rest)
        joint = "and may then" if step.has("must") else "then"
        return f"{self.text(step)}, {joint} {text_of(rest).replace('the feeder', 'it', 1)}"


class Cache(Placing):
    word, moves = "cache", ("cache",)
    words = (*Placing.words, "foods")
    options: ClassVar = {"own": "own"}
    task_keys, skip_text = ("count",), "Cache nothing"

    def configure(self, instruction: Instruction, step: Step) -> None:
        super().configure(instruction, step)
        instruction.flags |= set() if step.has("own") else {"free"}

    def caches_here(self, step: Step) -> bool:
        return is_placed_here(step)

    def text(self, step: Step) -> str:
        place = place_phrase(step, "on")
        if not step.has("own"):
            food = food_phrase(step, "any food")
            return f"cache {food} {place}{', from the supply' * (not step.has('each'))}"
        food = joined(step.foods, "or") if step.names_food else "food"
        if step.count > 1:
            return f"cache up to {step.count} of your own {plural(2, food)} {place}"
        return f"cache {counted(1, food)} of your own {place}"

    def question(self, step: Step, count: int) -> str:
        if count == 1 and not step.has("own", "anywhere"):
            return "Cache a food from the supply?"
        left = f" ({count} left)" * (count > 1 and not step.has("all", "own"))
        return f"{super().question(step, count if step.has('own') else 1)[:-1]}{left}."


class Uncache(Verb):
    word, moves, words = "uncache", ("uncache",), ("foods",)
    needs_host, skip_text = True, "Leave it cached"

    def text(self, step: Step) -> str:
        return f"you may take back {food_phrase(step, 'a food')} that is cached here"

    def question(self, step: Step, count: int) -> str:
        return f"Take back {food_phrase(step, 'a food')} that is cached here?"


class Spendable(Verb):
    word, trait, needs_host = "spendable", "spends-cache", True

    def text(self, step: Step) -> str:
        return "you may spend the seeds that are cached here at any time"


class Steal(Verb):
    word, moves, words = "steal", ("steal",), ("foods",)
    options: ClassVar = {"cache": "cache-it"}
    has_result, skip_text = True, "Steal nothing"

    def configure(self, instruction: Instruction, step: Step) -> None:
        instruction.writes = {"other"}

    def caches_here(self, step: Step) -> bool:
        return step.has("cache")

    def text(self, step: Step) -> str:
        kept = " and cache it here" * step.has("cache")
        return f"steal {food_phrase(step, 'a food')} from a rival{kept}"


class Give(Verb):
    word, moves = "give", ("give-food", "give-card")
    words = ("foods", "half", "back")
    options: ClassVar = {"card": "card", "drawn": "drawn"}
    is_cost = has_downside = True
    skip_text = "Give nothing"

    def configure(self, instruction: Instruction, step: Step) -> None:
        if step.names_food == step.has("card", "drawn"):
            raise NotationError("give needs a food, card or drawn")
        instruction.reads = {"drawn"} if step.has("drawn") else set()

    def text(self, step: Step) -> str:
        if step.has("half"):
            return "give half of them, rounded down, to any rivals"
        if step.has("back"):
            return f"give you {food_phrase(step, '')}"
        if step.has("drawn"):
            return "give one of them to a rival"
        return f"give a rival {food_phrase(step, 'a card from your hand')}"

    def text_before(self, step: Step, rest: Node) -> str:
        joint = ", and may then" if step.has("back") and step.has("must") else "; if you do,"
        return f"{self.text(step)}{joint} {text_of(rest)}"

    def question(self, step: Step, count: int) -> str:
        if step.has("back"):
            return f"Hand over {food_phrase(step, '')}."
        if step.has("drawn"):
            return "Give one of the new cards to a rival."
        return super().question(step, count)
