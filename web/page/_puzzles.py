"""Puzzles on the page. The server keeps no try: each request brings its steps along."""

import threading
import time
from collections.abc import Sequence

from stockfinch.coach.practice import (
    Attempt,
    Progress,
    Puzzle,
    Wish,
    next_puzzle,
    practice_folder,
    solution,
)
from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.web.page import _moves
from stockfinch.web.page._insights import library_of
from stockfinch.web.page._log import log
from stockfinch.web.page._reasons import reasons_json
from stockfinch.web.page._requests import PuzzleEnd, PuzzleWish
from stockfinch.web.page._scene import Json, scene
from stockfinch.web.page._session import Seat, Segment, Session
from stockfinch.web.page._store import Store
from stockfinch.web.page._stream import Emit

_NONE_LEFT = {
    "mistakes": "Your reviewed games hold no more mistakes with one clear answer.",
    "self-play": "No turn was clear enough for a puzzle. Try once more.",
}
_recording = threading.Lock()


def stored_puzzle(puzzle_id: str) -> Puzzle:
    progress = Progress(practice_folder())
    if not (puzzle_id.isalnum() and progress.knows(puzzle_id)):
        raise InputError("there is no such puzzle; it may have been deleted")
    return progress.get(puzzle_id)


def find(store: Store, body: PuzzleWish, emit: Emit, stop: threading.Event) -> None:
    """Emit the next puzzle's id and the number of its tries so far, or why there is none."""
    progress = Progress(practice_folder())
    if body.source == "mistakes":
        wish, entries = Wish(body.source), library_of(store, body.player).entries
    else:
        ruleset = Ruleset.of(body.expansions, body.nectar, body.mat)
        wish, entries = Wish(body.source, ruleset, body.players, body.goal_side), []
    besides = stored_puzzle(body.besides) if body.besides else None
    seed = _moves.fresh_seed()
    puzzle = next_puzzle(
        progress, entries, wish, now=time.time(), seed=seed, besides=besides, stop=stop
    )
    if puzzle:
        emit({"id": puzzle.id, "tries": _tries(progress, puzzle)})
    elif not stop.is_set():
        emit({"none": _NONE_LEFT[body.source]})


def puzzle_scene(puzzle: Puzzle, steps: Sequence[Sequence[str]]) -> Json:
    """A finished try goes back to the puzzle's own position, which the answer is about."""
    attempt = _attempt(puzzle, steps)
    session, is_finished = _session(puzzle, attempt.game), attempt.is_finished
    view = puzzle.view if is_finished else attempt.game.view(puzzle.seat)
    return scene(session, view, asks=not is_finished) | {
        "viewer": puzzle.seat,
        "is_own": puzzle.played is not None,
        "log": [turn for turn in log(session, puzzle.seat) if turn["seat"] == puzzle.seat],
    }


def end(puzzle: Puzzle, body: PuzzleEnd, emit: Emit, stop: threading.Event) -> None:
    """Record the try, and emit its verdict. Then emit that again, with the answer."""
    outcome = None
    if not body.gives_up and not (outcome := _attempt(puzzle, body.steps).judge(stop)):
        return
    progress, is_solved = Progress(practice_folder()), bool(outcome and outcome.is_solved)
    with _recording:  # a try that is sent twice counts once
        if _tries(progress, puzzle) == body.tries:
            progress.record(puzzle, is_solved=is_solved, now=time.time())
    verdict = {
        "is_solved": is_solved,
        "text": outcome.text if outcome else "Here is the answer.",
        "tally": progress.tally().text,
    }
    emit(verdict | {"progress": 0.5})
    answer = solution(puzzle, outcome)
    plain = {"best": answer.best, "other": answer.other, "text": " ".join(answer.sentences)}
    emit(verdict | {"answer": reasons_json(answer.reasons) if answer.reasons else plain})


def _attempt(puzzle: Puzzle, steps: Sequence[Sequence[str]]) -> Attempt:
    attempt = Attempt(puzzle)
    for step in steps:
        attempt.push_picks(step)
    return attempt


def _session(puzzle: Puzzle, game: Game) -> Session:
    seats = tuple(
        Seat(name, "person" if seat == puzzle.seat else "opponent")
        for seat, name in enumerate(puzzle.names, 1)
    )
    return Session("play", "Puzzle", seats, (Segment(game),))


def _tries(progress: Progress, puzzle: Puzzle) -> int:
    return sum(len(met.tries) for met in progress.met() if met.puzzle.id == puzzle.id)
