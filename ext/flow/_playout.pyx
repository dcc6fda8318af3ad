"""Playing on without thought: at random, or down every line."""

from stockfinch.ext.flow._chance cimport next_outcome, random_outcome
from stockfinch.ext.flow._game cimport apply_move, legal_moves, sensible_moves
from stockfinch.ext.state._limits cimport UNKNOWN_CARD
from stockfinch.ext.state._move cimport DISCARD, MoveList, move_card, move_kind
from stockfinch.ext.state._random cimport random_below
from stockfinch.ext.state._state cimport copy_state, is_chance, is_over


cdef Move random_move(const State* state, Random* random) noexcept nogil:
    """Chance by its odds, or any sensible move alike."""
    cdef MoveList moves
    if is_chance(state):
        return random_outcome(state, random)
    sensible_moves(state, &moves)
    return moves.moves[random_below(random, moves.count)]


cdef void play_out(State* state, Random* random) noexcept nogil:
    while not is_over(state):
        apply_move(state, random_move(state, random))


cdef void resolve_chance(State* state, Luck* luck) noexcept nogil:
    while is_chance(state):
        apply_move(state, next_outcome(state, luck))


cdef int64_t perft(const State* state, const Luck* luck, int depth) noexcept nogil:
    """Count the lines of exactly ``depth`` moves. Chance is a move only if ``luck`` is NULL.

    An unseen discard is no line of its own: it stands for those that name the card.
    """
    cdef MoveList moves
    cdef State child
    cdef Luck child_luck
    cdef int64_t lines = 0
    cdef Move move
    cdef int index
    if depth == 0:
        return 1
    legal_moves(state, &moves)
    for index in range(moves.count):
        move = moves.moves[index]
        if move_kind(move) == DISCARD and move_card(move) == UNKNOWN_CARD:
            continue
        if depth == 1:
            lines += 1
            continue
        copy_state(&child, state)
        apply_move(&child, move)
        if luck == NULL:
            lines += perft(&child, NULL, depth - 1)
        else:
            child_luck = luck[0]
            resolve_chance(&child, &child_luck)
            lines += perft(&child, &child_luck, depth - 1)
    return lines
