"""Names as people type them: any case, spacing or apostrophe. A near miss is never guessed."""

import difflib
import functools
import unicodedata
from collections.abc import Iterable, Mapping

from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS, PRESETS, read_table
from stockfinch.engine._errors import UnknownNameError
from stockfinch.engine._terms import FACES, FOODS, GOAL_SIDES, GOALS, HABITATS

_LONGEST_NAME = 80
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
        self._printed = {fold(word): word for word in self._words} | dict(aliases or {})

    def __call__(self, typed: object) -> str:
        if not isinstance(typed, str):
            raise UnknownNameError(f"expected the name of a {self._kind}, not {quote(typed)}")
        key = fold(typed[: 2 * _LONGEST_NAME])
        if key not in self._printed:
            raise UnknownNameError(self._explain(typed, key))
        return self._printed[key]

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
def _expansion_cards() -> dict[str, tuple[str, str]]:
    rows = read_table("expansions.csv")
    return {fold(row["name"]): (row["name"], row["expansion"]) for row in rows}


_SPLIT_FACE_WORDS = {
    spelling: FACES[-1]
    for worm in ("invertebrate", "worm")
    for wheat in ("seed", "wheat")
    for spelling in (f"{worm}/{wheat}", f"{wheat}/{worm}")
}

bird_name = Vocabulary("bird", BIRDS)
bonus_name = Vocabulary("bonus card", BONUS_CARDS)
card_name = Vocabulary("card", [*BIRDS, *BONUS_CARDS])
food_name = Vocabulary("food", FOODS, TABLE_WORDS)
face_name = Vocabulary("die face", FACES, TABLE_WORDS | _SPLIT_FACE_WORDS)
habitat_name = Vocabulary("habitat", HABITATS)
goal_name = Vocabulary("goal", GOALS)
goal_side_name = Vocabulary("goal side", GOAL_SIDES)
_card_or_preset = Vocabulary("card or preset", [*BIRDS, *BONUS_CARDS, *PRESETS])


def excluded_cards(names: Iterable[str]) -> list[str]:
    """The printed names of the given cards and of all cards in the given presets, once each."""
    is_several = isinstance(names, Iterable) and not isinstance(names, str)
    chosen = map(_card_or_preset, names if is_several else [names])
    return list(dict.fromkeys(card for name in chosen for card in PRESETS.get(name, (name,))))
