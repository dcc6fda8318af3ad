"""One instant of a game, with what its referee knows: the moves it allows, and where they lead."""

from typing import NamedTuple

from stockfinch.engine._board import Board
from stockfinch.engine._errors import IllegalMoveError
from stockfinch.engine.cards._catalogue import is_bonus_card
from stockfinch.engine.cards._tables import CARD_NUMBERS
from stockfinch.engine.formats._layout import STREAMS
from stockfinch.engine.formats._packing import unpack
from stockfinch.engine.formats._read_position import Secrets
from stockfinch.engine.formats._schema import Position, SecretsData
from stockfinch.engine.formats._tokens import (
    card_move,
    parse_move,
    parse_move_in,
    token_of,
    unseen_variant,
)
from stockfinch.engine.formats._write_position import write_position
from stockfinch.engine.text._refusals import explain_refusal

_CHANCE_KINDS = {
    "any-goal": "goal",
    "feeder-dice": "feeder",
    "hunting-dice": "hunt",
    "revealed-bonus": "reveal",
    "revealed-bird": "reveal",
    "hidden-bonus": "bonus",
}


class Moment(NamedTuple):
    """A board, never changed once it is here, and the cards known to lie on top of its decks."""

    board: Board
    deck: tuple[str, ...] = ()

    @classmethod
    def refereed(cls, board: Board, secrets: Secrets) -> "Moment":
        """Take over a board. With a seed, its unknown cards are dealt now."""
        if secrets.luck:
            board.determinize(secrets.luck[0], [CARD_NUMBERS[card] for card in secrets.deck])
        board.set_luck(secrets.luck)
        return cls(board, secrets.deck)

    @property
    def chance(self) -> str | None:
        chance = self.board.chance
        return chance and _CHANCE_KINDS.get(chance, "card")

    def legal(self) -> dict[str, int]:
        """The core's number for each legal token."""
        if top := self._top_card():
            return {token_of(_deal(top)): _deal(top)}
        legal = {token_of(move): move for move in self.board.legal_moves()}
        if self.board.seeded:
            legal.pop("deal:?", None)
        if self.deck:
            return {t: move for t, move in legal.items() if parse_move(t).card not in self.deck}
        return legal

    def find(self, token: str, legal: dict[str, int]) -> int:
        """The number of a typed move, given this moment's ``legal()``."""
        if isinstance(token, str) and token in legal:
            return legal[token]
        move = parse_move_in(self.board.ruleset, token)
        if move.token in legal:
            return legal[move.token]
        # Even a hand that everyone knows tucks unseen, so a masked record needs this.
        for unseen in map(unseen_variant, () if self.board.seeded else legal.values()):
            if unseen and token_of(unseen) == move.token:
                return unseen
        raise IllegalMoveError(explain_refusal(move, unpack(self.board), list(legal)))

    def outcome(self) -> int | None:
        """The chance move that the deck's order or the seed dictates now, if any."""
        if top := self._top_card():
            return _deal(top)
        return self.board.peek_outcome() if self.board.seeded and self.board.is_chance else None

    def after(self, move: int) -> "Moment":
        board, deck = self.board.copy(), self.deck
        if top := self._top_card():
            deck = tuple(card for card in deck if card != top)
        elif board.seeded and board.is_chance:
            board.use_luck()
        board.apply(move)
        return Moment(board, deck)

    def view(self, seat_index: int) -> "Moment":
        board = self.board.copy()
        board.restrict_to_view(seat_index)
        return Moment(board)

    def without_secrets(self) -> "Moment":
        board = self.board.copy()
        board.set_luck(None)
        return Moment(board)

    def position(self) -> Position:
        return write_position(unpack(self.board), self.secrets())

    def secrets(self) -> SecretsData:
        secrets: SecretsData = {}
        luck = self.board.get_luck()
        if self.deck or luck:
            secrets["deck"] = list(self.deck)
        if luck:
            secrets["seed"] = luck[0]
            secrets["streams"] = dict(zip(STREAMS, luck[1], strict=True))
        return secrets

    def _top_card(self) -> str | None:
        """The card that must be dealt now, if the deck's order is known."""
        if not self.deck or self.board.chance not in ("hidden-bird", "shown-bird", "hidden-bonus"):
            return None
        is_bonus = self.chance == "bonus"
        return next((card for card in self.deck if is_bonus_card(card) == is_bonus), None)


def _deal(card: str) -> int:
    return card_move("deal", card)
