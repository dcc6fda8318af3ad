"""Why one turn beats another, for the screen and as JSON. ``analyze`` and play share it."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from stockfinch.cli._screen import columns, words
from stockfinch.coach.reasons import Contrast, Reasons
from stockfinch.engine.internal import capitalized

ONLY_TURN = "There is only one way to play this, so there is nothing to compare."


def reasons_lead(reasons: Reasons) -> Group:
    turns = {"Best": reasons.best, "Other": reasons.other}
    heading = columns([[Text(name, "heading"), words(text)] for name, text in turns.items()])
    return Group(heading, words(reasons.text))


def reasons_detail(reasons: Reasons) -> Iterator[RenderableType]:
    yield from ("", _parts(reasons))
    if reasons.races:
        yield from ("", _races(reasons))
    if reasons.next_turns:
        yield from ("", _next_turns(reasons))
    if reasons.taken:
        table = _table("A rival soon draws", "Best", "Other", "")
        for each in reasons.taken:
            table.add_row(each.bird, *_chances(each.chance))
        yield from ("", table)
    note = (
        f"The parts are from {reasons.worlds} simulations of each turn, and the rest from "
        f"{reasons.games} games played to the end. ± is a 95% interval of the difference."
    )
    yield Text(note, "dim")


def reasons_data(reasons: Reasons) -> dict[str, Any]:
    def tidied(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        return {key: _tidy(value) for key, value in fields}

    data = dataclasses.asdict(reasons, dict_factory=tidied)
    data["close"] = data.pop("is_close")
    return data


def _tidy(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_tidy, value))
    return round(value, 4) if isinstance(value, float) else value


def _table(title: str, *headings: str) -> Table:
    table = Table(box=None, header_style="heading", pad_edge=False)
    table.add_column(title, overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _parts(reasons: Reasons) -> Table:
    table = _table("Where the gap comes from", "Points", "")
    for part in reasons.parts:
        label = Text(capitalized(part.label)).append(f": {part.note}" * bool(part.note), "dim")
        error = "" if part.error is None else f"±{part.error:.1f}"
        table.add_row(label, f"{part.points:+.1f}", error)
    table.add_row("Gap", f"{reasons.gap:+z.1f}", f"±{reasons.error:.1f}", style="bold")
    return table


def _races(reasons: Reasons) -> Table:
    has_points = any(race.chance is None for race in reasons.races)
    has_chances = any(race.chance for race in reasons.races)
    kinds = ["points"] * has_points + ["chance of first place"] * has_chances
    table = _table(capitalized(", or ".join(kinds)), "Best", "Other", "")
    for race in reasons.races:
        label = words(capitalized(race.label) + f": {race.counts}" * bool(race.counts))
        points = race.points
        means = f"{points.best:.1f}", f"{points.other:.1f}", f"±{points.error:.1f}"
        table.add_row(label, *_chances(race.chance) if race.chance else means)
    return table


def _chances(chance: Contrast) -> tuple[str, str, str]:
    return f"{chance.best:.0%}", f"{chance.other:.0%}", f"±{chance.error:.0%}"


def _next_turns(reasons: Reasons) -> Table:
    def told(actions: Sequence[tuple[str, float]]) -> str:
        return "\n".join(f"{share:4.0%} {action}" for action, share in actions)

    table = _table("What follows")
    for heading in ("Best", "Other"):
        table.add_column(heading, overflow="fold")
    for turn in reasons.next_turns:
        table.add_row(capitalized(turn.label), told(turn.best), told(turn.other))
    return table
