"""The exact odds of hunts and of a feeder reroll, by running through the rules' chance moves."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from stockfinch.coach.table._probe import Trial, birds_on_mat, is_hunter, named_cards
from stockfinch.engine import HABITATS, Game, Ruleset, parse_move
from stockfinch.engine.internal import (
    CARD_NAMES,
    DICE,
    Board,
    board_of,
    game_on,
    instructions_of,
    move_number,
    token_of,
)

BIRD_PILE, BONUS_PILE = 0, 1


@dataclass(frozen=True)
class Hunt:
    """The chance that a predator would catch something now, if its owner aimed only at that."""

    bird: str
    in_hand: bool
    chance: float
    by_dice_outside: tuple[float, ...]  # with 1 to 4, if it rolls the dice outside the feeder


def hunts_of(view: Board, seat: int) -> Iterator[Hunt]:
    """Those on the mat, and then those in hand that have a row to go in."""
    hand = named_cards(view, seat, BIRD_PILE)
    for number in filter(is_hunter, birds_on_mat(view, seat) + hand):
        bird, trial = view.ruleset.birds[CARD_NAMES[number]], Trial(seat, number)
        rows = [HABITATS.index(habitat) for habitat in bird.habitats]
        steps = instructions_of(bird.power) if bird.power else ()
        goes_by_dice = any(step.verb.word == "hunt-dice" for step in steps)
        feeders = [None, *range(1, DICE)] if goes_by_dice else [None]
        starts = (trial.start(view, rows, outside) for outside in feeders)
        if chances := [_chance(trial, start) or 0.0 for start in starts if start]:
            yield Hunt(bird.name, number in hand, chances[0], tuple(chances[1:]))


@functools.cache
def reroll_odds(ruleset: Ruleset) -> Mapping[str, float]:
    """For each food, the chance that a freshly rolled feeder offers it."""
    game = Game(expansions=ruleset.expansions, nectar=ruleset.nectar, mat=ruleset.mat)
    while board_of(game).chance != "feeder-dice":
        game.push(game.legal_moves()[0])
    chances = dict.fromkeys(ruleset.foods, 0.0)
    for token, chance in game.chance_outcomes().items():
        for food in {food for face in parse_move(token).faces for food in face.split("/")}:
            chances[food] += chance
    return MappingProxyType(chances)


def _chance(trial: Trial, board: Board, has_reset: bool = False) -> float | None:
    """None where the feeder is to be rolled yet again. That may go on for ever, and each time has
    the odds of the first, so such rolls are left out."""
    if (verdict := trial.verdict(board)) is not None:
        return float(verdict)
    if board.is_chance:
        resets = board.chance == "feeder-dice"
        if resets and has_reset:
            return None
        outcomes = trial.outcomes(board, _odds(board))
        ends = [(_chance(trial, after, has_reset or resets), odds) for after, odds in outcomes]
        settled = sum(odds for end, odds in ends if end is not None)
        return sum(end * odds for end, odds in ends if end) / settled if settled else None
    found = []
    # To stop comes first: where that is a sure catch, the cards beyond it need no look.
    for move in sorted(board.legal_moves(), key=lambda move: token_of(move) != "skip"):
        after = board.copy()
        after.apply(move)
        found.append(_chance(trial, after, has_reset))
        if found[-1] == 1:
            break
    return max(filter(None, found), default=None if None in found else 0.0)


def _odds(board: Board) -> list[tuple[int, float]]:
    moves = board.legal_moves()
    if board.chance == "shown-bird":
        return [(move, 1 / len(moves)) for move in moves]
    if (key := tuple(moves)) not in _DICE_ODDS:
        game = game_on(board)
        outcomes = game.chance_outcomes().items()
        _DICE_ODDS[key] = [(move_number(game, token), chance) for token, chance in outcomes]
    return _DICE_ODDS[key]


# By the rolls that are possible, of which there are a dozen sets.
_DICE_ODDS: dict[tuple[int, ...], list[tuple[int, float]]] = {}
