"""The match in figures. A deal's two games share their luck, so intervals are over deals."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

from ._results import Result

_Z = NormalDist().inv_cdf(0.975)
# Student's t for 1 to 4 degrees of freedom, below where its series in 1/n is good.
_SMALL_T = (12.706, 4.303, 3.182, 2.776)
_MOST_CAUSES = 5


def report(results: Sequence[Result]) -> str:
    deals = defaultdict(list)
    for result in results:
        deals[result.seed].append(result)
    pairs = [pair for pair in deals.values() if len(pair) == 2]
    if not pairs:
        return "No deal has been played from both seats."
    games = [game for pair in pairs for game in pair]
    wins = [fmean(game.win for game in pair) for pair in pairs]
    margins = [fmean(game.score - game.rival_score for game in pair) for pair in pairs]
    win_range = margin_range = "one deal gives no interval"
    if len(pairs) > 1:
        win_range = "95% interval {:.1%} to {:.1%}".format(*rate_interval(wins))
        margin_range = "95% interval {:+.1f} to {:+.1f}".format(*mean_interval(margins))
    own, rival = fmean(game.score for game in games), fmean(game.rival_score for game in games)
    rows = [
        ("games", f"{len(games)} ({len(pairs)} deals from both seats)"),
        ("win rate", f"{fmean(wins):.1%} ({win_range})"),
        ("margin", f"{fmean(margins):+.1f} ({margin_range})"),
        ("mean score", f"{own:.1f}, against wingspan-rl's {rival:.1f}"),
        *_translation(games),
        *_time(games),
    ]
    return "\n".join(f"{label:<16}{text}" for label, text in rows)


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    reach = _student_t(len(values) - 1) * stdev(values) / math.sqrt(len(values))
    return fmean(values) - reach, fmean(values) + reach


def rate_interval(rates: Sequence[float]) -> tuple[float, float]:
    """Wilson's interval, for as many independent games as would vary like these pairs."""
    rate, games = fmean(rates), 2.0 * len(rates)
    variance = stdev(rates) ** 2 / len(rates)
    if variance:
        games = min(games, rate * (1 - rate) / variance)
    weight = _Z**2 / games
    reach = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4)
    return max(0, rate + weight / 2 - reach) / (1 + weight), (rate + weight / 2 + reach) / (
        1 + weight
    )


def _student_t(freedom: int) -> float:
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2


def _translation(games: Sequence[Result]) -> list[tuple[str, str]]:
    decisions = sum(game.decisions for game in games)
    causes = Counter(cause for game in games for cause in game.untranslated)
    rows = [("untranslated", f"{causes.total()} of {decisions} ({causes.total() / decisions:.2%})")]
    rows += [("", f"{count} x {cause}") for cause, count in causes.most_common(_MOST_CAUSES)]
    if checked := sum(game.turns_checked for game in games):
        faults = [
            f"seed {game.seed}, seat {game.seat}, {fault}"
            for game in games
            for fault in game.mismatches
        ]
        rows.append(("replayed turns", f"{len(faults)} of {checked} differ from the referee's"))
        rows += [("", fault) for fault in faults[:_MOST_CAUSES]]
    return rows


def _time(games: Sequence[Result]) -> list[tuple[str, str]]:
    rows = []
    labels = {"turn": "time a turn", "setup": "time for setup", "reaction": "time a reaction"}
    for kind, label in labels.items():
        if spent := [1000 * seconds for game in games for seconds in game.seconds[kind]]:
            rows.append((label, f"mean {fmean(spent):.0f} ms, worst {max(spent):.0f} ms"))
    return rows
