"""Reads a typed line as picks from a numbered list: numbers, or the first letters of names."""

import re
from collections.abc import Callable, Mapping, Sequence

from stockfinch.engine import InputError
from stockfinch.engine.internal import TABLE_WORDS, cards_called, fold, joined, quote

_LONGEST_NAME_WORDS = 8


def read_picks(
    line: str, labels: Mapping[int, str], shortcut: Callable[[str], int | None] = lambda _: None
) -> list[int]:
    """The numbers that a line names, in order, as in ``1 1 2``, ``112`` or ``dove dove mallard``.

    ``shortcut`` may give a word its number outright.
    """
    picks: list[int] = []
    keywords = {number: _words(label) for number, label in labels.items()}
    for part in line.split(","):
        typed = _in_english(part.split(), keywords)
        while typed:
            if typed[0].isascii() and typed[0].isdigit():
                picks += _numbers(typed.pop(0), labels)
                continue
            length, matches = _longest_match(typed, keywords)
            if length <= 1 and (number := shortcut(typed[0].lower())) is not None:
                length, matches = 1, [number]
            if len(matches) != 1:
                raise InputError(_explain(" ".join(typed[: length or 1]), matches))
            picks += matches
            del typed[:length]
    return picks


def is_named(name: str, line: str) -> bool:
    """Whether a line starts with enough of a name."""
    keywords = {1: _words(name)}
    typed = _in_english(line.removeprefix("play ").split(), keywords)
    return bool(_longest_match(typed, keywords)[1])


def fitting(line: str, labels: Mapping[int, str]) -> list[int]:
    """The numbers of all the labels that a whole line fits."""
    keywords = {number: _words(label) for number, label in labels.items()}
    return _matches(_in_english(line.replace(",", " ").split(), keywords), keywords)


def _in_english(typed: Sequence[str], keywords: Mapping[int, list[str]]) -> list[str]:
    """Put the English name for each scientific or translated name of a card on offer."""
    english: list[str] = []
    start = 0
    while start < len(typed):
        length, card = _translated(typed[start : start + _LONGEST_NAME_WORDS], keywords)
        english += card.split() if card else [typed[start]]
        start += length
    return english


def _translated(typed: Sequence[str], keywords: Mapping[int, list[str]]) -> tuple[int, str | None]:
    """How many words at the start name a card, and which. Words that fit as they are stay."""
    for length in range(len(typed), 0, -1):
        name = " ".join(typed[:length])
        if name.isdigit() or _matches(typed[:length], keywords):
            break
        cards = [card for card in cards_called(name) if _matches([card], keywords)]
        if len(cards) > 1:
            raise InputError(f"{quote(name)} could be {joined(cards, 'or')}.")
        if cards:
            return length, cards[0]
    return 1, None


def _numbers(digits: str, labels: Mapping[int, str]) -> list[int]:
    numbers = [int(digits)] if max(labels) > 9 else [int(digit) for digit in digits]
    if not labels.keys() >= set(numbers):
        raise InputError(f"Pick from {min(labels)} to {max(labels)}, not {quote(digits)}.")
    return numbers


def _words(text: str) -> list[str]:
    folded = (fold(word) for word in re.split(r"[\s:,-]+", text))
    return [TABLE_WORDS.get(word, word) for word in folded if word]


def _longest_match(
    typed: Sequence[str], keywords: Mapping[int, list[str]]
) -> tuple[int, list[int]]:
    """How many words at the start of ``typed`` fit some label, and the labels that they fit."""
    for length in range(min(len(typed), _LONGEST_NAME_WORDS), 0, -1):
        if matches := _matches(typed[:length], keywords):
            return length, matches
    return 0, []


def _matches(typed: Sequence[str], keywords: Mapping[int, list[str]]) -> list[int]:
    """Whole words come before the starts of words."""
    wanted = _words(" ".join(typed))
    for fits in (str.__eq__, str.startswith) if wanted else ():
        if matches := [n for n, label in keywords.items() if _in_order(wanted, label, fits)]:
            return matches
    return []


def _in_order(wanted: list[str], label: list[str], fits: Callable[[str, str], bool]) -> bool:
    remaining = iter(label)
    return all(any(fits(word, start) for word in remaining) for start in wanted)


def _explain(typed: str, matches: list[int]) -> str:
    if matches:
        return f"{quote(typed)} could be {joined(map(str, matches), 'or')}. Type the number."
    return f"{quote(typed)} is not a choice here. Type a number, or help."
