"""Words as people type them: any case, spacing, accent or apostrophe. None is ever guessed."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Mapping

from stockfinch.engine._errors import UnknownNameError
from stockfinch.engine._phrases import counted

LONGEST_NAME = 80

_MOST_LISTED = 16
_IGNORED = str.maketrans("", "", "-_'`\u2018\u2019\u02bc\u00b4\u2010\u2011\u2013\u2014\u200b\ufeff")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not take apart, as a keyboard without them spells them.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "\u0131": "i"})


def quote(text: object) -> str:
    """Show a piece of input in a message: on one line, and short."""
    try:
        shown = repr(text)
    except (ValueError, RecursionError):  # too many digits, or nested too deeply
        return "a value too large to show"
    return shown if len(shown) <= LONGEST_NAME else shown[:LONGEST_NAME] + "..."


def without_accents(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def slug(name: str) -> str:
    """The form of a card's name that move tokens use."""
    return without_accents(name).lower().replace("'", "").replace(" ", "-")


def fold(text: str) -> str:
    """Reduce a name to what all its spellings share."""
    return _fold(text) if len(text) <= 2 * LONGEST_NAME else text


@functools.lru_cache(maxsize=2048)
def _fold(text: str) -> str:
    plain = without_accents(text.translate(_IGNORED)).casefold().translate(_PLAIN_LETTERS)
    return "".join(plain.split()).replace("grey", "gray")


class Vocabulary:
    """Finds the printed form of a typed word among the words of one kind."""

    def __init__(
        self, kind: str, words: Iterable[str], aliases: Mapping[str, str] | None = None
    ) -> None:
        self._kind = kind
        self._words = tuple(words)
        self._aliases = aliases or {}

    def __call__(self, typed: object) -> str:
        if not isinstance(typed, str):
            raise UnknownNameError(
                f"expected the name of {counted(1, self._kind)}, not {quote(typed)}"
            )
        key = fold(typed[: 2 * LONGEST_NAME])
        return self._printed.get(key) or self._find_other(typed, key)

    @functools.cached_property
    def _printed(self) -> dict[str, str]:
        spellings = {word: word for word in self._words}
        spellings |= {alias: word for alias, word in self._aliases.items() if word in spellings}
        return {fold(spelling): word for spelling, word in spellings.items()}

    def _find_other(self, typed: str, key: str) -> str:
        """For a word that is no spelling of any. Raises, unless a subclass knows it."""
        import difflib

        message = f"unknown {self._kind} {quote(typed)}"
        close = difflib.get_close_matches(key, self._printed, n=1, cutoff=0.7)
        close = close or [word for word in self._printed if len(key) > 2 and key in word][:3]
        if close:
            message += f"; did you mean {' or '.join(self._printed[word] for word in close)}?"
        elif len(self._words) <= _MOST_LISTED:
            message += f"; expected one of {', '.join(self._words)}"
        raise UnknownNameError(message)
