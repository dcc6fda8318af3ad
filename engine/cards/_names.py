"""The names of cards, foods and goals: in a ruleset, or in any, and in several languages."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from stockfinch.engine._errors import UnknownNameError
from stockfinch.engine._terms import (
    ALL_FACES,
    ALL_FOODS,
    CACHED_SEED,
    GOAL_SIDES,
    HABITATS,
    NECTAR,
    NESTS,
)
from stockfinch.engine._vocabulary import Vocabulary, fold, quote
from stockfinch.engine.cards._catalogue import (
    ALL_BONUS_CARDS,
    ALL_GOALS,
    BIRD_NAMES,
    bird_card,
    is_bonus_card,
)
from stockfinch.engine.cards._columns import read_table
from stockfinch.engine.cards._ruleset import BASE_GAME, Ruleset

# Each has a table in data/names. Some lack cards, which then go by their English names.
LANGUAGES = {
    "da": "Dansk",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ja": "日本語",
    "la": "Scientific names",
    "lt": "Lietuvių",
    "nl": "Nederlands",
    "pl": "Polski",
    "tr": "Türkçe",
    "uk": "Українська",
}
TABLE_WORDS = {
    "worm": "invertebrate",
    "wheat": "seed",
    "berry": "fruit",
    "cherry": "fruit",
    "mouse": "rodent",
}

_MOST_CANDIDATES = 8
_OTHER_PRINTINGS = {"Omnivore Specialist": "Omnivore Expert"}
_GOAL_WORDS = {
    "sets of eggs": "egg-sets",
    **{goal.text: name for name, goal in ALL_GOALS.items()},
    **{f"{row} {things}": f"{things}-in-{row}" for things in ("birds", "eggs") for row in HABITATS},
    **{f"eggs in {nest}": f"eggs-in-{nest}-nests" for nest in NESTS},
}

habitat_name = Vocabulary("habitat", HABITATS)
nest_name = Vocabulary("nest", NESTS)
goal_side_name = Vocabulary("goal side", GOAL_SIDES)


def translations(language: str) -> dict[str, str]:
    """Cards' names in one of ``LANGUAGES``, by their English ones."""
    return {row["card"]: row["name"] for row in read_table(f"names/{language}.csv")}


def cards_called(name: str) -> list[str]:
    """The cards of any set that have this whole name in one of ``LANGUAGES``."""
    return _cards_by_translation().get(fold(name), [])


class _InPlay(Vocabulary):
    """The words of a ruleset. One that only another ruleset has is refused as that."""

    def __init__(
        self,
        kind: str,
        words: Iterable[str],
        aliases: Mapping[str, str],
        others: Iterable[str],
        why_absent: Callable[[str], str],
    ) -> None:
        super().__init__(kind, words, aliases)
        self._others = Vocabulary(kind, others, aliases)
        self._why_absent = why_absent

    def _find_other(self, typed: str, key: str) -> str:
        if word := self._others._printed.get(key):
            raise UnknownNameError(self._why_absent(word))
        return super()._find_other(typed, key)


class _Cards(Vocabulary):
    """Cards also go by their names in other languages, and by whole words of their English ones."""

    def __init__(self, kind: str, words: Iterable[str], ruleset: Ruleset | None) -> None:
        super().__init__(kind, words, _OTHER_PRINTINGS)
        self._ruleset = ruleset

    def _find_other(self, typed: str, key: str) -> str:
        english = _cards_by_name().get(key)
        whole = [english] if english else _cards_by_translation().get(key, [])
        # One language's whole name may be a part of several English ones.
        meant = whole if english else [*dict.fromkeys(whole + _cards_by_part().get(key, []))]
        cards = [card for card in meant if card in self._words]
        if self._ruleset is None and not whole:  # a part that names one base card goes on doing so
            in_base = [c for c in cards if c in BASE_GAME.birds or c in BASE_GAME.bonus_cards]
            cards = in_base or cards
        if len(cards) == 1:
            return cards[0]
        if cards:
            shown = ", ".join(cards[:_MOST_CANDIDATES]) + ", ..." * (len(cards) > _MOST_CANDIDATES)
            raise UnknownNameError(f"{quote(typed)} could be any of {shown}")
        if whole or len(meant) == 1:
            raise UnknownNameError(self._why_absent(meant[0]))
        return super()._find_other(typed, key)

    def _why_absent(self, card: str) -> str:
        kind = "bonus card" if is_bonus_card(card) else "bird"
        if self._kind in ("bird", "bonus card") and kind != self._kind:
            return f"{card} is a {kind}, not a {self._kind}"
        card_set = (ALL_BONUS_CARDS[card] if is_bonus_card(card) else bird_card(card)).set
        if self._ruleset and card_set in self._ruleset.expansions:
            return f"{card} needs nectar, which is off in this game"
        return _from_expansion(card, card_set)


class Names:
    """Readers of each kind of name. With no ruleset, they take the names of every set."""

    def __init__(self, ruleset: Ruleset | None) -> None:
        birds = [*ruleset.birds] if ruleset else BIRD_NAMES
        bonus_cards = [*(ruleset.bonus_cards if ruleset else ALL_BONUS_CARDS)]
        foods = ruleset.foods if ruleset else ALL_FOODS
        self._presets = ruleset.presets if ruleset else {}
        self.bird = _Cards("bird", birds, ruleset)
        self.bonus = _Cards("bonus card", bonus_cards, ruleset)
        self.card = _Cards("card", [*birds, *bonus_cards], ruleset)
        self.food = _InPlay("food", foods, TABLE_WORDS, ALL_FOODS, _needs_nectar)
        self.payable = _InPlay("food", (*foods, CACHED_SEED), TABLE_WORDS, ALL_FOODS, _needs_nectar)
        faces = ruleset.faces if ruleset else ALL_FACES
        others = (*ALL_FACES, NECTAR) if NECTAR in foods else ALL_FACES
        self.face = _InPlay("die face", faces, _face_words(), others, _face_of_other_dice)
        goals = ruleset.goals if ruleset else ALL_GOALS
        self.goal = _InPlay("goal", goals, _GOAL_WORDS, ALL_GOALS, _goal_from_expansion)
        self._excludable = _Cards("card or preset", [*birds, *bonus_cards, *self._presets], ruleset)

    def excluded(self, names: str | Iterable[str]) -> list[str]:
        """The printed names of the given cards and of all cards in the given presets, once each."""
        is_several = isinstance(names, Iterable) and not isinstance(names, str)
        chosen = map(self._excludable_name, names if is_several else [names])
        cards = (card for name in chosen for card in self._presets.get(name, (name,)))
        return list(dict.fromkeys(cards))

    def _excludable_name(self, typed: object) -> str:
        if (
            isinstance(typed, str)
            and fold(typed) == "basebirds"
            and "base-birds" not in self._presets
        ):
            raise UnknownNameError("base-birds would leave no birds; add an expansion")
        return self._excludable(typed)


@functools.cache
def names_in(ruleset: Ruleset | None) -> Names:
    return Names(ruleset)


def _from_expansion(name: str, expansion: str) -> str:
    return f"{name} is from the {expansion.title()} expansion; add {expansion} to the expansions"


def _goal_from_expansion(goal: str) -> str:
    return _from_expansion(goal, ALL_GOALS[goal].set)


def _needs_nectar(name: str) -> str:
    return f"{name} is only in games with nectar; add oceania to the expansions, with nectar on"


def _face_of_other_dice(face: str) -> str:
    if face == NECTAR:
        return "two faces show nectar; say which: seed/nectar or fruit/nectar"
    if NECTAR in face:
        return _needs_nectar(face)
    return f"the dice of a nectar game have no {face} face, but {face}/nectar"


@functools.cache
def _face_words() -> dict[str, str]:
    """A split face may name its foods in either order, and by the table's words."""
    words = {food: [food] for food in ALL_FOODS}
    for word, food in TABLE_WORDS.items():
        words[food].append(word)
    return {
        "/".join(spelling): face
        for face in ALL_FACES
        for foods in itertools.permutations(face.split("/"))
        for spelling in itertools.product(*(words[food] for food in foods))
    }


@functools.cache
def _cards_by_name() -> dict[str, str]:
    return {fold(card): card for card in (*BIRD_NAMES, *ALL_BONUS_CARDS)}


@functools.cache
def _cards_by_translation() -> dict[str, list[str]]:
    cards: dict[str, dict[str, None]] = defaultdict(dict)
    for language in LANGUAGES:
        for card, name in translations(language).items():
            cards[fold(name)][card] = None
    return {name: [*found] for name, found in cards.items()}


@functools.cache
def _cards_by_part() -> dict[str, list[str]]:
    """The cards whose names hold each run of whole words, such as ``blue heron``."""
    cards: dict[str, dict[str, None]] = defaultdict(dict)
    for card in (*BIRD_NAMES, *ALL_BONUS_CARDS):
        words = card.replace("-", " ").split()
        for start, end in itertools.combinations(range(len(words) + 1), 2):
            cards[fold("".join(words[start:end]))][card] = None
    return {part: [*found] for part, found in cards.items()}
