"""``info`` lines: one candidate move of a search."""

import math
from dataclasses import dataclass
from typing import Any

from stockfinch.search import Analysis, Line

_COUNTS = ("nodes", "nps", "multipv", "visits")
_FIGURES = ("win", "margin", "score", "nectar", "time")


@dataclass(frozen=True)
class Info:
    """An ``info`` line, for the seat to move. A field that the engine left out is None."""

    move: str | None = None
    multipv: int = 1  # the line's rank
    win: float | None = None
    margin: float | None = None
    score: float | None = None
    visits: int | None = None
    pv: tuple[str, ...] = ()
    nodes: int | None = None
    nps: int | None = None
    time: float | None = None  # seconds
    nectar: float | None = None  # the part of ``score`` that nectar majorities will bring


def write_info(analysis: Analysis) -> list[str]:
    nps = round(analysis.nodes / max(analysis.seconds, 1e-6))
    effort = f"nodes {analysis.nodes} nps {nps} time {round(analysis.seconds * 1000)}"
    return [
        f"info {effort} multipv {rank} move {line.move} win {line.win:.4f} "
        f"margin {line.margin:z.2f} score {line.score:z.2f}{_nectar(line)} "
        f"visits {line.visits} pv {' '.join(line.pv)}"
        for rank, line in enumerate(analysis.lines, start=1)
    ]


def read_info(line: str) -> Info:
    """Skip unknown fields, and the text after ``string``. A bad number raises ``ValueError``."""
    fields: dict[str, Any] = {}
    words = iter(line.split()[1:])
    for word in words:
        if word == "string":
            break
        if word == "pv":
            fields["pv"] = tuple(words)
            fields.setdefault("move", next(iter(fields["pv"]), None))
        elif word == "move":
            fields[word] = next(words, None)
        elif word in _COUNTS:
            fields[word] = int(_number(word, next(words, "")))
        elif word in _FIGURES:
            fields[word] = _number(word, next(words, "")) / (1000 if word == "time" else 1)
    return Info(**fields)


def _nectar(line: Line) -> str:
    return f" nectar {line.categories['nectar']:z.2f}" if "nectar" in line.categories else ""


def _number(field: str, text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{field} is {text}")
    return number
