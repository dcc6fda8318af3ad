"""A game of Wingspan: the one object that front-ends and bots need."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from stockfinch.engine import _names
from stockfinch.engine._board import Board
from stockfinch.engine._catalogue import BONUS_CARDS
from stockfinch.engine._errors import (
    IllegalMoveError,
    InputError,
    PositionError,
    RecordError,
)
from stockfinch.engine._fields import Field
from stockfinch.engine._files import read_document, write_text
from stockfinch.engine._layout import STREAMS
from stockfinch.engine._masking import HIDDEN_TUCK, mask_moves
from stockfinch.engine._odds import odds
from stockfinch.engine._packing import pack, unpack
from stockfinch.engine._read_position import Secrets, read_position, read_secrets
from stockfinch.engine._refusals import explain_refusal
from stockfinch.engine._schema import (
    MAX_RECORD_MOVES,
    MAX_SEED,
    RECORD_VERSION,
    Position,
    Record,
    SecretsData,
)
from stockfinch.engine._score import Score, Standing, score_of
from stockfinch.engine._tables import CARD_IDS
from stockfinch.engine._terms import HABITATS
from stockfinch.engine._tokens import number_of, parse_move, token_of
from stockfinch.engine._write_position import write_position

MAX_PERFT_DEPTH = 12
_CHANCE_KINDS = {
    "goal": "goal",
    "roll-feeder": "feeder",
    "roll-hunt": "hunt",
    "reveal": "reveal",
    "deal-bonus": "bonus",
}


@dataclass(frozen=True)
class Task:
    """The step that the next move answers. docs/positions.md lists the names."""

    name: str
    seat: int
    bird: str | None  # whose power or price this is
    count: int  # how many times it may still be done
    habitat: str | None  # for a conversion


class _Moment(NamedTuple):
    """A board, never changed once it is here, and the cards known to lie on top of its decks."""

    board: Board
    deck: tuple[str, ...] = ()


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
    ) -> None:
        """Start at setup. ``exclude`` names cards, or the presets ``swift-start``, ``tournament``."""
        start = {
            "players": [{}] * Field(players, "players", InputError).integer(2, 5),
            "pending": {"setup": True},
            "seed": seed,
            "goal_side": goal_side,
            "first_player": first_player,
            "excluded": _names.excluded_cards(exclude),
        }
        self._begin(*read_position(Field(start, "", InputError)))
        self._resolve_chance()

    @classmethod
    def from_position(cls, position: Mapping[str, Any]) -> Self:
        game = cls.__new__(cls)
        game._begin(*read_position(Field(position, "", PositionError)))
        game._resolve_chance()
        return game

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """Replay a record. Keys that a record does not define are ignored."""
        given = dict(Field(record, "", RecordError).entries())
        keys = {
            key: given.get(key, Field(None, key, RecordError)) for key in Record.__annotations__
        }
        keys["version"].version(RECORD_VERSION)
        if not keys["moves"].given:
            keys["moves"].refuse("is missing; expected a list")
        board, secrets = read_position(keys["start"])
        if any(keys[key].given for key in SecretsData.__annotations__):
            secrets = read_secrets(keys, board)
        game = cls.__new__(cls)
        game._begin(board, secrets)
        for item in keys["moves"].items(MAX_RECORD_MOVES):
            try:
                game._make(game._find(item.value))
            except InputError as error:
                item.refuse(str(error))
        game._resolve_chance()
        return game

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
            raise type(error)(f"{name}: {error}") from None

    def write(self, path: str | os.PathLike[str], *, position_only: bool = False) -> None:
        """Save the record, or only the position: as TOML if the name ends so, else as JSON."""
        document = self.position() if position_only else self.record()
        if Path(path).suffix.lower() == ".toml":
            import tomli_w

            write_text(path, tomli_w.dumps(document))
        else:
            write_text(path, json.dumps(document, indent=1) + "\n")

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
        task = self._board.task
        return _CHANCE_KINDS.get(task.name, "card") if task and self._board.is_chance else None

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
        habitat = HABITATS[task.subject] if task.name == "convert" else None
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
        self._make(self._find(token))
        self._resolve_chance()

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
        twin = self._at(self._now)
        twin._past = self._past.copy()
        return twin

    def truncated(self, length: int) -> Self:
        """A copy that keeps the first ``length`` moves. With a seed, it runs on to a decision."""
        twin = self.copy()
        if Field(length, "length", InputError).integer(0, len(self._past)) < len(self._past):
            twin._go_to(self._past[length][0])
            del twin._past[length:]
            twin._resolve_chance()
        return twin

    def history(self) -> Iterator[tuple[Self, str]]:
        """Each move with the position that it was made in, as a game with no past and no seed."""
        for moment, move in self._past.copy():
            board = moment.board.copy()
            board.set_luck(None)
            yield self._at(_Moment(board)), token_of(move)

    def view(self, seat: int) -> Self:
        """This position as a seat knows it, as a game with no past and no seed."""
        board = self._board.copy()
        board.restrict_to_view(self._seat_index(seat))
        return self._at(_Moment(board))

    def sample_world(self, seed: int) -> Self:
        """A seeded game with no past, in which every unknown card has been named at random."""
        luck = Field(seed, "seed", InputError).integer(0, MAX_SEED), (0,) * len(STREAMS)
        world = self._at(self._now)
        world._begin(self._board.copy(), Secrets(self._now.deck, luck))
        world._resolve_chance()
        return world

    def score(self) -> Score:
        return score_of(self._board)

    def goal_standings(self, round: int) -> list[Standing]:
        """By seat: the count for a round's goal on today's mats, and what it would pay."""
        goals = len(unpack(self._board).goals) if self.in_setup else 4
        index = Field(round, "round", InputError).integer(1, goals) - 1
        return [Standing(*standing) for standing in self._board.goal_standing(index)]

    def bonus_standing(self, seat: int, card: str) -> Standing:
        """What a bonus card would count and pay for a seat now, whoever holds it."""
        name = _names.bonus_name(card)
        count = self._board.bonus_count(self._seat_index(seat), CARD_IDS[name])
        return Standing(count, BONUS_CARDS[name].points(count))

    def position(self, seat: int | None = None) -> Position:
        """All that this game holds, or only what a seat may know."""
        moment = self._now if seat is None else self.view(seat)._now
        return write_position(unpack(moment.board), _write_secrets(moment))

    def record(self, seat: int | None = None) -> Record:
        """The game so far, whole or as a seat saw it. It replays without any random generator."""
        start = self._past[0][0] if self._past else self._now
        if seat is not None:
            played = [(moment.board, move) for moment, move in self._past]
            moves = mask_moves(start.board, played, self._board, self._seat_index(seat))
            position = self._at(start).position(seat)
            return {"version": RECORD_VERSION, "start": position, "moves": [*map(token_of, moves)]}
        position = write_position(unpack(start.board), {})
        record: Record = {"version": RECORD_VERSION, "start": position, "moves": self.moves}
        record.update(_write_secrets(start))  # type: ignore[typeddict-item]
        return record

    def perft(self, depth: int) -> int:
        """Count the lines of ``depth`` moves. With a seed, only decisions count as moves."""
        depth = Field(depth, "depth", InputError).integer(0, MAX_PERFT_DEPTH)
        # The upper levels run in Python, where Ctrl-C is heard.
        if depth == 0 or (depth <= 3 and not self._now.deck):
            return self._board.perft(depth)
        lines = 0
        for token in self.legal_moves():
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

    def _at(self, moment: _Moment) -> Self:
        game = object.__new__(type(self))
        game._past = []
        game._go_to(moment)
        return game

    def _begin(self, board: Board, secrets: Secrets) -> None:
        if secrets.luck:
            board.determinize(secrets.luck[0], [CARD_IDS[card] for card in secrets.deck])
            if (task := board.task) and task.name == "reveal":
                board = pack(unpack(board))  # nothing is left to reveal
        board.set_luck(secrets.luck)
        self._past: list[tuple[_Moment, int]] = []
        self._go_to(_Moment(board, secrets.deck))

    def _go_to(self, moment: _Moment) -> None:
        self._now = moment
        self._legal: dict[str, int] | None = None

    def _seat_index(self, seat: int) -> int:
        return Field(seat, "seat", InputError).integer(1, self.players) - 1

    def _legal_by_token(self) -> dict[str, int]:
        if self._legal is None:
            legal = {token_of(move): move for move in self._board.legal_moves()}
            if top := self._top_card():
                legal = {token: move for token, move in legal.items() if _names_card(token, top)}
            elif self._now.deck:
                legal = {t: m for t, m in legal.items() if parse_move(t).card not in self._now.deck}
            if self._board.seeded:
                legal.pop("deal:?", None)
            self._legal = legal
        return self._legal

    def _find(self, token: Any) -> int:
        legal = self._legal_by_token()
        if isinstance(token, str) and token in legal:
            return legal[token]
        move = parse_move(token)
        if move.token in legal:
            return legal[move.token]
        # Even a hand that everyone knows tucks unseen, so a masked record needs this.
        if move.token == "tuck:?" and not self._board.seeded and self._may_tuck_from_hand():
            return HIDDEN_TUCK
        raise IllegalMoveError(explain_refusal(move, unpack(self._board), list(legal)))

    def _may_tuck_from_hand(self) -> bool:
        return any(
            move.kind == "tuck" and move.card for move in map(parse_move, self.legal_moves())
        )

    def _top_card(self) -> str | None:
        """The card that must be dealt now, if the deck's order is known."""
        if not self._now.deck or self.chance not in ("card", "bonus"):
            return None
        is_bonus = self.chance == "bonus"
        return next((card for card in self._now.deck if (card in BONUS_CARDS) == is_bonus), None)

    def _make(self, move: int) -> None:
        board, deck = self._board.copy(), self._now.deck
        if top := self._top_card():
            deck = tuple(card for card in deck if card != top)
        elif board.seeded and board.is_chance:
            board.use_luck()
        board.apply(move)
        self._past.append((self._now, move))
        self._go_to(_Moment(board, deck))

    def _resolve_chance(self) -> None:
        while self._board.is_chance:
            if top := self._top_card():
                self._make(number_of("deal:{card}", CARD_IDS[top]))
            elif self._board.seeded:
                self._make(self._board.peek_outcome())
            else:
                return


def _names_card(token: str, card: str) -> bool:
    return parse_move(token).card == card


def _write_secrets(moment: _Moment) -> SecretsData:
    secrets: SecretsData = {}
    luck = moment.board.get_luck()
    if moment.deck or luck:
        secrets["deck"] = list(moment.deck)
    if luck:
        secrets["seed"] = luck[0]
        secrets["streams"] = dict(zip(STREAMS, luck[1], strict=True))
    return secrets
