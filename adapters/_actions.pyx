"""The fixed action space: one number for each decision token that a referee can ever allow."""

from libc.stdint cimport int16_t

from stockfinch.ext cimport _move
from stockfinch.ext._bits cimport tally_of
from stockfinch.ext._move cimport MOVE_KINDS, move_card, move_detail, move_kind, move_tally
from stockfinch.ext._state cimport CARD_IDS, FOODS, MAX_SEATS, SEED

from itertools import combinations_with_replacement

from stockfinch.engine._catalogue import BIRDS
from stockfinch.engine._tables import CARD_IDS as CARD_NUMBERS
from stockfinch.engine._terms import HABITATS, UNKNOWN
from stockfinch.engine._tokens import token_of


cdef enum:
    MOST_PAID = 6  # three symbols, each met two for one
    PAYMENTS = 16807  # (MOST_PAID + 1) ** FOODS
    DETAILS = 5  # foods, seats or habitats


cdef int16_t[<int>MOVE_KINDS][<int>CARD_IDS][<int>DETAILS] by_kind
cdef int16_t[<int>PAYMENTS] by_payment


cdef int action_of(Move move) noexcept nogil:
    return entry_of(move)[0]


cdef inline int16_t* entry_of(Move move) noexcept nogil:
    cdef int food, index = 0, kind = move_kind(move)
    if kind == _move.PAY_FOOD:
        for food in range(FOODS):
            index = index * (MOST_PAID + 1) + tally_of(move_tally(move), food)
        return &by_payment[index]
    # These hold their bird's slot, which is no part of the token.
    if kind not in (_move.PAY_EGG, _move.LAY_EGG, _move.REPEAT):
        index = move_detail(move)
    return &by_kind[kind][move_card(move)][index]


def _decisions():
    birds = [CARD_NUMBERS[name] for name in BIRDS]
    cards = [number for name, number in CARD_NUMBERS.items() if name != UNKNOWN]
    yield from [_move.SKIP, _move.USE, _move.REROLL, _move.DRAW_DECK, _move.TUCK_DECK]
    for kind, count in (
        (_move.ACTION, len(HABITATS)),
        (_move.MOVE_BIRD, len(HABITATS)),
        (_move.TAKE_DIE, FOODS),
        (_move.TAKE_SPLIT_DIE, SEED + 1),
        (_move.GAIN, FOODS),
        (_move.CACHE, FOODS),
        (_move.START_WITH, MAX_SEATS),
    ):
        yield from [_move.detail_move(kind, detail) for detail in range(count)]
    for bird in BIRDS.values():
        for row in bird.habitats:
            yield _move.card_move(_move.PLAY, CARD_NUMBERS[bird.name], HABITATS.index(row))
    for kind in (
        _move.LAY_EGG, _move.PAY_EGG, _move.DRAW_TRAY, _move.TUCK_HAND, _move.REPEAT, _move.PICK
    ):
        yield from [_move.card_move(kind, card, 0) for card in birds]
    yield from [_move.card_move(_move.DISCARD, card, 0) for card in cards]
    for size in range(1, MOST_PAID + 1):
        for foods in combinations_with_replacement(range(FOODS), size):
            yield _move.tally_move(_move.PAY_FOOD, sum([1 << 4 * food for food in foods]))


def _number_decisions():
    moves = list(_decisions())
    for action, move in enumerate(moves):
        entry_of(move)[0] = action
    return tuple(map(token_of, moves))


ACTIONS = _number_decisions()
