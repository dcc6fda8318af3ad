"""Which puzzle comes next: one that is due again, then an own mistake, then one from self-play."""

import dataclasses
import itertools
import threading
from collections.abc import Sequence

from stockfinch.coach.practice._library import Entry
from stockfinch.coach.practice._progress import Progress
from stockfinch.coach.practice._puzzle import Puzzle, puzzle_at
from stockfinch.coach.practice._sources import Wish, own_mistakes, tempting_turns
from stockfinch.coach.practice._stored import digest
from stockfinch.engine import InputError
from stockfinch.engine.internal import ROUNDS

_MISTAKES_AT_ONCE = 6  # that are searched before self-play is, so that the wait stays short
_MOST_TURNS = 300  # of self-play; too few nodes may never make a turn clear


def next_puzzle(
    progress: Progress,
    entries: Sequence[Entry],
    wish: Wish,
    *,
    now: float,
    seed: int,
    nodes: int | None = None,
    besides: Puzzle | None = None,
    stop: threading.Event | None = None,
) -> Puzzle | None:
    """The puzzle is saved before it is returned. None if it was stopped, or there is none left.

    To have one ready, ask for one ``besides`` that which is being solved.
    """
    stop = stop or threading.Event()
    if puzzle := _due(progress, wish, now, besides.id if besides else None):
        return puzzle
    if wish.source != "self-play":
        puzzle = _from_mistakes(progress, entries, wish, nodes, stop)
    if not puzzle and wish.source != "mistakes":
        puzzle = _from_self_play(progress, wish, seed, nodes, stop)
    if puzzle:
        progress.add(puzzle)
    return puzzle


def _due(progress: Progress, wish: Wish, now: float, besides_id: str | None) -> Puzzle | None:
    waiting = sorted((each.due, each.puzzle.id) for each in progress.met() if each.due is not None)
    for _, puzzle_id in itertools.takewhile(lambda each: each[0] <= now, waiting):
        try:
            puzzle = progress.get(puzzle_id)
        except InputError as error:
            progress.faults.append(str(error))
            continue
        source = "mistakes" if puzzle.played else "self-play"
        if wish.source in (None, source) and wish.fits(puzzle.view) and puzzle_id != besides_id:
            return puzzle
    return None


def _from_mistakes(
    progress: Progress,
    entries: Sequence[Entry],
    wish: Wish,
    nodes: int | None,
    stop: threading.Event,
) -> Puzzle | None:
    fresh = (mistake for mistake in own_mistakes(entries) if not progress.knows(mistake.id))
    fitting = ((mistake, game) for mistake in fresh if wish.fits(game := mistake.position()))
    for mistake, game in itertools.islice(fitting, None if wish.source else _MISTAKES_AT_ONCE):
        if puzzle := puzzle_at(game, mistake.played, nodes, stop):
            return dataclasses.replace(puzzle, id=mistake.id, played=mistake.played)
        if stop.is_set():
            break
        if nodes is None:  # a briefer search may only have been too brief
            progress.pass_over(mistake.id)
    return None


def _from_self_play(
    progress: Progress, wish: Wish, seed: int, nodes: int | None, stop: threading.Event
) -> Puzzle | None:
    # Simulations are ten times quicker near the end, which spares a newcomer the wait.
    turns = tempting_turns(wish, seed, 1 if progress.met() else ROUNDS)
    for view, tempting in itertools.islice(turns, _MOST_TURNS):
        if stop.is_set():
            break
        if not progress.knows(digest(view.position())) and (
            puzzle := puzzle_at(view, tempting, nodes, stop)
        ):
            return puzzle
    return None
