"""The gap between two turns, split into parts that add up to it."""

import dataclasses
from collections.abc import Iterator

from stockfinch.coach.reasons._contrast import Pair, contrast
from stockfinch.coach.reasons._replays import MAT, NEW_BIRD, Ledger
from stockfinch.coach.reasons._types import Contrast, Part
from stockfinch.engine import Game
from stockfinch.engine.internal import joined, numbered
from stockfinch.search.internal import Row, Sampling

# These belong to no one bird, so they are taken from the advice's own lines.
_SHARED = {"bonus": "bonus cards", "goals": "round goals", "nectar": "nectar majorities"}
_LEAST_PART = 0.05  # in points
_LEAST_NOTED = 0.25  # in points, food or cards


def gap_between(best: Row, other: Row, digits: int) -> float:
    """What a reader gets who subtracts the two margins as they are shown."""
    return round(round(best.line.margin, digits) - round(other.line.margin, digits), digits)


def split_gap(
    view: Game, sampling: Sampling, rows: tuple[Row, Row], ledgers: Pair[Ledger], digits: int
) -> tuple[Part, ...]:
    """Rounded, with no zeros. What the measured parts leave of the gap is named at the end."""
    best, other = rows
    parts = [*_on_the_mat(view, sampling, ledgers), *_from_the_lines(view, best, other, ledgers)]
    # A line's value blends its simulations with what the net thought before them.
    rest = best.line.margin - other.line.margin - sum(part.points for part in parts)
    label = "the net's first opinion" if sampling.turns_left else "later choices made to win"
    label += ", and sampling" * (len(ledgers[0]) != sampling.worlds)
    parts = [part for part in parts if abs(part.points) >= _LEAST_PART]
    parts = [*sorted(parts, key=lambda part: -part.points), Part("rest", label, rest, None)]
    parts = [_rounded(part, digits) for part in parts]
    small = gap_between(best, other, digits) - sum(part.points for part in parts)
    parts.append(Part("small", "smaller parts, and rounding", round(small, digits), None))
    return tuple(part for part in parts if part.points)


def _rounded(part: Part, digits: int) -> Part:
    error = part.error and round(part.error, digits)
    return dataclasses.replace(part, points=round(part.points, digits), error=error)


def _on_the_mat(view: Game, sampling: Sampling, ledgers: Pair[Ledger]) -> Iterator[Part]:
    """Birds, eggs, caches and tucks: by their source up to the horizon, and as one beyond it."""
    own = [n for n, name in enumerate(view.ruleset.categories) if name not in _SHARED]
    every = [*ledgers[0], *ledgers[1]]
    names = {name for each in every for name in (*each.birds, *(n for n, _ in each.effects))}
    parts = [_bird(view, name, ledgers) for name in sorted(names - {MAT, NEW_BIRD})]

    def later(ledger: Ledger) -> float:
        return sum(ledger.expected[n] - ledger.scored[n] for n in own)

    def of_new_birds(ledger: Ledger) -> float:
        named = sum(_printed(view, name) for name in ledger.birds if name != NEW_BIRD)
        return ledger.scored[0] - named + _by_power(ledger, NEW_BIRD)

    def lost(ledger: Ledger) -> float:
        made = sum(_by_power(ledger, name) for name in {name for name, _ in ledger.effects})
        return sum(ledger.scored[n] for n in own[1:]) - made

    beyond = f"the net's forecast beyond the next {numbered(sampling.horizon, 'turn')}"
    yield from parts
    yield _part("new-birds", "birds not yet seen", contrast(ledgers, of_new_birds))
    yield _part("laid", "eggs laid by the action", _effect(ledgers, MAT, "point"))
    spent = contrast(ledgers, lambda ledger: -ledger.effects[MAT, "cost"])
    yield _part("spent", "eggs paid for slots and trades", spent)
    yield _part("lost", "what leaves the mat with a bird", contrast(ledgers, lost))
    yield _part("later", beyond, contrast(ledgers, later))


def _bird(view: Game, name: str, ledgers: Pair[Ledger]) -> Part:
    value = _printed(view, name)
    played = contrast(ledgers, lambda ledger: name in ledger.birds)
    power = contrast(ledgers, lambda ledger: _by_power(ledger, name))
    total = contrast(ledgers, lambda each: value * (name in each.birds) + _by_power(each, name))
    notes = []
    if abs(played.gain) * max(1, value) >= _LEAST_PART:
        notes.append(f"on the mat in {played.best:.0%} against {played.other:.0%}")
    brought = {
        "points": power.gain,
        "food": _effect(ledgers, name, "food").gain,
        "cards": _effect(ledgers, name, "card").gain,
    }
    told = [f"{gain:+.1f} {what}" for what, gain in brought.items() if abs(gain) >= _LEAST_NOTED]
    if not notes and abs(power.gain) >= _LEAST_PART:  # the part itself is then the power's points
        told = [each for each in told if not each.endswith("points")]
        notes.append("by its power" + f", with {joined(told)}" * bool(told))
    elif told:
        notes.append(f"its power {joined(told)}")
    return Part("bird", name, total.gain, total.error, "; ".join(notes))


def _from_the_lines(view: Game, best: Row, other: Row, ledgers: Pair[Ledger]) -> Iterator[Part]:
    one, two = best.planned, other.planned
    for number, name in enumerate(view.ruleset.categories):
        if name in _SHARED:
            gain = one.categories[name] - two.categories[name]
            yield Part(name, _SHARED[name], gain, _expected(ledgers, number).error)
    rival = contrast(ledgers, lambda ledger: ledger.margin - sum(ledger.expected))
    gain = (one.margin - one.score) - (two.margin - two.score)
    whose = "the rival's" if view.players == 2 else "the best rival's"
    yield Part("rival", f"{whose} {'lower' if gain > 0 else 'higher'} score", gain, rival.error)
    slips = (best.line.margin - one.margin) - (other.line.margin - two.margin)
    yield Part("slips", "later choices in the turn as played", slips, None)


def _part(kind: str, label: str, points: Contrast) -> Part:
    return Part(kind, label, points.gain, points.error)


def _effect(ledgers: Pair[Ledger], name: str, effect: str) -> Contrast:
    return contrast(ledgers, lambda ledger: ledger.effects[name, effect])


def _expected(ledgers: Pair[Ledger], category: int) -> Contrast:
    return contrast(ledgers, lambda ledger: ledger.expected[category])


def _by_power(ledger: Ledger, name: str) -> int:
    return ledger.effects[name, "point"] - ledger.effects[name, "cost"]


def _printed(view: Game, name: str) -> int:
    return view.ruleset.birds[name].points
