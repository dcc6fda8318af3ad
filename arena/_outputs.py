"""The files that are derived from ``games.jsonl``. Each can be thrown away and made again."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from stockfinch.arena._estimates import Estimate
from stockfinch.arena._game_list import game_rows
from stockfinch.arena._report import render_report
from stockfinch.arena._summary import Summary
from stockfinch.arena._worst import WorstGames
from stockfinch.engine import InputError
from stockfinch.engine.internal import replace_file

RESULTS_FILE = "results.json"
REPORT_FILE = "report.html"
OUTPUT_FILES = (RESULTS_FILE, "standings.csv", "cards.csv", REPORT_FILE)
_FORMULA_MARKS = ("=", "+", "-", "@")
_DECIMALS = 4

_Cell = str | int | float | None


def write_outputs(summary: Summary, folder: Path, worst: WorstGames) -> list[str]:
    """Return why any file was not written. One that a spreadsheet holds open stops no other."""
    texts = (
        json.dumps(summary.document(), indent=1, allow_nan=False),
        _csv(_standing_rows(summary)),
        _csv(_card_rows(summary)),
        render_report(summary, game_rows(worst, summary.settings.labels)),
    )
    failures = []
    for name, text in zip(OUTPUT_FILES, texts, strict=True):
        try:
            replace_file(folder / name, text.encode())
        except InputError as error:
            failures.append(str(error))
    return failures


def _standing_rows(summary: Summary) -> Iterable[dict[str, _Cell]]:
    for row in summary.standings:
        yield {
            "entrant": row.entrant,
            "name": row.name,
            "games": row.games,
            "even_share": summary.even_share,
            **_columns(win_rate=row.win_rate, margin=row.margin, elo=row.elo, score=row.score),
            **{name: mean.value if mean else None for name, mean in row.categories.items()},
            **row.faults,
        }


def _card_rows(summary: Summary) -> Iterable[dict[str, _Cell]]:
    for kind, cards in (("bird", summary.birds), ("bonus", summary.bonus_cards)):
        for card in cards:
            yield {
                "kind": kind,
                "name": card.name,
                "games": card.games,
                **_columns(win_rate=card.win_rate, margin=card.margin, gain=card.gain),
            }


def _columns(**estimates: Estimate | None) -> dict[str, _Cell]:
    return {
        name + suffix: getattr(estimate, part, None)
        for name, estimate in estimates.items()
        for suffix, part in (("", "value"), ("_low", "low"), ("_high", "high"))
    }


def _csv(rows: Iterable[Mapping[str, _Cell]]) -> str:
    text = io.StringIO()
    # With quotes, a spreadsheet that splits at semicolons cannot find a formula inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(row.keys())
        writer.writerow(map(_cell, row.values()))
    # Excel reads UTF-8 only after this mark, which other programs would rather not see.
    return text.getvalue() if text.getvalue().isascii() else "\ufeff" + text.getvalue()


def _cell(value: _Cell) -> _Cell:
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_MARKS):
        return "'" + value
    return round(value, _DECIMALS) if isinstance(value, float) else value
