"""The game so far, told turn by turn as one seat saw it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from stockfinch.engine._board import Board, CoreEvent
from stockfinch.engine._errors import InputError
from stockfinch.engine._game import Game
from stockfinch.engine._phrases import counted, joined, numbered, tallied
from stockfinch.engine._score import score_of
from stockfinch.engine._terms import ALL_FOODS, HABITATS, ROUNDS
from stockfinch.engine.cards._catalogue import ALL_GOALS, is_bonus_card
from stockfinch.engine.cards._tables import CARD_NAMES, STEP_NAMES
from stockfinch.engine.formats._fields import Field
from stockfinch.engine.formats._layout import IN_HAND, Perch
from stockfinch.engine.formats._packing import unpack
from stockfinch.engine.text._sentences import DEPARTURES, Narrator, Sentence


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


class _Played(NamedTuple):
    """A move, with the boards on both sides of it."""

    number: int  # its index in the game's moves
    before: Board
    move: int
    after: Board


# An event of the core, and the move that led to it.
_Happening = tuple[CoreEvent, _Played]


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
    story = _Story(viewer, names)
    turns = (turn for steps in _stretches(game, since) for turn in story.turns(steps))
    return [turn for turn in turns if turn.end > since]


def _stretches(game: Game, since: int) -> Iterator[list[_Played]]:
    """The moves from one choice of action to the next, starting with those around ``since``."""
    past = game._past
    first = min(since, len(past) - 1)
    while first > 0 and past[first][0].board.task_name != "action":
        first -= 1
    steps: list[_Played] = []
    for number in range(max(first, 0), len(past)):
        moment, move = past[number]
        after = past[number + 1][0].board if number + 1 < len(past) else game._board
        steps.append(_Played(number, moment.board, move, after))
        if after.task_name == "action" or number + 1 == len(past):
            yield steps
            steps = []


def _table_event_kind(happening: _Happening) -> str | None:
    """The kind of an event that is told of the table, and not of one seat."""
    event = happening[0]
    is_flows = event.kind == "cleared-tray" and STEP_NAMES[event.step] == "end-round"
    return (
        event.kind
        if is_flows or event.kind in ("filled-tray", "lost-nectar", "scored-goal")
        else None
    )


def _departing_bird(event: CoreEvent, before: Board) -> Perch | None:
    if event.kind not in DEPARTURES:
        return None
    bird = event.bird if event.kind == "migrated" else CARD_NAMES[event.card]
    return next((p for p in unpack(before).seats[event.seat].perches if p.bird == bird), None)


class _Story:
    def __init__(self, viewer: int | None, names: Sequence[str]) -> None:
        self._viewer = viewer
        self._names = names

    def turns(self, steps: list[_Played]) -> Iterator[Turn]:
        board, start, end = steps[0].before, steps[0].number, steps[-1].number + 1
        round = board.round + 1
        if board.in_setup:
            yield Turn("setup", None, round, start, end, tuple(self._setup(steps)))
            return
        happenings = [(event, s) for s in steps for event in s.before.events_of(s.move)]
        if not (board.is_round_end or board.task_name == "reveal"):
            kinds = [event.kind for event, _ in happenings]
            own = kinds.index("ended-turns") if "ended-turns" in kinds else len(kinds)
            cut = happenings[own][1].number + 1 if own < len(kinds) else end
            yield Turn(
                "turn", board.turn + 1, round, start, cut, self._tell(happenings[:own], board)
            )
            if own == len(kinds):
                return
            start, happenings = cut, happenings[own + 1 :]
        events = (*self._tell(happenings, board), *self._result(steps[-1]))
        yield Turn("round-end", None, round, start, end, events)

    def _sees(self, seat: int) -> bool:
        return self._viewer in (None, seat)

    def _tell(self, happenings: list[_Happening], board: Board) -> tuple[Event, ...]:
        events: list[Event] = []
        is_new_tray = False
        for kind, group in groupby(happenings, _table_event_kind):
            told, steps = zip(*group, strict=True)
            if kind is None:
                narrator = Narrator(self._viewer, self._names.__getitem__)
                for event, step in zip(told, steps, strict=True):
                    narrator.add(event, step.number, _departing_bird(event, step.before))
                events += [self._event(each) for each in narrator.sentences if each.is_told]
            elif kind != "cleared-tray":
                text = self._table_text(kind, told, board, is_new_tray)
                events.append(Event(None, text, None, steps[0].number, steps[-1].number + 1))
            is_new_tray = any(event.kind == "cleared-tray" for event in told)
        return tuple(events)

    def _event(self, sentence: Sentence) -> Event:
        name, told = self._names[sentence.seat], sentence.told(past=True)
        text = f"{sentence.bird}: {name} {told}." if sentence.bird else f"{name} {told}."
        if sentence.action:
            text = f"{name} used the {sentence.action}{': ' * bool(told)}{told}."
        return Event(sentence.seat + 1, text, sentence.bird, sentence.start, sentence.end)

    def _table_text(
        self, kind: str, events: Sequence[CoreEvent], board: Board, is_new_tray: bool
    ) -> str:
        if kind == "filled-tray":
            birds = joined(CARD_NAMES[event.card] for event in events)
            return f"The tray now holds {birds}." if is_new_tray else f"{birds} came to the tray."
        if kind == "lost-nectar":
            losses = (f"{self._names[event.seat]} lost {event.detail}" for event in events)
            return f"Unspent nectar is gone: {'; '.join(losses)}."
        goal = ALL_GOALS[unpack(board).goals[board.round]]
        if goal.counts == "nothing":
            gain = ", so each later round has one more turn" * (board.round + 1 < ROUNDS)
            return f"Round {board.round + 1} has no goal{gain}."
        results = (f"{self._names[e.seat]} had {e.card} and scored {e.detail}" for e in events)
        heading = goal.text[0].lower() + goal.text[1:]
        return f"Round {board.round + 1} goal, {heading}: {'; '.join(results)}."

    def _setup(self, steps: list[_Played]) -> Iterator[Event]:
        last = steps[-1]
        if last.after.in_setup:
            return  # choices are secret until all have been made
        layout = unpack(last.after)
        for seat, name in enumerate(self._names):
            tasks = ((step.number, step.before.task) for step in steps)
            own = [n for n, task in tasks if task and (task.name, task.seat) == ("opening", seat)]
            held = layout.cards(*IN_HAND, seat=seat)
            birds = [card for card in held if not is_bonus_card(card)]
            bonus = [card for card in held if is_bonus_card(card)]
            unseen = layout.seats[seat].unknown_birds
            if unseen or not birds or not self._sees(seat):
                birds = [counted(len(birds) + unseen, "bird")]
            if not bonus or not self._sees(seat):
                bonus = ["a bonus card"]
            food = [food for food, n in zip(ALL_FOODS, layout.seats[seat].food, strict=True) if n]
            text = f"{name} kept {joined(birds)}, {tallied(food) or 'no food'}, and {bonus[0]}."
            yield Event(seat + 1, text, None, min(own, default=last.number), last.number + 1)

    def _majorities(self, board: Board) -> Iterator[str]:
        for row, habitat in enumerate(HABITATS):
            standings = zip(self._names, board.nectar_standing(row), strict=True)
            results = [f"{name} spent {n} and scored {pts}" for name, (n, pts) in standings if n]
            if results:
                yield f"Nectar in the {habitat}: {'; '.join(results)}."

    def _result(self, step: _Played) -> Iterator[Event]:
        score = score_of(step.after)
        if not score.over:
            return
        for text in self._majorities(step.after) if step.after.ruleset.nectar else ():
            yield Event(None, text, None, step.number, step.number + 1)
        totals = [player.total or 0 for player in score.players]
        winners = joined(self._names[seat - 1] for seat in score.winners)
        verb = "won" if len(score.winners) == 1 else "shared the win"
        tie_break = ", on food left over" * (totals.count(max(totals)) > len(score.winners))
        text = f"{winners} {verb} with {numbered(max(totals), 'point')}{tie_break}."
        yield Event(None, text, None, step.number, step.number + 1)
