"""The small grammar that all wording shares."""

from collections import Counter
from collections.abc import Iterable

_PLURALS = {
    "die": "dice",
    "fish": "fish",
    "food": "food",
    "fruit": "fruit",
    "nectar": "nectar",
    "cached-seed": "cached seeds",
}


def counted(count: int, noun: str) -> str:
    """``a seed``, ``an egg``, ``2 fish``, ``no birds``."""
    if count == 1:
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun.replace('cached-', 'cached ')}"
    return f"{count or 'no'} {plural(count, noun)}"


def numbered(count: int, noun: str) -> str:
    """``1 point``, ``0 points``."""
    return f"{count} {plural(count, noun)}"


def plural(count: int, noun: str) -> str:
    kind, space, last = noun.rpartition(" ")
    return noun if count == 1 or "/" in last else kind + space + _PLURALS.get(last, f"{last}s")


def joined(parts: Iterable[str], conjunction: str = "and") -> str:
    """``a, b and c``. Parts that are lists themselves get a comma before the last."""
    *most, last = list(parts) or [""]
    if not most:
        return last
    is_nested = any(f" {conjunction} " in part for part in (*most, last))
    return f"{', '.join(most)}{',' * is_nested} {conjunction} {last}"


def tallied(nouns: Iterable[str]) -> str:
    """``2 seeds and a fish``."""
    return joined(counted(count, noun) for noun, count in Counter(nouns).items())


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
