"""``stockfinch cards``: what birds and bonus cards are worth, and the run that measures it."""

import argparse
import json
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.table import Table
from rich.text import Text
from tqdm import tqdm

from stockfinch.cli._arguments import add_rules, checked, rules_text, ruleset_of, whole_number
from stockfinch.cli._screen import Screen
from stockfinch.cli.play._cards import Cards
from stockfinch.coach.cards import (
    MAX_POSITIONS,
    ORDERS,
    POSITIONS,
    CardValue,
    CardValues,
    Worth,
    card_values,
    measure_cards,
    order_name,
)
from stockfinch.engine import InputError, Ruleset
from stockfinch.engine.internal import ROUNDS, capitalized

_MAX_JOBS = 256
_LEAST_POSITIONS = 200  # with fewer, most cards lack the samples for an interval
_WIDTH_FOR_ROUNDS = 80
_HEADINGS = dict(
    zip(
        (order for order in ORDERS if order != "name"),
        ("Overall", *(f"Round {round + 1}" for round in range(ROUNDS))),
        strict=True,
    )
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="*", metavar="NAME", help="a card, in any language, or a part of a name"
    )
    parser.add_argument(
        "--sort",
        type=checked(order_name),
        default="value",
        metavar="ORDER",
        help=f"one of {', '.join(ORDERS)} (default: %(default)s)",
    )
    parser.add_argument(
        "--top", type=whole_number(1, 9999), metavar="N", help="only the first N of each kind"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_rules(parser)
    parser.add_argument(
        "--file", type=Path, help="the figures to show or to make, in place of the usual ones"
    )
    making = parser.add_argument_group("making the figures")
    making.add_argument(
        "--measure", action="store_true", help="measure the cards; the same command resumes"
    )
    making.add_argument(
        "--positions",
        type=whole_number(_LEAST_POSITIONS, MAX_POSITIONS),
        metavar="N",
        help=f"in all; four times as many halve the intervals (default: {POSITIONS})",
    )
    making.add_argument(
        "--jobs", type=whole_number(1, _MAX_JOBS), metavar="N", help="default: one a core"
    )
    making.add_argument("--net", type=Path, help="the net that plays (default: the shipped one)")


def run(arguments: argparse.Namespace) -> int:
    ruleset, name = ruleset_of(arguments), " ".join(arguments.name)
    if arguments.measure:
        if name:
            raise InputError("--measure measures all cards together; leave out the name")
        _measure(arguments, ruleset)
    elif flag := next((f for f in ("positions", "jobs", "net") if getattr(arguments, f)), None):
        raise InputError(f"--{flag} needs --measure")
    values = card_values(ruleset, arguments.file).matching(name).sorted_by(arguments.sort)
    if arguments.json:
        print(json.dumps(_document(values, arguments.top), indent=1))
    else:
        _show(values, arguments.top, arguments.sort)
    return 0


def _measure(arguments: argparse.Namespace, ruleset: Ruleset) -> None:
    positions = arguments.positions or POSITIONS
    bars: list[tqdm[Any]] = []

    def show_progress(done: int) -> None:
        if not bars:  # only now is it known where the run resumes
            bars.append(tqdm(total=max(positions, done), initial=done, unit=" positions"))
        bars[0].update(done - bars[0].n)

    try:
        measure_cards(
            ruleset,
            positions,
            path=arguments.file,
            net=arguments.net,
            jobs=arguments.jobs or min(os.cpu_count() or 1, _MAX_JOBS),
            on_progress=show_progress,
        )
    except KeyboardInterrupt:
        print("\nStopped. The same command resumes.", file=sys.stderr)
        raise
    finally:
        for bar in bars:
            bar.close()


def _document(values: CardValues, top: int | None) -> dict[str, Any]:
    return {
        **values.ruleset.settings,
        "positions": values.positions,
        "birds": [_card_json(card) for card in values.birds[:top]],
        "bonus_cards": [_card_json(card) for card in values.bonus_cards[:top]],
        "blind_bird": _figures_json(values.blind_bird),
        "blind_bonus_card": _figures_json(values.blind_bonus_card),
    }


def _card_json(card: CardValue) -> dict[str, Any]:
    return {"name": card.name, "rank": card.rank, **_figures_json(card)}


def _figures_json(card: CardValue) -> dict[str, Any]:
    return {**_worth_json(card.overall), "rounds": [_worth_json(each) for each in card.rounds]}


def _worth_json(worth: Worth | None) -> dict[str, Any]:
    keys = ("value", "low", "high", "samples")
    return {key: round(getattr(worth, key), 3) if worth else None for key in keys}


def _show(values: CardValues, top: int | None, order: str) -> None:
    screen = Screen()
    screen.show(Text(capitalized(rules_text(values.ruleset)), "heading"), values.text, "")
    cards = (*values.birds, *values.bonus_cards)
    if len(cards) == 1:
        looks, (card,) = Cards(values.ruleset, ()), cards
        pile = values.ruleset.birds if values.birds else values.ruleset.bonus_cards
        screen.show(looks.bird(card.name) if values.birds else looks.bonus(card.name), "")
        for heading, worth in zip(_HEADINGS.values(), (card.overall, *card.rounds), strict=True):
            screen.show(f"  {heading}  {_cell(worth)}")
        if card.overall:
            screen.show(f"  Rank     {card.rank} of {len(pile)}")
    else:
        tables = (("Bird", values.birds), ("Bonus card", values.bonus_cards))
        for number, (kind, listed) in enumerate(each for each in tables if each[1]):
            screen.show(*[""] * number, _table(kind, listed[:top], order))
    if any(None in card.rounds for card in cards):
        screen.show("", "A dash stands for too few samples; measure more positions.")
    if not values.is_shipped:
        screen.show("")
        screen.show_unwrapped(f"These figures are from {values.path}")


def _table(kind: str, cards: Sequence[CardValue], order: str) -> Table:
    is_wide = shutil.get_terminal_size().columns >= _WIDTH_FOR_ROUNDS
    shown = [is_wide or column in ("value", order) for column in _HEADINGS]
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, header_style="heading")
    table.add_column("#", justify="right", no_wrap=True)
    table.add_column(kind, overflow="fold")
    for heading, is_shown in zip(_HEADINGS.values(), shown, strict=True):
        if is_shown:
            table.add_column(heading, justify="right", no_wrap=True)
    for card in cards:
        figures = zip((card.overall, *card.rounds), shown, strict=True)
        cells = (_cell(worth) for worth, is_shown in figures if is_shown)
        table.add_row(str(card.rank) if card.overall else "-", card.name, *cells)
    return table


def _cell(worth: Worth | None) -> str:
    return worth.text if worth else "-"
