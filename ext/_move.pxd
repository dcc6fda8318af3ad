# A move in one word: its kind in the low byte, then a card and a detail, or a tally.

from libc.stdint cimport uint32_t

from stockfinch.ext._bits cimport Tally

ctypedef uint32_t Move


cdef enum:
    # A seat with an unknown hand may play any bird anywhere; no other list is as long.
    MAX_MOVES = 576


cdef enum:
    SKIP
    USE
    ACTION  # detail: habitat
    PLAY  # card; detail: habitat
    PAY_FOOD  # tally of foods
    PAY_EGG  # card; detail: slot
    TAKE_DIE  # detail: food
    TAKE_SPLIT_DIE  # detail: food
    REROLL
    GAIN  # detail: food
    CACHE  # detail: food
    LAY_EGG  # card; detail: slot
    DRAW_DECK
    DRAW_TRAY  # card
    TUCK_HAND  # card
    TUCK_DECK
    DISCARD  # card; for an unknown one, detail: pile
    START_WITH  # detail: seat
    MOVE_BIRD  # detail: habitat
    REPEAT  # card
    PICK  # card
    KEEP_SECRETLY
    DEAL  # card
    ROLL  # tally of faces
    GOAL  # detail: goal
    REVEAL  # card
    MOVE_KINDS


cdef struct MoveList:
    int count
    Move moves[MAX_MOVES]


cdef inline Move card_move(int kind, int card, int detail) noexcept nogil:
    return <Move>kind | <Move>card << 8 | <Move>detail << 24


cdef inline Move detail_move(int kind, int detail) noexcept nogil:
    return card_move(kind, 0, detail)


cdef inline Move tally_move(int kind, Tally tally) noexcept nogil:
    return <Move>kind | tally << 8


cdef inline int move_kind(Move move) noexcept nogil:
    return move & 255


cdef inline int move_card(Move move) noexcept nogil:
    return (move >> 8) & 65535


cdef inline int move_detail(Move move) noexcept nogil:
    return move >> 24


cdef inline Tally move_tally(Move move) noexcept nogil:
    return move >> 8


cdef inline void add_move(MoveList* moves, Move move) noexcept nogil:
    moves.moves[moves.count] = move
    moves.count += 1
