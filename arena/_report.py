"""The HTML report: one file that needs no network. The template escapes all that it is given."""

import math
from collections import Counter
from dataclasses import dataclass

import jinja2

from stockfinch.arena import _wording
from stockfinch.arena._game_list import GameRow
from stockfinch.arena._settings import printable
from stockfinch.arena._summary import CardRecord, Summary

_BIN_POINTS = 5


@dataclass(frozen=True)
class Axis:
    """Places a value along a chart, in percent of its width."""

    low: float
    high: float

    def __call__(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low or 1), 2)


@dataclass(frozen=True)
class Histograms:
    """Every bot's scores, in the same bins and on the same scale."""

    bins: range
    shares: list[list[float]]  # in the order of the standings
    tallest: float


def render_report(summary: Summary, games: list[list[GameRow]]) -> str:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("stockfinch.arena"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(
        percent=_wording.percent, figure=_wording.figure, elo=_wording.elo, printable=printable
    )
    return pages.get_template("report.html").render(
        summary=summary,
        games=games,
        conditions=_wording.conditions(summary),
        findings=_wording.findings(summary),
        categories=summary.settings.ruleset.categories,
        elo_axis=_elo_axis(summary),
        histograms=_histograms(summary),
        birds=_ranked(summary.birds),
        bonus_cards=_ranked(summary.bonus_cards),
    )


def _elo_axis(summary: Summary) -> Axis:
    ends = [end or 0 for row in summary.standings if row.elo for end in (row.elo.low, row.elo.high)]
    return Axis(min([0, *ends]), max([0, *ends]))


def _histograms(summary: Summary) -> Histograms | None:
    scores = [score for row in summary.standings for score in row.score_counts]
    if not scores:
        return None
    bins = range(min(scores) - min(scores) % _BIN_POINTS, max(scores) + 1, _BIN_POINTS)
    shares = []
    for row in summary.standings:
        counts: Counter[int] = Counter()
        for score, count in row.score_counts.items():
            counts[score - score % _BIN_POINTS] += count
        shares.append([counts[start] / max(1, counts.total()) for start in bins])
    return Histograms(bins, shares, max(map(max, shares)))


def _ranked(cards: list[CardRecord]) -> list[CardRecord]:
    """Best first, but with few games' luck discounted."""

    def merit(card: CardRecord) -> float:
        return card.gain.value * math.sqrt(card.games) if card.gain else -math.inf

    return sorted(cards, key=merit, reverse=True)
