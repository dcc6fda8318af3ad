"""A game's review, and second tries at its mistakes, as the page shows them."""

import contextlib
import threading
import time
from collections.abc import Sequence
from dataclasses import asdict, replace

from stockfinch.coach.practice import KeptReviews, practice_folder
from stockfinch.engine import Game, InputError, describe, line_text, narrate
from stockfinch.search import GradedDecision, Review, review_game
from stockfinch.search.internal import NOISE_ERRORS, Luck, WinChances, judge_retry
from stockfinch.web.page._advice import line_json
from stockfinch.web.page._reasons import finite
from stockfinch.web.page._scene import Json
from stockfinch.web.page._session import Session
from stockfinch.web.page._stream import Emit

_PROGRESS_SECONDS = 0.2
_SWINGS_SHOWN = 4
_LEAST_SWING = 0.5  # points


def review(session: Session, seats: Sequence[int], emit: Emit, stop: threading.Event) -> None:
    """Emit progress, and then the review."""
    reported = 0.0

    def report(done: int, total: int) -> None:
        nonlocal reported
        if time.perf_counter() > reported + _PROGRESS_SECONDS:
            reported = time.perf_counter()
            emit({"progress": done / total})

    games = [segment.game for segment in session.segments]
    kept = KeptReviews(practice_folder())
    # Insights count the kept review, and a fresh one would give other figures.
    if found := kept.find(games, seats):
        emit(_review_json(session, found))
        return
    found = review_game(games, seats, on_progress=report, stop=stop)
    if found.complete:
        with contextlib.suppress(InputError):  # a review that cannot be kept is still shown
            kept.keep(games, found)
        emit(_review_json(session, found))


def judge_attempt(
    game: Game, mistake: GradedDecision, moves: Sequence[str], emit: Emit, stop: threading.Event
) -> None:
    """Judge a second try at a mistake. ``game`` is the mistake's segment."""
    before = game.truncated(mistake.index)
    if before.to_move != mistake.seat or mistake.index == len(game.moves):
        raise InputError("the game has no such decision")
    if verdict := judge_retry(game, mistake, moves, stop=stop):
        text = line_text(before.view(mistake.seat), verdict.moves)
        emit({"kind": verdict.kind, "loss": verdict.loss, "text": text})


def _review_json(session: Session, found: Review) -> Json:
    games, offsets = [segment.game for segment in session.segments], session.offsets()

    def place(event: GradedDecision | Luck | WinChances) -> Json:
        return {"at": offsets[event.segment] + event.index, "round": event.round}

    def graded(decision: GradedDecision) -> Json:
        view = games[decision.segment].truncated(decision.index).view(decision.seat)
        return place(decision) | _decision_json(view, decision)

    def swings(seat: int) -> list[Json]:
        own = [luck for luck in found.luck if luck.seat == seat]
        widest = sorted(own, key=lambda luck: -abs(luck.points))[:_SWINGS_SHOWN]
        return [
            place(luck) | {"points": luck.points, "text": _luck_text(session, luck)}
            for luck in widest
            if abs(luck.points) >= _LEAST_SWING
        ]

    totals = [
        {key: getattr(seat, key) for key in ("seat", "grades", "ungraded", "loss", "luck")}
        | {"mistakes": [place(mistake)["at"] for mistake in seat.mistakes]}
        | {"swings": swings(seat.seat)}
        for seat in found.seats
    ]
    stretches = zip(offsets, session.segments, strict=True)
    return {
        "graph": [
            place(point) | {"win": point.win, "margin": point.margin} for point in found.graph
        ],
        "decisions": [graded(decision) for decision in found.decisions],
        "seats": totals,
        "gaps": [offset for offset, segment in stretches if segment.cause == "correction"],
    }


def _decision_json(view: Game, decision: GradedDecision) -> Json:
    question = describe(view)
    return {
        "seat": decision.seat,
        "grade": decision.grade,
        "loss": decision.loss,
        "error": finite(NOISE_ERRORS * decision.error) if decision.loss else None,
        "asked": None if question.kind in ("action", "opening") else question.text,
        "text": line_text(view, decision.moves),
        "played": line_json(view, decision.played) if decision.loss else None,
        "best": line_json(view, decision.best) if decision.loss else None,
        "graded": _to_send_back(decision) if decision.loss else None,
    }


def _to_send_back(decision: GradedDecision) -> Json:
    """The server keeps no review, so a try brings its mistake along. JSON has no infinity."""
    played, best = (replace(line, error=0.0) for line in (decision.played, decision.best))
    return asdict(replace(decision, error=0.0, played=played, best=best))


def _luck_text(session: Session, luck: Luck) -> str:
    """The sentence of the log in which the chance fell."""
    turn = narrate(session.segments[luck.segment].game, None, session.names, since=luck.index)[0]
    if turn.kind == "setup":
        return "The opening deal."
    begun = [event for event in turn.events if event.start <= luck.index]
    return max(begun, key=lambda event: event.start).text if begun else "A card was turned up."
