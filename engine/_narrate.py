"""The game so far, told turn by turn as one seat saw it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from stockfinch.engine._board import Board
from stockfinch.engine._card_text import goal_text
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._deeds import Chronicler, Deed, Played
from stockfinch.engine._errors import InputError
from stockfinch.engine._fields import Field
from stockfinch.engine._game import Game
from stockfinch.engine._layout import IN_HAND
from stockfinch.engine._packing import unpack
from stockfinch.engine._phrases import counted, joined, numbered, tallied
from stockfinch.engine._score import score_of
from stockfinch.engine._terms import FOODS
from stockfinch.engine._tokens import parse_move, token_of


@dataclass(frozen=True)
class Event:
    """One sentence. It tells of ``game.moves[start:end]``, and has happened once those are made."""

    seat: int | None  # who did it; None for the table itself
    text: str
    bird: str | None  # whose power it was
    start: int
    end: int


@dataclass(frozen=True)
class Turn:
    """The stretch ``game.moves[start:end]``: of ``kind`` ``setup``, ``turn`` or ``round-end``."""

    kind: str
    seat: int | None  # whose turn it is; None for the other kinds
    round: int
    start: int
    end: int
    events: tuple[Event, ...]


def narrate(
    game: Game, seat: int | None = None, names: Sequence[str] | None = None, *, since: int = 0
) -> list[Turn]:
    """The turns so far, with only what ``seat`` may know; with no seat, all that the game holds.

    ``names`` are the players', by seat. Only turns that end after move number ``since`` are told,
    each from its start, so a front-end that knows ``since`` moves can ask for the news alone.
    """
    viewer = None if seat is None else game._seat_index(seat)
    since = Field(since, "since", InputError).integer(0, len(game._past))
    names = names or [f"Seat {number + 1}" for number in range(game.players)]
    if len(names) != game.players:
        raise InputError(f"names: expected {game.players}, not {len(names)}")
    narrator = _Narrator(viewer, names)
    turns = (turn for steps in _stretches(game, since) for turn in narrator.turns(steps))
    return [turn for turn in turns if turn.end > since]


def _stretches(game: Game, since: int) -> Iterator[list[Played]]:
    """The moves from one choice of action to the next, starting with those around ``since``."""
    past = game._past
    first = min(since, len(past) - 1)
    while first > 0 and not _starts_turn(past[first][0].board):
        first -= 1
    steps: list[Played] = []
    for number in range(max(first, 0), len(past)):
        moment, move = past[number]
        after = past[number + 1][0].board if number + 1 < len(past) else game._board
        if task := moment.board.task:
            steps.append(Played(number, moment.board, task, parse_move(token_of(move)), after))
        if _starts_turn(after) or number + 1 == len(past):
            yield steps
            steps = []


def _starts_turn(board: Board) -> bool:
    return (task := board.task) is not None and task.name == "action"


def _ends_round(step: Played) -> bool:
    task = step.after.task
    is_last = step.task.name != "reveal" and (task is None or task.name == "reveal")
    return is_last or step.after.round != step.before.round


class _Narrator:
    def __init__(self, viewer: int | None, names: Sequence[str]) -> None:
        self._viewer = viewer
        self._names = names

    def turns(self, steps: list[Played]) -> Iterator[Turn]:
        board, start, end = steps[0].before, steps[0].number, steps[-1].number + 1
        round = board.round + 1
        if board.in_setup:
            yield Turn("setup", None, round, start, end, tuple(self._setup(steps)))
            return
        if steps[0].task.name == "reveal":
            yield Turn("round-end", None, round, start, end, tuple(self._result(steps[-1])))
            return
        closing = next((step for step in steps if _ends_round(step)), None)
        cut = closing.number + 1 if closing else end
        own, rest = steps[: cut - start], steps[cut - start :]
        yield Turn("turn", board.turn + 1, round, start, cut, tuple(self._turn(own)))
        if closing:
            events = (self._goal(closing), *_tray(rest, "The tray now holds {}."))
            yield Turn("round-end", None, round, cut, end, (*events, *self._result(steps[-1])))

    def _sees(self, seat: int) -> bool:
        return self._viewer in (None, seat)

    def _turn(self, steps: list[Played]) -> Iterator[Event]:
        chronicler = Chronicler(self._sees, self._names.__getitem__)
        for step in steps:
            if step.task.name != "deal-tray":
                chronicler.add(step)
        for deed in chronicler.deeds:
            if deed.is_told:
                yield Event(deed.seat + 1, self._sentence(deed), deed.bird, deed.start, deed.end)
        yield from _tray(steps, "{} came to the tray.")

    def _sentence(self, deed: Deed) -> str:
        name, told = self._names[deed.seat], deed.told(past=True)
        if deed.action:
            return f"{name} used the {deed.action}{': ' * bool(told)}{told}."
        return f"{deed.bird}: {name} {told}." if deed.bird else f"{name} {told}."

    def _setup(self, steps: list[Played]) -> Iterator[Event]:
        last = steps[-1]
        if last.after.in_setup:
            return  # choices are secret until all have been made
        layout = unpack(last.after)
        for seat, name in enumerate(self._names):
            own = [s.number for s in steps if (s.task.name, s.task.seat) == ("opening", seat)]
            held = layout.cards(*IN_HAND, seat=seat)
            birds = [card for card in held if card in BIRDS]
            bonus = [card for card in held if card in BONUS_CARDS]
            unseen = layout.seats[seat].unknown_birds
            if unseen or not birds or not self._sees(seat):
                birds = [counted(len(birds) + unseen, "bird")]
            if not bonus or not self._sees(seat):
                bonus = ["a bonus card"]
            food = [food for food, n in zip(FOODS, layout.seats[seat].food, strict=True) if n]
            text = f"{name} kept {joined(birds)}, {tallied(food) or 'no food'}, and {bonus[0]}."
            yield Event(seat + 1, text, None, min(own, default=last.number), last.number + 1)

    def _goal(self, step: Played) -> Event:
        round = step.before.round
        goal = goal_text(unpack(step.after).goals[round])
        results = (
            f"{name} had {count} and scored {points}"
            for name, (count, points) in zip(
                self._names, step.after.goal_standing(round), strict=True
            )
        )
        text = f"Round {round + 1} goal, {goal[0].lower()}{goal[1:]}: {'; '.join(results)}."
        return Event(None, text, None, step.number, step.number + 1)

    def _result(self, step: Played) -> Iterator[Event]:
        score = score_of(step.after)
        if not score.over:
            return
        totals = [player.total or 0 for player in score.players]
        winners = joined(self._names[seat - 1] for seat in score.winners)
        verb = "won" if len(score.winners) == 1 else "shared the win"
        tie_break = ", on food left over" * (totals.count(max(totals)) > len(score.winners))
        text = f"{winners} {verb} with {numbered(max(totals), 'point')}{tie_break}."
        yield Event(None, text, None, step.number, step.number + 1)


def _tray(steps: list[Played], form: str) -> Iterator[Event]:
    if deals := [step for step in steps if step.task.name == "deal-tray"]:
        text = form.format(joined(str(step.move.card) for step in deals))
        yield Event(None, text, None, deals[0].number, deals[-1].number + 1)
