"""The actions and observations of a ruleset, which every adapter shares."""

import functools
import operator
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from stockfinch.adapters._actions import action_table
from stockfinch.adapters._encoder import Encoder
from stockfinch.adapters._fields import observation_fields
from stockfinch.adapters._net_player import NetPlayer
from stockfinch.adapters._numbering import Numbering
from stockfinch.adapters._stepper import Stepper
from stockfinch.adapters._versions import V0, V1, Version
from stockfinch.engine import Game, IllegalMoveError, InputError, InvalidMoveError, Ruleset
from stockfinch.engine.internal import (
    BASE_GAME,
    CARD_NUMBERS,
    board_of,
    joined,
    move_number,
    names_in,
    quote,
    seat_index,
    token_of,
)

_FIRST_BONUS = min(CARD_NUMBERS[name] for name in BASE_GAME.bonus_cards)


class Encoding:
    """How the games of one ruleset are put into numbers. Get one with ``of``."""

    ruleset: Ruleset
    name: str  # of the version: wingspan_v0 for the base game, and otherwise wingspan_v1
    actions: tuple[str, ...]  # the name of each
    cards: tuple[str | None, ...]  # for each entry of a card field; None for a spare one
    tasks: tuple[str, ...]  # for each entry of a task field

    @staticmethod
    def of(ruleset: Ruleset) -> "Encoding":
        if not isinstance(ruleset, Ruleset):
            raise InputError(f"expected a Ruleset, such as a game's, not {quote(ruleset)}")
        return _shared(ruleset)

    def __init__(self, ruleset: Ruleset, version: Version) -> None:
        birds = _first(version.birds, ruleset.birds, 0)
        bonus_cards = _first(version.bonus_cards, ruleset.bonus_cards, _FIRST_BONUS)
        self.ruleset, self.name, self.tasks = ruleset, version.name, version.tasks
        self.cards = (*birds, *[None] * version.spare_cards, *bonus_cards)
        self._version = version
        self._newer_cards = sorted({*ruleset.birds, *ruleset.bonus_cards} - {*birds, *bonus_cards})

        facts = [ruleset.birds[name] for name in birds]
        table = action_table(ruleset, facts, bonus_cards, version.has_expansions)
        self.actions = tuple(dict.fromkeys(table.values()))
        actions = {name: action for action, name in enumerate(self.actions)}
        keys = {key: actions[name] for key, name in table.items()}
        self._numbering = Numbering(keys, by_place=version.has_expansions)

        layouts = [
            observation_fields(version, ruleset, len(self.cards), len(bonus_cards), players)
            for players in range(2, 6)
        ]
        self._layouts = {fields.itemsize: fields for fields in layouts}
        numbers = [CARD_NUMBERS[card] if card else entry for entry, card in enumerate(self.cards)]
        self._encoder = Encoder(layouts[0], numbers, ruleset.goals, self.tasks)

    def action_for(self, game: Game, token: str) -> int:
        """The action that makes a legal move."""
        check_ruleset(self, game)
        move = move_number(game, token)
        try:
            return self._numbering.action(board_of(game), move)
        except LookupError:
            raise InputError(f"{token} is chance or hides a card, and so has no action") from None

    def token_for(self, game: Game, action: SupportsIndex) -> str:
        """The legal move that an action makes."""
        name = entry_of(self.actions, action)
        if not self._version.has_expansions:
            check_ruleset(self, game)
            return token_of(move_number(game, name))
        if token := allowed_moves(self, game).get(operator.index(action)):
            return token
        raise IllegalMoveError(f"action {action} ({name}) is not legal now")

    def by_name(self, observations: NDArray[np.uint8]) -> NDArray[np.void]:
        """One observation or many, as records: ``by_name(observation)["seats"][0]["food"]``."""
        array = np.ascontiguousarray(observations, np.uint8)
        if array.shape[-1] not in self._layouts:
            raise InputError(
                f"no observation has {array.shape[-1]} entries in {rules_text(self.ruleset)}; "
                "for other rules, use Encoding.of(ruleset).by_name"
            )
        return array.view(self._layouts[array.shape[-1]])[..., 0]

    def __repr__(self) -> str:
        return f"<Encoding {self.name} of {rules_text(self.ruleset)}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding.of, (self.ruleset,)


@functools.cache
def _shared(ruleset: Ruleset) -> Encoding:
    return Encoding(ruleset, V0 if ruleset.is_base else V1)


def _first(count: int, names: Iterable[str], start: int) -> list[str]:
    """Those of a pile's cards that are among the first so many in the catalogue."""
    known = (name for name in names if CARD_NUMBERS[name] < start + count)
    return sorted(known, key=CARD_NUMBERS.__getitem__)


def rules_text(ruleset: Ruleset) -> str:
    if ruleset.is_base:
        return "the base game"
    expansions, nectar = ",".join(ruleset.expansions) or "none", "on" if ruleset.nectar else "off"
    return f"the rules `expansions {expansions} nectar {nectar} mat {ruleset.mat}`"


def entry_of(names: Sequence[str], action: SupportsIndex) -> str:
    try:
        if operator.index(action) >= 0:
            return names[operator.index(action)]
    except (TypeError, IndexError):
        pass
    raise InvalidMoveError(f"{quote(action)} is not an action; expected 0 to {len(names) - 1}")


def new_game(
    encoding: Encoding,
    players: int,
    goal_side: str,
    exclude: Iterable[str],
    seed: int | None = None,
) -> Game:
    """A game at setup, without the cards that are newer than the encoding."""
    rules = encoding.ruleset
    return Game(
        players,
        seed=seed,
        goal_side=goal_side,
        exclude=[*names_in(rules).excluded(exclude), *encoding._newer_cards],
        expansions=rules.expansions,
        nectar=rules.nectar,
        mat=rules.mat,
    )


def start_from(encoding: Encoding, players: int, position: Game | Mapping[str, Any]) -> Game:
    """A game, a position or a record, if it fits the table."""
    game = position if isinstance(position, Game) else Game.from_document(position)
    check_ruleset(encoding, game)
    if game.players != players:
        raise InputError(f"the position has {game.players} seats, not {players}")
    return game


def new_stepper(
    encoding: Encoding,
    start: Game,
    games: int,
    seed: int,
    sensible: bool,
    rewards_margin: bool,
    opponent: NetPlayer | None,
    learners: Sequence[int],
) -> Stepper:
    """The tables take turns at ``learners``, the seats from 0 that an opponent leaves free."""
    tables = encoding._encoder, encoding._numbering
    widths = len(encoding.actions), encoding._version.legal_width
    return Stepper(
        board_of(start), games, seed, sensible, *tables, *widths, rewards_margin, opponent, learners
    )


def allowed_moves(encoding: Encoding, game: Game, sensible: bool = False) -> dict[int, str]:
    """The token of each action that is allowed now."""
    check_ruleset(encoding, game)
    tokens = [] if not game.to_move else game.sensible_moves() if sensible else game.legal_moves()
    board, action = board_of(game), encoding._numbering.action
    return {action(board, move_number(game, token)): token for token in tokens if "?" not in token}


def check_ruleset(encoding: Encoding, game: Game) -> None:
    if game.ruleset != encoding.ruleset:
        theirs, ours = rules_text(game.ruleset), rules_text(encoding.ruleset)
        raise InputError(f"the position is of {theirs}, not of {ours}")
    if encoding._newer_cards and {*encoding._newer_cards} - {*game.position()["excluded"]}:
        newer = joined(encoding._newer_cards)
        raise InputError(f"{encoding.name} is older than {newer}, which its games must exclude")


def observe(game: Game, seat: int) -> NDArray[np.uint8]:
    """What a seat may know of a game, as a flat array in the encoding of its ruleset."""
    encoding = _shared(game.ruleset)
    check_ruleset(encoding, game)
    return encoding._encoder.observe(board_of(game), seat_index(game, seat))


def by_name(observations: NDArray[np.uint8]) -> NDArray[np.void]:
    """``Encoding.by_name`` for the base game."""
    return _shared(BASE_GAME).by_name(observations)


ACTIONS = _shared(BASE_GAME).actions
CARDS = _shared(BASE_GAME).cards
TASKS = _shared(BASE_GAME).tasks
