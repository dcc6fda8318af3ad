"""Reads the birds on one seat's mat, and what is on them."""

import functools
from collections.abc import Callable

from stockfinch.engine._terms import ALL_FOODS, ROW_SLOTS
from stockfinch.engine.cards._catalogue import Bird
from stockfinch.engine.cards._facts import traits_of
from stockfinch.engine.cards._names import names_in
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.formats._fields import Field, read_each
from stockfinch.engine.formats._layout import Layout, Perch, Place, whereabouts
from stockfinch.engine.formats._schema import MAX_CACHED, MAX_FOOD, PerchData
from stockfinch.engine.powers._power import instructions_of
from stockfinch.engine.powers._verb import Instruction

# Each card that a perch lists as tucked under it: the field, the card and the bird.
Under = list[tuple[Field, str, str]]

_EXPANSION_KEYS = ("sideways", "under", "copied_bonus")


def place_card(layout: Layout, field: Field, card: str, place: Place, seat: int = 0) -> None:
    if card in layout.places:
        field.refuse(f"{card} is in two places: it is also {whereabouts(layout, card)}")
    layout.places[card] = place, seat


def read_counts(field: Field, read: Callable[[str], str], most: int) -> dict[str, int]:
    """A table of names and numbers."""
    counts: dict[str, int] = {}

    def read_count(entry: tuple[str, Field]) -> None:
        typed, count = entry
        name = Field(typed, field.path, field.error).word(read)
        if name in counts:
            field.refuse(f"{name} is given twice")
        counts[name] = count.integer(0, most)

    read_each(read_count, field.entries())
    return counts


def needs_expansion(fields: dict[str, Field], keys: tuple[str, ...], ruleset: Ruleset) -> None:
    for key in keys if ruleset.is_base else ():
        if fields[key].value:
            fields[key].refuse("is only for games with an expansion")


def read_row(field: Field, habitat: str, layout: Layout, number: int, under: Under) -> list[Perch]:
    def read(item: Field) -> Perch:
        keys = (
            {"bird": item} if isinstance(item.value, str) else item.table(PerchData.__annotations__)
        )
        bird = layout.ruleset.birds[keys["bird"].word(names_in(layout.ruleset).bird)]
        perch = (
            _read_perch(keys, bird, layout.ruleset, under) if len(keys) > 1 else Perch(bird.name)
        )
        # A copier can come to any row by copying a bird that moves.
        if habitat not in bird.habitats and not _has_step(bird, "copy"):
            homes = " or ".join(bird.habitats)
            item.refuse(f"{bird.name} cannot live in the {habitat}, only in the {homes}")
        if perch.eggs > bird.egg_limit + most_over_limit(layout.ruleset):
            item.refuse(f"{bird.name} has {perch.eggs} eggs, over its limit of {bird.egg_limit}")
        place_card(layout, item, bird.name, Place.ON_MAT, number)
        return perch

    row = read_each(read, field.items(ROW_SLOTS))
    if sum(1 + perch.sideways for perch in row) > ROW_SLOTS:
        field.refuse(f"covers more than {ROW_SLOTS} slots, since a sideways bird covers two")
    return row


def _read_perch(keys: dict[str, Field], bird: Bird, ruleset: Ruleset, under: Under) -> Perch:
    names = names_in(ruleset)
    needs_expansion(keys, _EXPANSION_KEYS, ruleset)
    by_food = read_counts(keys["cached_food"], names.food, MAX_CACHED)
    perch = Perch(
        bird.name,
        keys["eggs"].integer(0, MAX_FOOD, default=0),
        keys["cached"].integer(0, MAX_CACHED, default=sum(by_food.values())),
        keys["tucked"].integer(0, len(ruleset.birds), default=len(keys["under"].items())),
        keys["sideways"].boolean(),
    )
    if perch.cached > MAX_CACHED:
        keys["cached_food"].refuse(f"adds up to more than {MAX_CACHED}")
    if perch.cached or by_food:
        perch.cached_food = _typed_cache(keys, by_food, perch.cached, bird, ruleset)
    if perch.sideways and not may_lie_sideways(bird):
        keys["sideways"].refuse(f"{bird.name} cannot lie sideways")
    if keys["copied_bonus"].given:
        if not _has_step(bird, "copy-bonus"):
            keys["copied_bonus"].refuse(f"{bird.name} copies no bonus card")
        perch.copied_bonus = keys["copied_bonus"].word(names.bonus)
    under += [(item, item.word(names.bird), bird.name) for item in keys["under"].items()]
    if len(keys["under"].items()) > perch.tucked:
        keys["under"].refuse("names more cards than are tucked under this bird")
    return perch


def may_lie_sideways(bird: Bird) -> bool:
    """By its own power, by a copied one, or by taking the place of a bird that does."""
    inherits = traits_of(bird) & {"covers", "replaces", "copies-white"}
    return _has_step(bird, "sideways") or bool(inherits)


def _typed_cache(
    keys: dict[str, Field], by_food: dict[str, int], total: int, bird: Bird, ruleset: Ruleset
) -> dict[str, int]:
    """A total alone will do where the bird caches only one food, or its kind cannot matter."""
    rest = total - sum(by_food.values())
    if rest < 0:
        keys["cached_food"].refuse(f"adds up to more than cached, which is {total}")
    caching = (each for each in _program(bird) if each.verb.caches_here(each.written))
    own_foods = {food for instruction in caching for food in instruction.foods}
    if rest and len(own_foods) == 1:
        by_food[min(own_foods)] = by_food.get(min(own_foods), 0) + rest
    elif rest and any(card.counts == "cached" for card in ruleset.bonus_cards.values()):
        keys["cached"].refuse(
            f"say which food is cached on {bird.name}, as cached_food = {{ seed = {total} }}: "
            "a bonus card of this game counts some kinds"
        )
    return {food: by_food[food] for food in ALL_FOODS if by_food.get(food)}


def _program(bird: Bird) -> tuple[Instruction, ...]:
    return instructions_of(bird.power) if bird.power else ()


def _has_step(bird: Bird, word: str) -> bool:
    return any(instruction.verb.word == word for instruction in _program(bird))


@functools.cache
def most_over_limit(ruleset: Ruleset) -> int:
    instructions = (
        instruction for bird in ruleset.birds.values() for instruction in _program(bird)
    )
    return max(instruction.limit for instruction in instructions if instruction.verb.word == "lay")
