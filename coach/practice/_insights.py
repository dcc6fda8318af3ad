"""Where a player's points go: over time, by round, by kind of decision and by habit."""

import itertools
import math
import statistics
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from stockfinch.coach.practice._library import Entry
from stockfinch.coach.practice._summary import ACTIONS, KINDS, Fault, Summary
from stockfinch.engine.internal import ROUNDS, numbered
from stockfinch.search.internal import NOISE_ERRORS

_Row = TypeVar("_Row")
_PERIODS = 8
_SHOWN = 5  # habits, and games
_LEAST_FOR_A_TREND = 10  # games
_DID = dict(zip(ACTIONS, ("Played a bird", "Gained food", "Laid eggs", "Drew cards"), strict=True))
_BETTER = dict(
    zip(ACTIONS, ("playing a bird", "gaining food", "laying eggs", "drawing cards"), strict=True)
)


@dataclass(frozen=True)
class Share:
    """One row of a breakdown. The losses of a whole breakdown add up to ``Insights.loss``."""

    label: str
    loss: float  # points a game, to a tenth
    error: float | None  # its standard error; None for a single game
    faults: int  # in all the games
    decisions: int  # likewise, without the trivial ones


@dataclass(frozen=True)
class Habit:
    text: str
    loss: float  # points a game
    faults: int


@dataclass(frozen=True)
class GameLoss:
    source: str
    saved: float
    seat: int
    name: str
    loss: float


@dataclass(frozen=True)
class Period:
    """Some games in a row, numbered from 1 as in ``Insights.games``."""

    first: int
    last: int
    loss: float
    error: float | None


@dataclass(frozen=True)
class Insights:
    sentences: tuple[str, ...]
    loss: float  # points a game, to a tenth
    error: float | None
    games: tuple[GameLoss, ...]  # oldest first
    periods: tuple[Period, ...]
    rounds: tuple[Share, ...]
    kinds: tuple[Share, ...]  # costliest first
    habits: tuple[Habit, ...]  # the costliest wrong choices of action
    worst: tuple[GameLoss, ...]


def insights_of(entries: Sequence[Entry], *, has_trend: bool = True) -> Insights | None:
    """Of those that have been reviewed; None if none has. A bot has no trend to speak of."""
    reviewed = [(entry, entry.summary) for entry in entries if entry.summary]
    if not reviewed:
        return None
    summaries = [summary for _, summary in reviewed]
    games = tuple(
        GameLoss(entry.game.source, entry.game.saved, entry.seat, entry.name, _tenths(own) / 10)
        for entry, own in reviewed
    )
    losses = [game.loss for game in games]
    total = round(statistics.fmean(map(_tenths, summaries)))
    rounds = {number: f"Round {number}" if number else "Setup" for number in range(ROUNDS + 1)}
    by_round = _breakdown(summaries, total, rounds, lambda _, number: number)
    by_kind = _breakdown(summaries, total, KINDS, lambda kind, _: kind)
    kinds = tuple(sorted(by_kind, key=lambda share: -share.loss))
    worst = sorted((game for game in games if game.loss), key=lambda game: -game.loss)
    return Insights(
        sentences=_sentences(losses, total / 10, kinds) + (_trend(losses) if has_trend else ()),
        loss=total / 10,
        error=_error(losses),
        games=games,
        periods=_periods(losses),
        rounds=by_round,
        kinds=kinds,
        habits=_habits([fault for own in summaries for fault in own.faults], len(games)),
        worst=tuple(worst[:_SHOWN]),
    )


def _tenths(summary: Summary) -> int:
    return sum(fault.tenths for fault in summary.faults)


def _error(values: Sequence[float]) -> float | None:
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None


def _breakdown(
    summaries: Sequence[Summary],
    total: int,
    labels: Mapping[_Row, str],
    row_of: Callable[[str, int], _Row],
) -> tuple[Share, ...]:
    lost = {row: [0] * len(summaries) for row in labels}
    faults: Counter[_Row] = Counter()
    decisions: Counter[_Row] = Counter()
    for game, summary in enumerate(summaries):
        for fault in summary.faults:
            row = row_of(fault.kind, fault.round)
            lost[row][game] += fault.tenths
            faults[row] += 1
        for kind, counts in summary.decisions.items():
            for number, count in enumerate(counts):
                decisions[row_of(kind, number)] += count
    tenths = _apportioned([statistics.fmean(own) for own in lost.values()], total)
    return tuple(
        Share(label, share / 10, _error([n / 10 for n in lost[row]]), faults[row], decisions[row])
        for (row, label), share in zip(labels.items(), tenths, strict=True)
        if decisions[row] or faults[row]
    )


def _apportioned(values: Sequence[float], total: int) -> list[int]:
    """Rounded by largest remainders, so that they add up to the rounded total."""
    whole = [math.floor(value) for value in values]
    order = sorted(range(len(values)), key=lambda at: whole[at] - values[at])
    return [part + (at in order[: total - sum(whole)]) for at, part in enumerate(whole)]


def _periods(losses: Sequence[float]) -> tuple[Period, ...]:
    count = min(_PERIODS, len(losses))
    edges = [len(losses) * number // count for number in range(count + 1)]
    return tuple(
        Period(start + 1, end, statistics.fmean(losses[start:end]), _error(losses[start:end]))
        for start, end in itertools.pairwise(edges)
    )


def _habits(faults: Sequence[Fault], games: int) -> tuple[Habit, ...]:
    lost: dict[str, list[int]] = {}
    for fault in faults:
        played, best = (token.partition(":")[0] for token in (fault.played, fault.best))
        if fault.kind == "action" and played in ACTIONS and best in ACTIONS:
            better = "another bird or row" if played == best else _BETTER[best]
            lost.setdefault(f"{_DID[played]} when {better} was better", []).append(fault.tenths)
    habits = (Habit(text, sum(own) / 10 / games, len(own)) for text, own in lost.items())
    return tuple(sorted(habits, key=lambda habit: -habit.loss)[:_SHOWN])


def _sentences(losses: Sequence[float], loss: float, kinds: Sequence[Share]) -> tuple[str, ...]:
    games, error = numbered(len(losses), "game"), _error(losses)
    if not any(losses):
        return (f"No fault stands out from the search's noise in {games}.",)
    rate = f"{loss:.1f} points" if error is None else f"{loss:.1f} ± {error:.1f} points a game"
    costliest = f"The costliest kind is {kinds[0].label.lower()}, at {kinds[0].loss:.1f}."
    return f"Decisions lost {rate} in {games}.", costliest


def _trend(losses: Sequence[float]) -> tuple[str, ...]:
    if len(losses) < _LEAST_FOR_A_TREND:
        return ()
    earlier, later = losses[: len(losses) // 2], losses[len(losses) // 2 :]
    change = statistics.fmean(later) - statistics.fmean(earlier)
    noise = math.hypot(_error(earlier) or 0, _error(later) or 0)
    if abs(change) <= NOISE_ERRORS * noise:
        return ("Any change over time is within the noise.",)
    way = f"{abs(change):.1f} ± {noise:.1f} {'more' if change > 0 else 'less'} a game"
    return (f"The later half of the games lost {way} than the earlier half.",)
