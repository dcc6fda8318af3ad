"""The best turn of some advice against another of its rows."""

import dataclasses

from stockfinch.coach.reasons._outlook import next_turns, races, taken
from stockfinch.coach.reasons._parts import gap_between, split_gap
from stockfinch.coach.reasons._replays import Replays
from stockfinch.coach.reasons._sentences import lead
from stockfinch.coach.reasons._types import Reasons
from stockfinch.search.internal import Advice, Row, Sampling

# Effort is counted in turns of any seat, and not on a clock, so that an explanation repeats.
_TURNS_FOR_PARTS, _TURNS_FOR_GAMES = 5000, 5000
_EXPANSION_COST = 1.5  # of a turn
_FEWEST_WORLDS = 8  # a search may have had none
_FEWEST_GAMES, _MOST_GAMES = 20, 200


def explain(advice: Advice, other: Row | None = None, *, digits: int = 1) -> Reasons | None:
    """Why the best turn is ranked above ``other``; None if the advice has only the one turn.

    Without ``other``, or if that is the best itself, the runner-up is meant. Points are rounded
    to ``digits``, which should be those of the margins that are shown beside them.
    """
    best, view, sampling = advice.best, advice.view, advice.sampling
    if other is None or other is best:
        other = advice.runner_up or next((row for row in advice.rows if row is not best), None)
    if other is None or sampling is None:
        return None
    tray = [] if "tray" in advice.missing else view.position()["tray"]
    replays = Replays(advice, sampling, {*tray, *_birds_in_sight(advice)})
    worlds, games = _effort(advice, sampling)
    one, two = (replays.run(row.plan, worlds, games) for row in (best, other))
    ledgers, courses = (one[0], two[0]), (one[1], two[1])
    reasons = Reasons(
        best=advice.text(best),
        other=advice.text(other),
        sentences=(),
        gap=gap_between(best, other, digits),
        error=round(advice.error(other), digits),
        is_close=advice.is_close(other),
        parts=split_gap(view, sampling, (best, other), ledgers, digits),
        races=tuple(races(advice, courses)),
        next_turns=tuple(next_turns(courses)),
        taken=tuple(taken(tray, courses)),
        worlds=worlds,
        games=games,
    )
    return dataclasses.replace(reasons, sentences=lead(reasons, best.line, other.line, digits))


def _birds_in_sight(advice: Advice) -> set[str]:
    """The seat's hand and every mat. A rival's hand is of no use to the seat, known or not."""
    players = advice.view.position()["players"]
    rows = [row for own in players for row in (own["forest"], own["grassland"], own["wetland"])]
    perches = [perch for row in rows for perch in row]
    return {*players[(advice.view.to_move or 1) - 1]["hand"], *(each["bird"] for each in perches)}


def _effort(advice: Advice, sampling: Sampling) -> tuple[int, int]:
    """How many worlds to replay, the search's own if that can be afforded, and how many to end."""
    view = advice.view
    cost = 2 * view.players * (1 if view.ruleset.is_base else _EXPANSION_COST)
    to_horizon = min(sampling.horizon, sampling.turns_left) + 1
    worlds = min(sampling.worlds, _TURNS_FOR_PARTS / (cost * to_horizon))
    games = min(_MOST_GAMES, _TURNS_FOR_GAMES / (cost * (sampling.turns_left + 1)))
    return max(_FEWEST_WORLDS, int(worlds)), max(_FEWEST_GAMES, int(games))
