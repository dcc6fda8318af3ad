"""The two or three sentences that lead an explanation."""

from collections.abc import Iterator, Sequence

from stockfinch.coach.reasons._types import Part, Reasons
from stockfinch.engine.internal import joined
from stockfinch.search import Line

_MOST_GAINS, _MOST_LOSSES = 3, 2
_MINOR = 0.15  # of the largest part
_LEAST_CHANCE, _LEAST_POINTS = 0.1, 0.4  # for a difference to be worth a sentence
_USUAL = 0.5


def lead(reasons: Reasons, best: Line, other: Line, digits: int) -> tuple[str, ...]:
    outlook = max(_outlooks(reasons), default=(0, ""))[1]
    sentences = _verdict(reasons, best, other, digits), _sources(reasons.parts, digits), outlook
    return tuple(filter(None, sentences))


def _verdict(reasons: Reasons, best: Line, other: Line, digits: int) -> str:
    gap = f"{abs(reasons.gap):.{digits}f} ±{reasons.error:.{digits}f} points"
    wins = f"{best.win:.0%}", f"{other.win:.0%}"
    if reasons.gap >= 0:
        verdict = f"the best turn leads by {gap}"
    elif best.win > other.win and wins[0] != wins[1]:
        verdict = f"the best turn trails by {gap}, but wins {wins[0]} of games against {wins[1]}"
    else:
        verdict = f"the best turn trails by {gap}, and is ranked first for its chance to win"
    return f"Too close to call: {verdict}." if reasons.is_close else f"T{verdict[1:]}."


def _sources(parts: Sequence[Part], digits: int) -> str:
    """The largest parts. Those that may be mere luck are named only if no other is there."""
    if not parts:
        return "The simulations find no difference between them."
    most = max(abs(part.points) for part in parts)
    named = [p for p in parts if p.kind not in ("small", "rest") or abs(p.points) == most]

    def largest(sign: int, count: int) -> str:
        side = sorted((p for p in named if sign * p.points > 0), key=lambda p: -abs(p.points))
        clear = [part for part in side if abs(part.points) > (part.error or 0)] or side[:1]
        major = [part for part in clear if abs(part.points) >= _MINOR * most]
        return joined(f"{part.label} ({part.points:+.{digits}f})" for part in major[:count])

    gains, losses = largest(1, _MOST_GAINS), largest(-1, _MOST_LOSSES)
    clauses = [f"gains on {gains}"] * bool(gains) + [f"loses on {losses}"] * bool(losses)
    return f"It {', and '.join(clauses)}."


def _outlooks(reasons: Reasons) -> Iterator[tuple[float, str]]:
    """Each clear difference in what follows, with a weight that is about its change in chance."""
    for race in reasons.races:
        name = race.label + f" ({race.counts})" * bool(race.counts)
        chance, points = race.chance, race.points
        if chance and chance.is_clear and abs(chance.gain) >= _LEAST_CHANCE:
            shares = f"{chance.best:.0%} of games, against {chance.other:.0%}"
            yield abs(chance.gain), f"It comes first in {name} in {shares}."
        elif not chance and points.is_clear and abs(points.gain) >= _LEAST_POINTS:
            means = f"{points.best:.1f} points in {name}, against {points.other:.1f}"
            yield abs(points.gain) * _LEAST_CHANCE / _LEAST_POINTS, f"It scores {means}."
    for each in reasons.taken:
        if each.chance.is_clear and abs(each.chance.gain) >= _LEAST_CHANCE:
            shares = f"{each.chance.best:.0%} of games, against {each.chance.other:.0%}"
            yield abs(each.chance.gain) / 2, f"After it, a rival draws {each.bird} in {shares}."
    for turn in reasons.next_turns[:1]:
        if turn.best and turn.other and turn.best[0][0] != turn.other[0][0]:
            (one, first), (two, second) = turn.best[0], turn.other[0]
            often = "usually" if min(first, second) > _USUAL else "most often"
            actions = f"to {one} ({first:.0%}), and after the other to {two} ({second:.0%})"
            yield _LEAST_CHANCE, f"The next turn after it is {often} {actions}."
