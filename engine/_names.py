"""Names as people type them: any case, spacing or apostrophe. A misspelling is never guessed."""

import difflib
import functools
import itertools
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping

from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS, PRESETS, read_table
from stockfinch.engine._errors import UnknownNameError
from stockfinch.engine._terms import FACES, FOODS, GOAL_SIDES, GOALS, HABITATS, NESTS

_LONGEST_NAME = 80
_MOST_CANDIDATES = 8
TABLE_WORDS = {
    "worm": "invertebrate",
    "wheat": "seed",
    "berry": "fruit",
    "cherry": "fruit",
    "mouse": "rodent",
}
_IGNORED = str.maketrans("", "", "-_'`\u2018\u2019\u02bc\u00b4\u2010\u2011\u2013\u2014\u200b\ufeff")


def quote(text: object) -> str:
    """Show a piece of input in a message: on one line, and short."""
    try:
        shown = repr(text)
    except (ValueError, RecursionError):  # too many digits, or nested too deeply
        return "a value too large to show"
    return shown if len(shown) <= _LONGEST_NAME else shown[:_LONGEST_NAME] + "..."


def slug(name: str) -> str:
    """The form of a card's name that move tokens use."""
    return name.lower().replace("'", "").replace(" ", "-")


def fold(text: str) -> str:
    """Reduce a name to what all its spellings share."""
    return _fold(text) if len(text) <= 2 * _LONGEST_NAME else text


@functools.lru_cache(maxsize=2048)
def _fold(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text.translate(_IGNORED)).casefold()
    return "".join(plain.split()).replace("grey", "gray")


class Vocabulary:
    """Finds the printed form of a typed word among the words of one kind."""

    def __init__(
        self, kind: str, words: Iterable[str], aliases: Mapping[str, str] | None = None
    ) -> None:
        self._kind = kind
        self._words = tuple(words)
        spellings = {word: word for word in self._words} | dict(aliases or {})
        self._printed = {fold(spelling): word for spelling, word in spellings.items()}

    def __call__(self, typed: object) -> str:
        if not isinstance(typed, str):
            raise UnknownNameError(f"expected the name of a {self._kind}, not {quote(typed)}")
        key = fold(typed[: 2 * _LONGEST_NAME])
        if key in self._printed:
            return self._printed[key]
        cards = [card for card in _cards_by_part().get(key, ()) if fold(card) in self._printed]
        if len(cards) == 1 and key not in _expansion_cards():
            return cards[0]
        if cards and key not in _expansion_cards():
            shown = ", ".join(cards[:_MOST_CANDIDATES]) + ", ..." * (len(cards) > _MOST_CANDIDATES)
            raise UnknownNameError(f"{quote(typed)} could be any of {shown}")
        raise UnknownNameError(self._explain(typed, key))

    def _explain(self, typed: str, key: str) -> str:
        if key in _expansion_cards():
            name, expansion = _expansion_cards()[key]
            return f"{name} is from the {expansion} expansion; Stockfinch plays the base game only"
        for kind, names in (("bird", BIRDS), ("bonus card", BONUS_CARDS)):
            for name in names:
                if fold(name) == key:
                    return f"{name} is a {kind}, not a {self._kind}"
        message = f"unknown {self._kind} {quote(typed)}"
        close = difflib.get_close_matches(key, self._printed, n=1, cutoff=0.7)
        close = close or [word for word in self._printed if len(key) > 2 and key in word][:3]
        if close:
            return f"{message}; did you mean {' or '.join(self._printed[word] for word in close)}?"
        if len(self._words) <= len(GOALS):
            return f"{message}; expected one of {', '.join(self._words)}"
        return message


@functools.cache
def _cards_by_part() -> dict[str, list[str]]:
    """The cards whose names hold each run of whole words, such as ``blue heron``."""
    cards = defaultdict(list)
    for card in (*BIRDS, *BONUS_CARDS):
        words = card.replace("-", " ").split()
        for start, end in itertools.combinations(range(len(words) + 1), 2):
            cards[fold("".join(words[start:end]))].append(card)
    return dict(cards)


@functools.cache
def _expansion_cards() -> dict[str, tuple[str, str]]:
    rows = read_table("expansions.csv")
    return {fold(row["name"]): (row["name"], row["expansion"]) for row in rows}


_SPLIT_FACE_WORDS = {
    spelling: FACES[-1]
    for worm in ("invertebrate", "worm")
    for wheat in ("seed", "wheat")
    for spelling in (f"{worm}/{wheat}", f"{wheat}/{worm}")
}
_OTHER_PRINTINGS = {"Omnivore Specialist": "Omnivore Expert"}
_GOAL_WORDS = {
    "sets of eggs": "egg-sets",
    "birds in all rows": "total-birds",
    **{
        spelling: f"{things}-in-{row}"
        for things in ("birds", "eggs")
        for row in HABITATS
        for spelling in (f"{things} in the {row}", f"{row} {things}")
    },
    **{f"eggs in {nest}": f"eggs-in-{nest}-nests" for nest in NESTS},
    **{f"{nest} nests with eggs": f"{nest}-birds-with-eggs" for nest in NESTS},
}

bird_name = Vocabulary("bird", BIRDS)
bonus_name = Vocabulary("bonus card", BONUS_CARDS, _OTHER_PRINTINGS)
card_name = Vocabulary("card", [*BIRDS, *BONUS_CARDS], _OTHER_PRINTINGS)
food_name = Vocabulary("food", FOODS, TABLE_WORDS)
face_name = Vocabulary("die face", FACES, TABLE_WORDS | _SPLIT_FACE_WORDS)
habitat_name = Vocabulary("habitat", HABITATS)
goal_name = Vocabulary("goal", GOALS, _GOAL_WORDS)
goal_side_name = Vocabulary("goal side", GOAL_SIDES)
_card_or_preset = Vocabulary("card or preset", [*BIRDS, *BONUS_CARDS, *PRESETS], _OTHER_PRINTINGS)


def excluded_cards(names: Iterable[str]) -> list[str]:
    """The printed names of the given cards and of all cards in the given presets, once each."""
    is_several = isinstance(names, Iterable) and not isinstance(names, str)
    chosen = map(_card_or_preset, names if is_several else [names])
    return list(dict.fromkeys(card for name in chosen for card in PRESETS.get(name, (name,))))
