"""A line of play as one sentence of advice."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from stockfinch.engine._board import Board, CoreEvent
from stockfinch.engine._game import Game
from stockfinch.engine._phrases import capitalized, counted, joined, tallied
from stockfinch.engine._terms import FOODS, UNKNOWN
from stockfinch.engine.cards._catalogue import is_bonus_card
from stockfinch.engine.formats._layout import IN_HAND, Place
from stockfinch.engine.formats._packing import unpack
from stockfinch.engine.formats._tokens import Move, parse_move_in, token_of
from stockfinch.engine.text._card_text import ACTION_NAMES

if TYPE_CHECKING:
    from stockfinch.engine.text._sentences import Sentence


def line_text(game: Game, tokens: Iterable[str]) -> str:
    """What the seat to move does with these moves, up to the end of the turn. It has no full stop.

    Chance and other seats' decisions may be left out of ``tokens``, and are never told. The first
    token must be legal; the sentence ends early at a later one that is not.
    """
    # The search imports this module, and the engine starts without these.
    from stockfinch.engine.text._describe import describe
    from stockfinch.engine.text._sentences import Narrator

    moves = [parse_move_in(game.ruleset, token) for token in tokens]
    if not moves:
        return ""
    game._find(moves[0].token)
    question = describe(game)
    label = next((o.label for o in question.options if o.token == moves[0].token), "Tuck a card")
    if question.seat is None or moves[0].kind == "keep":
        return label
    seat = question.seat - 1
    if game.in_setup:
        return _opening_text(game._board, seat, moves)
    # The tokens of a record hold every seat's decisions; those of a search hold one seat's.
    readings = (_play_out(game._board, seat, moves, others) for others in (False, True))
    narrator = Narrator(None, lambda index: f"seat {index + 1}")
    for event, number in max(readings, key=lambda reading: reading[0])[1]:
        narrator.add(event, number)
    parts = [
        _advice(sentence, question.bird) for sentence in narrator.sentences if sentence.is_told
    ]
    if moves[0].kind == "skip" or not parts:
        parts.insert(0, label)
    return capitalized("; ".join(parts))


def _advice(sentence: "Sentence", asking_bird: str | None) -> str:
    told = sentence.told(past=False)
    if sentence.action and not told:
        return f"{ACTION_NAMES[sentence.action]} in the {sentence.action}"
    # "Lay 2 eggs on Mallard" names its action already; "take a fish" does not.
    if sentence.action and sentence.clauses[0].verb not in ("lay", "draw"):
        return f"{ACTION_NAMES[sentence.action]}: {told}"
    return (
        f"with {sentence.bird}, {told}"
        if sentence.bird and (sentence.start or not asking_bird)
        else told
    )


def _play_out(
    board: Board, seat: int, moves: Sequence[Move], has_others: bool
) -> tuple[int, list[tuple[CoreEvent, int]]]:
    """How many of the moves could be made, and what came of the seat's own, with their numbers."""
    events: list[tuple[CoreEvent, int]] = []
    used = 0
    while used < len(moves) and (task := board.task) and not (used and task.name == "action"):
        move, legal = moves[used], _legal(board)
        is_own = board.is_decision and task.seat == seat
        if move.token in legal and (is_own or board.is_chance or has_others):
            after = _after(board, legal[move.token])
            if is_own:
                told = takewhile(_is_within_turn, board.events_of(legal[move.token]))
                events += [(event, used) for event in told if event.seat == seat]
            used += 1
        elif is_own:
            break
        else:
            after = _stand_in(board, legal, move.token)
        board = after
    return used, events


def _is_within_turn(event: CoreEvent) -> bool:
    return event.kind not in ("ended-turns", "lost-nectar", "scored-goal")


def _stand_in(board: Board, legal: dict[str, int], wanted: str) -> Board:
    """Get past a move that the line leaves out, keeping the next one legal if that can be."""
    if harmless := next((token for token in ("skip", "deal:?") if token in legal), None):
        return _after(board, legal[harmless])
    outcomes = (_after(board, move) for move in legal.values())
    first = next(outcomes)
    if first.is_chance or wanted in _legal(first):
        return first
    return next((after for after in outcomes if wanted in _legal(after)), first)


def _legal(board: Board) -> dict[str, int]:
    return {token_of(move): move for move in board.legal_moves()}


def _after(board: Board, move: int) -> Board:
    after = board.copy()
    after.apply(move)
    return after


def _opening_text(board: Board, seat: int, moves: Sequence[Move]) -> str:
    layout = unpack(board)
    cards: list[str] = []
    foods: list[str] = []
    for move in moves:
        task, legal = board.task, _legal(board)
        if not task or (task.name, task.seat) != ("opening", seat) or move.token not in legal:
            break
        board = _after(board, legal[move.token])
        cards += [move.card] if move.card else []
        foods += move.foods
    if not board.has_chosen(seat) and board.in_setup:
        cards = ["an unseen card" if card == UNKNOWN else card for card in cards]
        return f"Give up {joined([*cards, *(f'the {food}' for food in foods)])}"
    gone = [*cards, *layout.cards(Place.HAND_GIVEN_UP, seat=seat)]
    kept = [card for card in layout.cards(*IN_HAND, seat=seat) if card not in gone]
    food = [food for food in FOODS if food not in (*foods, *layout.seats[seat].foods_given_up)]
    birds = [card for card in kept if not is_bonus_card(card)]
    if unseen := len(FOODS) - len(food) - len(birds):
        birds.append(counted(unseen, "unseen bird"))
    bonus = next((card for card in kept if is_bonus_card(card)), "the other bonus card")
    return f"Keep {joined(birds) or 'no birds'}, {tallied(food) or 'no food'}, and {bonus}"
