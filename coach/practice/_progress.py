"""The puzzles that a person has met, and how each try went: one file a puzzle."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from stockfinch.coach.practice._puzzle import Puzzle
from stockfinch.coach.practice._stored import encoded, own, read_stored
from stockfinch.engine import InputError
from stockfinch.engine.internal import Field, quote, read_content, sweep
from stockfinch.search.internal import before_news

# A failed puzzle comes back after each of these in turn, for as long as it is solved.
_RETURNS_SECONDS = (10 * 60, 24 * 3600)
_MOST_TRIES = 500
_LATEST = 2**40
_KEYS = ("version", "position", "answer", "runner_up", "gap", "error", "played", "tries")


class Try(NamedTuple):
    time: int  # seconds since the epoch
    is_solved: bool


@dataclass(frozen=True)
class Met:
    puzzle: Puzzle
    tries: tuple[Try, ...]

    @property
    def due(self) -> int | None:
        """When it is to be asked next; None if it has been learnt."""
        if not self.tries:
            return 0
        results = [each.is_solved for each in reversed(self.tries)]
        if all(results) or (streak := results.index(False)) >= len(_RETURNS_SECONDS):
            return None
        return self.tries[-1].time + _RETURNS_SECONDS[streak]


@dataclass(frozen=True)
class Tally:
    tried: int
    solved: int  # at the first try
    returning: int  # failed, and not yet learnt
    text: str


class Progress:
    """``folder`` is the practice folder. A file that cannot be read is left as it is."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "puzzles"
        self._unclear = folder / "unclear"
        self.faults: list[str] = []  # of the files that the last listing could not read
        sweep(self._folder)

    def met(self) -> list[Met]:
        found, self.faults = [], []
        for path in sorted(self._folder.glob("*.json")):
            try:
                found.append(_read(path))
            except InputError as error:
                self.faults.append(str(error))
        return found

    def get(self, puzzle_id: str) -> Puzzle:
        """Unlike a listing, this checks the position and the moves."""
        if not (puzzle_id.isascii() and puzzle_id.isalnum()):
            raise InputError(f"there is no puzzle {quote(puzzle_id)}")
        path = self._path(puzzle_id)
        puzzle = _read(path).puzzle
        try:
            if puzzle.view.to_move is None:
                raise InputError("has nothing to decide")
            for line in (puzzle.answer, puzzle.runner_up):
                before_news(puzzle.view, line)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        return puzzle

    def knows(self, puzzle_id: str) -> bool:
        return self._path(puzzle_id).exists() or (self._unclear / f"{puzzle_id}.json").exists()

    def add(self, puzzle: Puzzle) -> None:
        self._add_tries(puzzle, ())

    def record(self, puzzle: Puzzle, *, is_solved: bool, now: float) -> None:
        self._add_tries(puzzle, (Try(int(now), is_solved),))

    def pass_over(self, puzzle_id: str) -> None:
        """Note that a mistake has no one clear answer, so that it is not searched again."""
        with own(self._unclear / f"{puzzle_id}.json") as file:
            file.overwrite(encoded({}))

    def tally(self) -> Tally:
        tried = [each for each in self.met() if each.tries]
        solved = sum(each.tries[0].is_solved for each in tried)
        returning = sum(each.due is not None for each in tried)
        text = f"Solved at the first try: {solved} of {len(tried)}."
        text += f" To come back: {returning}." * bool(returning)
        return Tally(len(tried), solved, returning, text)

    def _path(self, puzzle_id: str) -> Path:
        return self._folder / f"{puzzle_id}.json"

    def _add_tries(self, puzzle: Puzzle, tries: tuple[Try, ...]) -> None:
        with own(self._path(puzzle.id)) as file:
            if file.path.exists():
                file.adopt(read_content(file.path))
                tries = (*_read(file.path).tries, *tries)[-_MOST_TRIES:]
            document = {key: getattr(puzzle, key) for key in _KEYS[1:-1]}
            file.write(encoded(document | {"tries": tries}))


def _read(path: Path) -> Met:
    try:
        keys = Field(read_stored(path), "", InputError).table(_KEYS)
        position: dict[str, Any] = {key: item.value for key, item in keys["position"].entries()}
        answer, runner_up = (tuple(keys[key].words(str)) for key in ("answer", "runner_up"))
        if not (position and answer and runner_up):
            raise InputError("needs a position, an answer and a runner-up")
        played = keys["played"].word(str) if keys["played"].given else None
        gap, error = _number(keys["gap"]), _number(keys["error"])
        puzzle = Puzzle(path.stem, position, answer, runner_up, gap, error, played)
        return Met(puzzle, tuple(map(_read_try, keys["tries"].items(_MOST_TRIES))))
    except InputError as fault:
        raise InputError(f"{path}: {fault}") from None


def _number(field: Field) -> float:
    if not isinstance(field.value, int | float):
        field.refuse("expected a number")
    return field.value


def _read_try(item: Field) -> Try:
    if len(parts := item.items()) != len(Try._fields):
        item.refuse("expected a time and a result")
    return Try(parts[0].integer(0, _LATEST), parts[1].boolean())
