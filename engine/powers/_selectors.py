"""The words that say which birds a step or a goal means: for the core, and in English."""

from typing import NamedTuple

from stockfinch.engine._phrases import counted, joined
from stockfinch.engine._terms import FOODS, HABITATS
from stockfinch.engine.powers._notation import NotationError, Step

MOST_WINGSPAN = 999

# Each word's name in the core, and its English.
_PLACES = {
    "row": ("same-row", "in this row"),
    "column": ("same-column", "in this column"),
    "adjacent": ("adjacent", "next to this one"),
    "to-left": ("to-left", "to its left"),
    "with-eggs": ("with-eggs", "with eggs"),
    "with-no-eggs": ("with-no-eggs", "with no eggs"),
    "with-tucked": ("with-tucked", "with tucked cards"),
    "with-full-nest": ("with-full-nest", "with a full nest"),
}
_KINDS = {
    "predator": "is-predator",
    "brown": "is-brown",
    "white": "is-white",
    **{word: word for word in ("beak-left", "beak-right", "over-4-points", "up-to-3-points")},
    **{f"lives-{habitat}": f"lives-{habitat}" for habitat in HABITATS},
}

# The kinds of word, for a verb to list among those that it takes.
PRINT_WORDS = ("nest", "wingspan", "over-Ncm", "eats-FOOD", *_KINDS)
BIRD_WORDS = (*PRINT_WORDS, "habitat", "here", "other", *_PLACES)
HOST_WORDS = ("here", "other", "row", "column", "adjacent", "to-left")


class Selector(NamedTuple):
    traits: tuple[str, ...] = ()  # any one of them
    least_span: int = 0
    most_span: int = 0
    rows: tuple[str, ...] = HABITATS
    where: tuple[str, ...] = ()


def selector_of(step: Step) -> Selector:
    if not (step.modifiers or step.nest or step.habitat) and step.wingspan is None:
        return Selector()
    nests = [f"has-{nest}" for nest in step.nest.split("/")] if step.nest else []
    foods = [f"eats-{food}" for food in _eaten(step)]
    groups = [group for group in (nests, foods) if group]
    groups += [[trait] for word, trait in _KINDS.items() if step.has(word)]
    if len(groups) > 1:
        raise NotationError(f"{step.verb} can test only one kind of thing on a card's print")
    where = [word for word in ("here", "other") if step.has(word)]
    where += [name for word, (name, _) in _PLACES.items() if step.has(word)]
    if step.has("here") and (len(where) > 1 or step.habitat):
        raise NotationError("here cannot go with another word of place")
    over, under = _least_span(step), step.wingspan
    if not over + 1 < (MOST_WINGSPAN + 1 if under is None else under) <= MOST_WINGSPAN + 1:
        raise NotationError(f"the wingspans must be a range within 1 to {MOST_WINGSPAN} cm")
    return Selector(
        traits=tuple(groups[0]) if groups else (),
        least_span=over + 1 if over else 0,
        most_span=under - 1 if under else 0,
        rows=(step.habitat,) if step.habitat else HABITATS,
        where=tuple(where),
    )


def bird_phrase(step: Step, noun: str = "bird") -> str:
    """``bowl-nest bird in this row``. It says nothing of ``here`` and ``other``."""
    before = [f"{'- or '.join(step.nest.split('/'))}-nest"] if step.nest else []
    before += [step.habitat] if step.habitat else []
    after = [phrase for word, (_, phrase) in _PLACES.items() if step.has(word)]
    if step.has("row") and step.has("column"):
        after[:2] = ["in this row or column"]
    if step.has("row") and step.has("adjacent"):
        after[:2] = ["directly left or right of this one"]
    if step.has("predator"):
        noun = "predator"
    elif row := step.suffix("lives-"):
        after.insert(0, f"that can live in the {row}")
    elif foods := _eaten(step):
        after.insert(0, f"with {joined(foods, 'or')} in its cost")
    return " ".join([*before, noun, *filter(None, (_span_phrase(step), *after))])


def test_phrase(step: Step) -> str:
    """What a card that is turned up must be: ``spans under 75 cm``."""
    if row := step.suffix("lives-"):
        return f"can live in the {row}"
    if foods := _eaten(step):
        return f"has {joined((counted(1, food) for food in foods), 'or')} in its cost"
    if step.nest:
        return f"has a {joined(step.nest.split('/'), 'or')} nest"
    return f"spans {_span_phrase(step)}" if _span_phrase(step) else f"is a {bird_phrase(step)}"


def _eaten(step: Step) -> list[str]:
    foods = [] if (eaten := step.suffix("eats-")) is None else eaten.split("/")
    if not set(foods) <= set(FOODS):
        raise NotationError(f"eats-{eaten} names no food")
    return foods


def _least_span(step: Step) -> int:
    spans = (
        word[5:-2] for word in step.modifiers if word.startswith("over-") and word.endswith("cm")
    )
    return int(next(spans, 0))


def _span_phrase(step: Step) -> str:
    over = [f"over {_least_span(step)} cm"] if _least_span(step) else []
    return joined([*over, *([f"under {step.wingspan} cm"] if step.wingspan else [])])
