"""From the core's moves to actions, fast enough for a batch."""

cimport cython

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    CHOOSE_SEAT, GIVE_CARD, GIVE_FOOD, NO_CARD, PAY_FOOD, START_WITH, STEAL, card_move, move_card,
    move_detail, move_kind, move_target, steps_between, tally_move, top_task,
)

import numpy as np


def key_part(int kind=0, int card=0, int detail=0, unsigned tally=0):
    """A key is a move of the core: the sum of its parts. A target is a tally of 1 + its bird."""
    return card_move(kind, card, detail) | tally_move(0, tally)


@cython.final
cdef class Numbering:
    """With ``by_place``, a key has a target's slot but not its bird, and seats from the mover's.

    Without, it has the bird but not its slot, and seats as they are.
    """

    def __init__(self, dict actions_by_key not None, bint by_place):
        self.bits, self.by_place = (3 * len(actions_by_key)).bit_length(), by_place
        self.keys = np.zeros(1 << self.bits, np.uint64)
        self.actions = np.full(1 << self.bits, -1, np.int16)
        for key, action in actions_by_key.items():
            bucket = self.bucket_of(key)
            self.keys[bucket], self.actions[bucket] = key, action

    def action(self, Board board not None, Move move):
        return self.action_of(&board.state, move)

    cdef int action_of(self, const State* state, Move move) except -1 nogil:
        cdef int action, kind = move_kind(move), card = move_card(move), detail = move_detail(move)
        cdef Move key = move
        if kind != PAY_FOOD and move_target(move) != NO_CARD:
            if self.by_place:
                key = card_move(kind, card, detail) | tally_move(0, 1)
            else:
                key -= card_move(0, 0, detail)
        elif self.by_place and kind in (START_WITH, CHOOSE_SEAT, GIVE_FOOD, GIVE_CARD, STEAL):
            key = card_move(kind, card, steps_between(state, top_task(state).seat, detail))
        action = self.actions[self.bucket_of(key)]
        if action < 0:
            with gil:
                raise LookupError(f"the move {move:#x} has no action")
        return action

    cdef size_t bucket_of(self, Move key) noexcept nogil:
        cdef size_t bucket = key * 0x9E3779B97F4A7C15ULL >> 64 - self.bits
        while self.keys[bucket] != key and self.actions[bucket] >= 0:
            bucket = bucket + 1 & (1 << self.bits) - 1
        return bucket
