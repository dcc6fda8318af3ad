"""Gathers moves into deeds: what one seat did with one action or one bird.

A deed is a list of clauses, which can be told as advice or in the past tense.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from stockfinch.engine._board import Board
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._layout import IN_HAND, Place, TaskLayout
from stockfinch.engine._packing import unpack
from stockfinch.engine._phrases import counted, joined, tallied
from stockfinch.engine._terms import FOODS, UNKNOWN
from stockfinch.engine._tokens import Move

_PAST = {
    "catch": "caught",
    "draw": "drew",
    "go": "went",
    "keep": "kept",
    "lay": "laid",
    "lay out": "laid out",
    "let": "let",
    "pay": "paid",
    "take": "took",
}
_PAYMENTS = ("pay-eggs", "pay-food")


class Played(NamedTuple):
    """A move, with the boards on both sides of it."""

    number: int  # its index in the game's moves
    before: Board
    task: TaskLayout
    move: Move
    after: Board


class Thing(NamedTuple):
    """The object of a clause: a name or a noun to be counted, and where it is."""

    noun: str
    where: str = ""


@dataclass
class Clause:
    verb: str
    things: list[Thing] = field(default_factory=list)
    tail: str = ""

    def told(self, *, past: bool) -> str:
        verb = _PAST.get(self.verb, f"{self.verb.removesuffix('e')}ed") if past else self.verb
        return " ".join(filter(None, (verb, things_text(self.things), self.tail)))


@dataclass
class Deed:
    seat: int  # from 0
    bird: str | None
    start: int
    end: int
    action: str | None = None  # the habitat, if this is a row's action
    clauses: list[Clause] = field(default_factory=list)

    @property
    def is_told(self) -> bool:
        return bool(self.action or self.clauses)

    def add(self, verb: str, *things: Thing, tail: str = "") -> None:
        """Add a clause, or more things to the last one."""
        last = self.clauses[-1] if self.clauses else None
        if last and things and (last.verb, last.tail) == (verb, tail):
            last.things += things
        else:
            self.clauses.append(Clause(verb, list(things), tail))

    def told(self, *, past: bool) -> str:
        if [clause.verb for clause in self.clauses] == ["play", "pay"]:
            play, pay = self.clauses
            return f"{play.told(past=past)}, paying {things_text(pay.things)}"
        return joined(clause.told(past=past) for clause in self.clauses)


def things_text(things: list[Thing]) -> str:
    """``2 eggs on Mallard and an egg each on Brant and Osprey``; ``Brant from the tray``."""
    birds_by_phrase: dict[str, list[str]] = {}  # only a phrase such as "an egg on" has birds
    for where in dict.fromkeys(thing.where for thing in things):
        nouns = Counter(thing.noun for thing in things if thing.where == where)
        parts = [noun if _is_name(noun) else counted(n, noun) for noun, n in nouns.items()]
        bird = where.partition(" ")[2]
        if bird in BIRDS and "egg" in nouns:
            birds_by_phrase.setdefault(f"{parts[0]} {where.split()[0]}", []).append(bird)
        else:
            birds_by_phrase |= {p: [] for p in ([f"{joined(parts)} {where}"] if where else parts)}
    return joined(_with_birds(phrase, birds) for phrase, birds in birds_by_phrase.items())


def _with_birds(phrase: str, birds: list[str]) -> str:
    if not birds:
        return phrase
    eggs, _, preposition = phrase.rpartition(" ")
    return f"{eggs}{' each' * (len(birds) > 1)} {preposition} {joined(birds)}"


def _is_name(noun: str) -> bool:
    return noun in BIRDS or noun in BONUS_CARDS or noun.startswith("the ")


class Chronicler:
    """Turns moves into deeds. ``sees`` says whether a seat's secrets may be told."""

    def __init__(self, sees: Callable[[int], bool], name_of: Callable[[int], str]) -> None:
        self.deeds: list[Deed] = []
        self._sees = sees
        self._name_of = name_of
        self._last_token = ""
        self._unpaid: Board | None = None  # as it was before the bird now being paid for

    def add(self, played: Played) -> None:
        if played.move.kind == "skip":
            return
        deed = self._deed_for(played)
        if played.move.kind == "play" or played.task.name in _PAYMENTS:
            self._add_play(deed, played)
        elif played.before.is_chance:
            self._add_outcome(deed, played)
        else:
            self._add_choice(deed, played)
        deed.end, self._last_token = played.number + 1, played.move.token

    def _deed_for(self, played: Played) -> Deed:
        task, last = played.task, self.deeds[-1] if self.deeds else None
        bird = None if task.name in _PAYMENTS else task.bird
        goes_on = last and (
            played.before.is_chance
            or task.name in _PAYMENTS
            or ((last.seat, last.bird) == (task.seat, bird) and task.name != "action")
        )
        if not goes_on:
            self.deeds.append(Deed(task.seat, bird, played.number, played.number))
        return self.deeds[-1]

    def _add_play(self, deed: Deed, played: Played) -> None:
        # A price that leaves no choice has no move of its own, so the boards are compared.
        if played.move.kind == "play":
            deed.add("play", Thing(str(played.move.card), f"in the {played.move.habitat}"))
        if played.move.kind == "play" or self._unpaid is None:
            self._unpaid = played.before
        deed.clauses = [clause for clause in deed.clauses if clause.verb != "pay"]
        if price := _spent(self._unpaid, played.after, deed.seat):
            deed.add("pay", *price)

    def _add_choice(self, deed: Deed, played: Played) -> None:
        move, task = played.move, played.task
        card, foods = str(move.card), [Thing(food) for food in move.foods]
        match move.kind:
            case "action":
                deed.action = move.habitat
            case "pay" | "pay-egg":
                deed.add("pay", *_spent(played.before, played.after, deed.seat))
            case "cache" if task.name == "stash":
                deed.add("cache", Thing(f"the {move.foods[0]}"))
            case "gain" | "cache":
                deed.add(move.kind, *foods)
            case "die":
                is_choice = (
                    move.faces != move.foods and move.foods[0] in unpack(played.before).feeder
                )
                deed.add("take", Thing(move.foods[0], "from the split die" * is_choice))
            case "reroll":
                deed.add("reroll", Thing("the feeder"))
            case "egg":
                deed.add("lay", Thing("egg", "on it" if card == deed.bird else f"on {card}"))
            case "draw":
                thing = (
                    Thing(card, "from the tray") if move.card else Thing("card", "from the deck")
                )
                deed.add("lay out" if task.name == "offer" else "draw", thing)
            case "tuck" if move.card is None:
                deed.add("tuck", Thing("card", "from the deck"))
            case "tuck":
                deed.add("tuck", Thing(self._secret(card, deed.seat, "card")))
            case "discard" if task.name == "keep-bonus":
                self._add_bonus_choice(deed, played)
            case "discard" | "repeat" | "pick":
                deed.add(move.kind, Thing("card" if card == UNKNOWN else card))
                self._add_leftover(played)
            case "move":
                deed.add("move", tail=f"it to the {move.habitat}")
            case "start" if move.seat == deed.seat + 1:
                deed.add("go", tail="first")
            case "start":
                deed.add("let", tail=f"{self._name_of(int(move.seat or 1) - 1)} start")
            case "use":
                self._add_use(deed)

    def _add_use(self, deed: Deed) -> None:
        power = BIRDS[str(deed.bird)].power
        if power and power.is_predator:
            deed.add("hunt")
        elif power and power.gate:
            deed.add("share", Thing("the power"))
        elif power and power.effect and power.effect.verb == "bonus":
            deed.add("draw", *[Thing("bonus card")] * power.effect.count)

    def _add_bonus_choice(self, deed: Deed, played: Played) -> None:
        drawn = unpack(played.before).cards(Place.HAND_DRAWN, seat=deed.seat)
        kept = next((card for card in drawn if card != played.move.card), UNKNOWN)
        deed.clauses.clear()
        deed.add("keep", Thing(self._secret(kept, deed.seat, "new bonus card")))
        gone = str(played.move.card)
        deed.add("discard", Thing("the other" if gone == UNKNOWN else gone))

    def _add_leftover(self, played: Played) -> None:
        """The last pick of a draft also hands the card that is left to the bird's owner."""
        if played.task.name == "draft" and played.task.count == 1:
            before, owner = unpack(played.before), played.before.turn
            left = set(before.cards(Place.ON_OFFER)) - {played.move.card}
            for card in left & set(unpack(played.after).cards(*IN_HAND)):
                self.deeds.append(Deed(owner, played.task.bird, played.number, played.number + 1))
                self.deeds[-1].add("take", Thing(card), tail="as the last card")

    def _add_outcome(self, deed: Deed, played: Played) -> None:
        task, move = played.task, played.move
        last = deed.clauses[-1] if deed.clauses else None
        match task.name:
            case "roll-feeder":
                if last is None or last.verb != "reroll":
                    deed.add("refill", Thing("the feeder"))
                deed.clauses[-1].tail = f"({tallied(move.faces)})"
            case "roll-hunt" | "deal-hunt":
                self._add_hunt(deed, played)
            case "deal-hand" | "deal-offer":
                is_open = task.name == "deal-offer"
                card = str(move.card) if is_open else self._secret(move.card, task.seat, "card")
                if last and self._last_token == "draw:deck":
                    last.things.pop()
                deed.add("lay out" if is_open else "draw", Thing(card, "from the deck"))
            case "deal-bonus" if task.bird is None:
                deed.clauses.clear()
                deed.add("draw", Thing(self._secret(move.card, task.seat, "bonus card")))

    def _add_hunt(self, deed: Deed, played: Played) -> None:
        is_caught = _stores(played.after, deed.seat) > _stores(played.before, deed.seat)
        power = BIRDS[str(played.task.bird)].power
        if card := played.move.card:
            size = f"({BIRDS[card].wingspan} cm)"
            deed.add("catch" if is_caught else "miss", Thing(card), tail=size)
        elif is_caught and power and power.effect:
            deed.add("catch", Thing(power.effect.foods[0]))
        else:
            deed.add("catch", tail="nothing")

    def _secret(self, card: str | None, seat: int, otherwise: str) -> str:
        return card if card and card != UNKNOWN and self._sees(seat) else otherwise


def _stores(board: Board, seat: int) -> int:
    *_, cached, tucked = board.points(seat)
    return cached + tucked


def _spent(before: Board, after: Board, seat: int) -> list[Thing]:
    """The eggs and food that a seat has lost."""
    had, has = unpack(before).seats[seat], unpack(after).seats[seat]
    eggs_left = {perch.bird: perch.eggs for perch in has.perches}
    things = []
    for perch in had.perches:
        lost = perch.eggs - eggs_left[perch.bird]
        is_only = perch.eggs == 1
        egg = (
            Thing("the egg", f"on {perch.bird}") if is_only else Thing("egg", f"from {perch.bird}")
        )
        things += [egg] * lost
    for food, old, new in zip(FOODS, had.food, has.food, strict=True):
        things += [Thing(food)] * (old - new)
    return things
