"""Gathers the core's events into sentences: what one seat did with one action or one bird.

A sentence is a list of clauses, which can be told as advice or in the past tense.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from stockfinch.engine._board import CoreEvent
from stockfinch.engine._phrases import counted, joined, tallied
from stockfinch.engine._terms import ALL_FACES, ALL_FOODS, HABITATS, UNKNOWN
from stockfinch.engine.cards._catalogue import bird_card
from stockfinch.engine.cards._tables import CARD_NAMES, CARD_NUMBERS, INSTRUCTIONS, STEP_NAMES
from stockfinch.engine.formats._layout import Perch
from stockfinch.engine.formats._tokens import tallied_names
from stockfinch.engine.powers.verbs._placing import Placing

_PAST = {
    "catch": "caught",
    "choose": "chose",
    "copy": "copied",
    "deal": "dealt",
    "draw": "drew",
    "give": "gave",
    "go": "went",
    "keep": "kept",
    "lay": "laid",
    "lay out": "laid out",
    "let": "let",
    "lose": "lost",
    "pay": "paid",
    "reset": "reset",
    "set": "set",
    "steal": "stole",
    "take": "took",
    "take back": "took back",
    "turn up": "turned up",
}
# Tasks that only carry on what another began.
_SEQUELS = (
    *("pay-eggs", "pay-food", "pay-cache", "discard-tucked", "roll-feeder"),
    *("deal-hand", "deal-bonus", "deal-discard", "deal-tuck", "deal-offer"),
)
# Events that are one verb with one object: the verb, and where the object is.
_FOOD_EVENTS = {
    "paid-food": ("pay", ""),
    "gained": ("gain", ""),
    "took-die": ("take", ""),
    "took-split-die": ("take", "from the split die"),
    "uncached": ("take back", ""),
    "lost-cache": ("lose", ""),
    "caught-food": ("catch", ""),
}
_CARD_EVENTS = {
    "drew-tray": ("draw", "from the tray"),
    "drew-discard": ("draw", "from the discards"),
    "offered-tray": ("lay out", "from the tray"),
    "tucked-tray": ("tuck", "from the tray"),
    "tucked-offer": ("tuck", ""),
    "turned-up": ("turn up", ""),
    "discarded-tucked": ("discard", "from under it"),
    "repeated": ("repeat", ""),
    "copied": ("copy", ""),
    "showed": ("show", ""),
    "picked": ("pick", ""),
}
_PLAIN_EVENTS = {
    "rerolled": ("reroll", "the feeder"),
    "reset": ("reset", "the feeder"),
    "cleared-tray": ("clear", "the tray"),
    "shared": ("share", "the power"),
}
# Of bonus cards: these say no more than what was kept and what was discarded.
_PLAIN_CHOICES = (["draw"], ["draw", "discard"])
_PILE_NOUNS = ("card", "bonus card")
_PLACE_ON_BIRD = re.compile("((?:from the deck )?(?:cached on|on|under|from)) (.+)")
# The events in which a bird leaves its slot, and its eggs and cache are lost.
DEPARTURES = ("covered", "replaced", "migrated")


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
class Sentence:
    seat: int  # from 0
    bird: str | None
    start: int
    end: int
    action: str | None = None  # the habitat, if this is a row's action
    clauses: list[Clause] = field(default_factory=list)

    @property
    def is_told(self) -> bool:
        return bool(self.action or self.clauses)

    @property
    def names_another(self) -> bool:
        """Whether "it" could be taken for a card or a player that has been named."""
        nouns = (thing.noun for clause in self.clauses for thing in clause.things)
        verbs = {clause.verb for clause in self.clauses}
        return any(noun in CARD_NUMBERS for noun in nouns) or bool(verbs & {"choose", "give"})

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
        place = _PLACE_ON_BIRD.fullmatch(where)
        if place and place[2] in CARD_NUMBERS and "the egg" not in nouns:
            birds_by_phrase.setdefault(f"{joined(parts)} {place[1]}", []).append(place[2])
        else:
            birds_by_phrase |= {p: [] for p in ([f"{joined(parts)} {where}"] if where else parts)}
    return joined(_with_birds(phrase, birds) for phrase, birds in birds_by_phrase.items())


def _with_birds(phrase: str, birds: list[str]) -> str:
    if len(birds) < 2:
        return " ".join((phrase, *birds))
    things, _, preposition = phrase.rpartition(" ")
    if things.endswith(("egg", "eggs")):
        return f"{things} each {preposition} {joined(birds)}"
    return f"{phrase} each of {joined(birds)}"


def _is_name(noun: str) -> bool:
    return noun in CARD_NUMBERS or noun.startswith("the ")


class Narrator:
    """Turns events into sentences. ``viewer`` is told only what it saw; None is told all."""

    def __init__(self, viewer: int | None, name_of: Callable[[int], str]) -> None:
        self.sentences: list[Sentence] = []
        self._viewer = viewer
        self._name_of = name_of

    def add(self, event: CoreEvent, move: int, before: Perch | None = None) -> None:
        """``move`` is the number of the move that led to it. ``before`` is a bird that leaves
        its slot, as it was."""
        sentence = self._sentence_for(event, move)
        sentence.end = move + 1
        if _is_next_lap(event, sentence):
            sentence.clauses[-2].things.append(Thing(ALL_FOODS[event.detail]))
        elif event.kind in DEPARTURES:
            self._add_departure(sentence, event, before)
        elif event.kind in _FOOD_EVENTS:
            verb, where = _FOOD_EVENTS[event.kind]
            sentence.add(verb, Thing(ALL_FOODS[event.detail], where))
        elif event.kind in _CARD_EVENTS:
            verb, where = _CARD_EVENTS[event.kind]
            sentence.add(verb, Thing(self._card(event), where))
        elif event.kind in _PLAIN_EVENTS:
            verb, thing = _PLAIN_EVENTS[event.kind]
            sentence.add(verb, Thing(thing))
        else:
            self._add_for_birds(sentence, event)
            self._add_for_cards(sentence, event)
            self._add_for_dice(sentence, event)
            self._add_for_seats(sentence, event)

    def _sentence_for(self, event: CoreEvent, move: int) -> Sentence:
        task, last = STEP_NAMES[event.step], self.sentences[-1] if self.sentences else None
        is_same = last and (last.seat, last.bird) == (event.seat, event.bird)
        is_new = event.kind in ("chose-action", "took-last") or (event.kind, task) == (
            "played",
            "action",
        )
        if is_new or not (is_same or (last and last.seat == event.seat and task in _SEQUELS)):
            bird = None if task in _SEQUELS else event.bird
            self.sentences.append(Sentence(event.seat, bird, move, move))
        return self.sentences[-1]

    def _card(self, event: CoreEvent, otherwise: str = "card") -> str:
        card = CARD_NAMES[event.card]
        is_seen = self._viewer is None or event.audience >> self._viewer & 1
        return card if is_seen and card != UNKNOWN else otherwise

    def _add_departure(self, sentence: Sentence, event: CoreEvent, before: Perch | None) -> None:
        amounts = {"egg": before.eggs, "cached food": before.cached} if before else {}
        losses = joined(counted(count, noun) for noun, count in amounts.items() if count)
        note = f" (losing {losses})" * bool(losses)
        if event.kind == "migrated":
            row = f"the {HABITATS[event.card]} of {self._name_of(event.detail)}"
            sentence.add("move", tail=f"it to {row}{note}")
        else:
            place = "on top of" if event.kind == "covered" else "in place of"
            sentence.clauses[-1].tail = f"{place} {self._card(event)}{note}"

    def _add_for_birds(self, sentence: Sentence, event: CoreEvent) -> None:
        """What goes onto birds and comes off them, and where the birds go."""
        is_here = event.target in (event.bird, sentence.bird)
        instruction = INSTRUCTIONS.get(event.step)
        # The place goes without saying only where the power allows no other.
        is_implied = is_here and not (
            instruction
            and isinstance(instruction.verb, Placing)
            and "here" not in instruction.birds.where
        )
        target = "it" if is_here and not sentence.names_another else event.target
        match event.kind:
            case "chose-action":
                sentence.action = HABITATS[event.detail]
            case "played":
                sentence.add("play", Thing(self._card(event), f"in the {HABITATS[event.detail]}"))
            case "lay-sideways":
                sentence.add("lay", tail="it sideways")
            case "moved":
                sentence.add("move", tail=f"it to the {HABITATS[event.detail]}")
            case "laid":
                sentence.add("lay", Thing("egg", f"on {target}"))
            case "paid-egg":
                egg = Thing("egg", f"from {event.target}")
                is_only = not event.detail and not any(
                    egg in c.things for c in sentence.clauses[-1:]
                )
                sentence.add("pay", Thing("the egg", f"on {event.target}") if is_only else egg)
            case "paid-cache":
                sentence.add("pay", Thing("seed", f"cached on {event.target}"))
            case "cached":
                where = "" if is_implied else f"on {event.target}"
                sentence.add("cache", Thing(ALL_FOODS[event.detail], where))
            case "stashed":
                sentence.add("cache", Thing(f"the {ALL_FOODS[event.detail]}"))
            case "tucked":
                under = "" if is_implied else f"under {event.target}"
                sentence.add("tuck", Thing(self._card(event), under))
            case "tucked-deck":
                under = "" if is_implied else f" under {event.target}"
                sentence.add("tuck", Thing("card", f"from the deck{under}"))

    def _add_for_cards(self, sentence: Sentence, event: CoreEvent) -> None:
        match event.kind:
            case "chose-deck" | "chose-offer":
                verb = "draw" if event.kind == "chose-deck" else "lay out"
                sentence.add(verb, _from_deck(_PILE_NOUNS[event.detail], event.detail))
            case "drew" | "offered-deck":
                noun = _PILE_NOUNS[event.detail]
                things = sentence.clauses[-1].things if sentence.clauses else []
                if STEP_NAMES[event.step] in _SEQUELS and _from_deck(noun, event.detail) in things:
                    things.remove(_from_deck(noun, event.detail))
                card = _from_deck(self._card(event, noun), event.detail)
                sentence.add("draw" if event.kind == "drew" else "lay out", card)
            case "discarded-card" if STEP_NAMES[event.step] == "thin-tray":
                sentence.add("discard", Thing(self._card(event), "from the tray"))
            case "discarded-card" if STEP_NAMES[event.step] == "score-bonus":
                sentence.clauses[-1].verb = "discard"
            case "discarded-card":
                sentence.add("discard", Thing(self._card(event, _PILE_NOUNS[event.detail])))
            case "kept" if event.detail and [c.verb for c in sentence.clauses] in _PLAIN_CHOICES:
                sentence.clauses[0] = Clause("keep", [Thing(self._card(event, "new bonus card"))])
            case "kept":
                sentence.add("keep", Thing(self._card(event, _PILE_NOUNS[event.detail])))
            case "set-aside":
                sentence.add("set", tail=f"{'it' if event.detail == 1 else 'them'} aside")
            case "took-last":
                sentence.add("take", Thing(self._card(event)), tail="as the last card")
            case "hunted":
                sentence.add("hunt")
            case "caught-card" | "missed" if event.card in CARD_NAMES:
                span = bird_card(self._card(event)).wingspan
                size = f"({span} cm)" if span else "(flightless)"
                verb = "miss" if event.kind == "missed" else "catch"
                sentence.add(verb, Thing(self._card(event)), tail=size)
            case "missed":
                sentence.add("catch", tail="nothing")

    def _add_for_dice(self, sentence: Sentence, event: CoreEvent) -> None:
        match event.kind:
            case "removed-die":
                sentence.add("remove", Thing(f"{ALL_FACES[event.detail]} die", "from the feeder"))
            case "rolled":
                sentence.add("roll", tail=tallied(tallied_names(event.detail, ALL_FACES)))
            case "filled-feeder":
                if [clause.verb for clause in sentence.clauses[-1:]] not in (["reroll"], ["reset"]):
                    sentence.add("refill", Thing("the feeder"))
                sentence.clauses[-1].tail = f"({tallied(tallied_names(event.detail, ALL_FACES))})"

    def _add_for_seats(self, sentence: Sentence, event: CoreEvent) -> None:
        match event.kind:
            case "chose-start" if event.detail == event.seat:
                sentence.add("go", tail="first")
            case "chose-start":
                sentence.add("let", tail=f"{self._name_of(event.detail)} start")
            case "chose-seat":
                sentence.add("choose", tail=self._name_of(event.detail))
            case "gave-food" | "gave-card":
                gift = ALL_FOODS[event.card] if event.kind == "gave-food" else self._card(event)
                sentence.add("give", Thing(gift), tail=f"to {self._name_of(event.detail)}")
            case "stole":
                victim = self._name_of(event.detail)
                sentence.add("steal", Thing(ALL_FOODS[event.card]), tail=f"from {victim}")


def _is_next_lap(event: CoreEvent, sentence: Sentence) -> bool:
    """A loop of paying and getting is told as one payment and one reward."""
    instruction = INSTRUCTIONS.get(event.step)
    is_looping = (
        event.kind == "paid-food" and instruction is not None and "laps" in instruction.registers
    )
    return is_looping and [clause.verb for clause in sentence.clauses[-2:-1]] == ["pay"]


def _from_deck(noun: str, pile: int) -> Thing:
    if not pile:
        return Thing(noun, "from the deck")
    return Thing(noun, "from the bonus deck" * (noun in CARD_NUMBERS))
