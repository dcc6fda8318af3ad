"""The sums of a measurement of the cards, and the file that keeps them."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from stockfinch.engine import InputError, Ruleset
from stockfinch.engine.internal import MAX_SEED, ROUNDS, Field, names_in, parse_document

VERSION = 1
UNITS_A_POINT = 10  # sums are whole numbers, so a resumed run gives the very same ones
MAX_POSITIONS = 10**7
MAX_HORIZON = 99

_FORMAT = "stockfinch card values"
_KEYS = ("format", "version", "rules", "net", "seed", "horizon", "positions", "blind", "cards")
_MOST_UNITS = 1000 * UNITS_A_POINT

PILES = ("bird", "bonus")
Sums = list[list[int]]  # by round: the samples, their sum, and the sum of their squares


def no_sums() -> Sums:
    return [[0, 0, 0] for _ in range(ROUNDS)]


@dataclass
class Tallies:
    ruleset: Ruleset
    net: int  # the checksum of its file
    seed: int
    horizon: int  # in turns of the seat that gets the card
    positions: int = 0  # done so far, taking the rounds in turn
    cards: dict[str, Sums] = field(default_factory=dict)  # over a blind draw
    blind: dict[str, Sums] = field(default_factory=dict)  # by pile: a blind draw over no card

    def add(self, gains: dict[str, float]) -> None:
        """The next position's gains, in points, by card and by pile."""
        for name, gain in gains.items():
            sums = (self.blind if name in PILES else self.cards).setdefault(name, no_sums())
            units = round(gain * UNITS_A_POINT)
            for power in range(3):
                sums[self.positions % ROUNDS][power] += units**power
        self.positions += 1

    def encode(self) -> bytes:
        values = (_FORMAT, VERSION, self.ruleset.settings, self.net, self.seed, self.horizon)
        sums = (dict(sorted(table.items())) for table in (self.blind, self.cards))
        document = dict(zip(_KEYS, (*values, self.positions, *sums), strict=True))
        text = json.dumps(document, separators=(",", ":")).replace(']],"', ']],\n"')
        return f"{text}\n".encode()


def decode(content: bytes, path: Path) -> Tallies:
    try:
        return _read(parse_document(content))
    except InputError as error:
        raise InputError(f"{path}: {str(error).splitlines()[0]}") from None


def _read(document: dict[str, object]) -> Tallies:
    if document.get("format") != _FORMAT:
        raise InputError("is not a file of card values")
    Field(document.get("version", 0), "version", InputError).version(VERSION)
    given = Field(document, "", InputError).table(_KEYS)
    rules = given["rules"].table(("expansions", "nectar", "mat"))
    ruleset = Ruleset.of(
        rules["expansions"].words(str),
        rules["nectar"].boolean(),
        rules["mat"].word(str) if rules["mat"].given else None,
    )
    card_name = names_in(ruleset).card
    return Tallies(
        ruleset,
        given["net"].integer(0, 2**32 - 1),
        given["seed"].integer(0, MAX_SEED),
        given["horizon"].integer(1, MAX_HORIZON),
        given["positions"].integer(0, MAX_POSITIONS),
        {card_name(name): _sums(sums) for name, sums in given["cards"].entries()},
        {pile: _sums(sums) for pile, sums in given["blind"].table(PILES).items() if sums.given},
    )


def _sums(given: Field) -> Sums:
    rounds = [each.items() for each in given.items()]
    if [len(each) for each in rounds] != [3] * ROUNDS:
        given.refuse(f"expected three sums for each of {ROUNDS} rounds")
    sums = []
    for samples, total, squares in rounds:
        count = samples.integer(0, MAX_POSITIONS)
        most = count * _MOST_UNITS
        sums.append([count, total.integer(-most, most), squares.integer(0, most * _MOST_UNITS)])
    return sums
