"""A game of Wingspan: the one object that front-ends and bots need."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from stockfinch.engine._board import Board
from stockfinch.engine._errors import IllegalMoveError, InputError, PositionError
from stockfinch.engine._moment import Moment
from stockfinch.engine._odds import odds
from stockfinch.engine._score import Score, Standing, score_of
from stockfinch.engine._terms import HABITATS
from stockfinch.engine.cards._names import habitat_name, names_in
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.cards._tables import CARD_NUMBERS
from stockfinch.engine.formats._fields import Field
from stockfinch.engine.formats._files import read_document, write_document
from stockfinch.engine.formats._layout import STREAMS
from stockfinch.engine.formats._packing import unpack
from stockfinch.engine.formats._read_position import Secrets, read_position
from stockfinch.engine.formats._records import Played, replay, write_masked_record, write_record
from stockfinch.engine.formats._schema import MAX_SEED, Position, Record
from stockfinch.engine.formats._tokens import token_of

MAX_PERFT_DEPTH = 12


@dataclass(frozen=True)
class Task:
    """The step that the next move answers. docs/positions.md lists the names."""

    name: str
    seat: int
    bird: str | None  # whose power or price this is
    count: int  # how many times it may still be done
    habitat: str | None  # for the mat's conversion or reset


class Game:
    """A position and the moves that led to it. Seats and rounds count from 1.

    With a seed, the game is its own referee and resolves all chance. Without one it waits for a
    chance token, and may hold unknown cards. Bad input raises an ``InputError``, and changes
    nothing.
    """

    __slots__ = ("_legal", "_now", "_past")

    def __init__(
        self,
        players: int = 2,
        *,
        seed: int | None = None,
        goal_side: str = "green",
        first_player: int = 1,
        exclude: Iterable[str] = (),
        expansions: str | Iterable[str] | None = None,
        nectar: bool | None = None,
        mat: str | None = None,
    ) -> None:
        """Start at setup. ``exclude`` names cards, or presets such as ``tournament``.

        The last three are the settings of ``Ruleset.of``.
        """
        ruleset = Ruleset.of(expansions, nectar, mat)
        start: dict[str, object] = {
            **ruleset.settings,
            "players": [{}] * Field(players, "players", InputError).integer(2, 5),
            "pending": {"setup": True},
            "seed": seed,
            "goal_side": goal_side,
            "first_player": first_player,
            "excluded": names_in(ruleset).excluded(exclude),
        }
        self._begin(Moment.refereed(*read_position(Field(start, "", InputError))), [])

    @classmethod
    def from_position(cls, position: Mapping[str, Any]) -> Self:
        return cls._at(Moment.refereed(*read_position(Field(position, "", PositionError))))

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """Replay a record. Keys that a record does not define are ignored."""
        past, now = replay(record)
        return cls._at(now, past)

    @classmethod
    def from_document(cls, document: Mapping[str, Any]) -> Self:
        """Open a position or a record, whichever it is."""
        is_record = isinstance(document, Mapping) and ("start" in document or "moves" in document)
        return cls.from_record(document) if is_record else cls.from_position(document)

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """Open a position or a record in a JSON or TOML file; ``-`` is standard input."""
        try:
            return cls.from_document(read_document(path))
        except InputError as error:
            name = "standard input" if path == "-" else os.fspath(path)
            faults = (f"{name}: {fault}" for fault in str(error).splitlines())
            raise type(error)("\n".join(faults)) from None

    def write(self, path: str | os.PathLike[str], *, position_only: bool = False) -> None:
        """Save the record, or only the position: as TOML if the name ends so, else as JSON."""
        write_document(path, self.position() if position_only else self.record())

    @property
    def ruleset(self) -> Ruleset:
        return self._board.ruleset

    @property
    def players(self) -> int:
        return self._board.players

    @property
    def round(self) -> int:
        return self._board.round + 1

    @property
    def turn(self) -> int:
        """The seat whose turn it is. Other seats may have decisions within it."""
        return self._board.turn + 1

    @property
    def to_move(self) -> int | None:
        """The seat that decides next; None while chance is due, and when the game is over."""
        task = self._board.task
        return task.seat + 1 if task and self._board.is_decision else None

    @property
    def chance(self) -> str | None:
        """What chance is due: ``card``, ``bonus``, ``feeder``, ``hunt``, ``goal`` or ``reveal``."""
        return self._now.chance

    @property
    def is_over(self) -> bool:
        return not (self._board.is_decision or self._board.is_chance)

    @property
    def in_setup(self) -> bool:
        return self._board.in_setup

    @property
    def task(self) -> Task | None:
        task = self._board.task
        if task is None:
            return None
        instruction = task.instruction
        habitat = (
            instruction.habitat if instruction and task.name in ("convert", "pay-reset") else None
        )
        return Task(task.name, task.seat + 1, task.bird, task.count, habitat)

    @property
    def deck_size(self) -> int:
        return self._board.deck_size

    @property
    def moves(self) -> list[str]:
        """Every decision and chance token so far."""
        return [token_of(move) for _, move in self._past]

    def legal_moves(self) -> list[str]:
        """Every move allowed now, chance outcomes too. Empty only when the game is over."""
        return list(self._legal_by_token())

    def sensible_moves(self) -> list[str]:
        """The legal moves, less those that refuse a free gain or pay more than needed."""
        legal = self._legal_by_token()
        return [token for token in map(token_of, self._board.sensible_moves()) if token in legal]

    def chance_outcomes(self) -> dict[str, float]:
        """The probability of each outcome that names what happened; empty at a decision."""
        return odds(self.legal_moves()) if self._board.is_chance else {}

    def push(self, token: str) -> None:
        """Make a move. Raises ``InvalidMoveError`` or ``IllegalMoveError``."""
        self._advance(self._find(token))

    def pop(self) -> str:
        """Take back the last decision, with the chance that followed it, and return it."""
        for index in reversed(range(len(self._past))):
            moment, move = self._past[index]
            if moment.board.is_decision:
                del self._past[index:]
                self._go_to(moment)
                return token_of(move)
        raise IllegalMoveError("there is no decision to take back")

    def copy(self) -> Self:
        return self._at(self._now, self._past)

    def truncated(self, length: int) -> Self:
        """A copy that keeps the first ``length`` moves. With a seed, it runs on to a decision."""
        kept = Field(length, "length", InputError).integer(0, len(self._past))
        now = self._past[kept][0] if kept < len(self._past) else self._now
        return self._at(now, self._past[:kept])

    def history(self) -> Iterator[tuple[Self, str]]:
        """Each move with the position that it was made in, as a game with no past and no seed."""
        for moment, move in self._past.copy():
            yield self._at(moment.without_secrets()), token_of(move)

    def view(self, seat: int) -> Self:
        """This position as a seat knows it, as a game with no past and no seed."""
        return self._at(self._now.view(self._seat_index(seat)))

    def sample_world(self, seed: int) -> Self:
        """A seeded game with no past, in which every unknown card has been named at random."""
        luck = Field(seed, "seed", InputError).integer(0, MAX_SEED), (0,) * len(STREAMS)
        return self._at(Moment.refereed(self._board.copy(), Secrets(self._now.deck, luck)))

    def score(self) -> Score:
        return score_of(self._board)

    def goal_standings(self, round: int) -> list[Standing]:
        """By seat: the count for a round's goal on today's mats, and what it would pay."""
        index = Field(round, "round", InputError).integer(1, 4) - 1
        if self.in_setup and index >= len(unpack(self._board).goals):
            raise InputError(f"the goal of round {round} has not been drawn yet")
        return [Standing(*standing) for standing in self._board.goal_standing(index)]

    def bonus_standing(self, seat: int, card: str) -> Standing:
        """What a bonus card would count and pay for a seat now, whoever holds it."""
        name = names_in(self.ruleset).bonus(card)
        count = self._board.bonus_count(self._seat_index(seat), CARD_NUMBERS[name])
        return Standing(count, self.ruleset.bonus_cards[name].points(count))

    def nectar_standings(self, habitat: str) -> list[Standing]:
        """By seat: the nectar spent in a row, and what its majority would pay now."""
        row = HABITATS.index(habitat_name(habitat))
        if not self.ruleset.nectar:
            raise InputError("this game has no nectar")
        return [Standing(*standing) for standing in self._board.nectar_standing(row)]

    def position(self, seat: int | None = None) -> Position:
        """All that this game holds, or only what a seat may know."""
        return (self if seat is None else self.view(seat))._now.position()

    def record(self, seat: int | None = None) -> Record:
        """The game so far, whole or as a seat saw it. It replays without any random generator."""
        if seat is None:
            return write_record(self._past, self._now)
        return write_masked_record(self._past, self._now, self._seat_index(seat))

    def perft(self, depth: int) -> int:
        """Count the lines of ``depth`` moves. With a seed, only decisions count as moves."""
        depth = Field(depth, "depth", InputError).integer(0, MAX_PERFT_DEPTH)
        # The upper levels run in Python, where Ctrl-C is heard.
        if depth == 0 or (depth <= 3 and not self._now.deck):
            return self._board.perft(depth)
        lines = 0
        for token in self._legal_by_token().keys() - {"discard:?"}:
            child = self._at(self._now)
            child.push(token)
            lines += child.perft(depth - 1)
        return lines

    def __eq__(self, other: object) -> bool:
        """Games are equal when their positions are, whatever their pasts."""
        return self._now == other._now if isinstance(other, Game) else NotImplemented

    def __repr__(self) -> str:
        due = f"seat {self.to_move} to move" if self.to_move else self.chance or "over"
        return f"<Game of {self.players}, round {self.round}, {due}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_record, (self.record(),)

    @property
    def _board(self) -> Board:
        return self._now.board

    @classmethod
    def _at(cls, now: Moment, past: Iterable[Played] = ()) -> Self:
        game = object.__new__(cls)
        game._begin(now, past)
        return game

    def _begin(self, now: Moment, past: Iterable[Played]) -> None:
        self._past = list(past)
        self._go_to(now)
        self._advance(now.outcome())

    def _advance(self, move: int | None) -> None:
        """Make a move, and then all chance whose outcome this game knows."""
        while move is not None:
            self._past.append((self._now, move))
            self._go_to(self._now.after(move))
            move = self._now.outcome()

    def _go_to(self, moment: Moment) -> None:
        self._now = moment
        self._legal: dict[str, int] | None = None

    def _seat_index(self, seat: int) -> int:
        return Field(seat, "seat", InputError).integer(1, self.players) - 1

    def _legal_by_token(self) -> dict[str, int]:
        if self._legal is None:
            self._legal = self._now.legal()
        return self._legal

    def _find(self, token: str) -> int:
        return self._now.find(token, self._legal_by_token())


# For the other folders, through ``internal``.
def board_of(game: Game) -> Board:
    return game._board


def game_on(board: Board) -> Game:
    """A game with no past."""
    return Game._at(Moment(board))


def move_number(game: Game, token: str) -> int:
    """A legal move as the core writes it."""
    return game._find(token)


def seat_index(game: Game, seat: int) -> int:
    """The core counts seats from 0."""
    return game._seat_index(seat)
