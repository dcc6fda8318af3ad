# A move in one word: its kind, a card, a detail, and then a tally or a target bird.

from libc.stdint cimport uint16_t, uint64_t

from stockfinch.ext.state._bits cimport Tally, pop_bit
from stockfinch.ext.state._limits cimport FIRST_BONUS, NO_CARD, ROW_SLOTS
from stockfinch.ext.state._state cimport Seat

ctypedef uint64_t Move


cdef enum:
    # A seat with an unknown hand may tuck any bird under any of a row; no other list is as long.
    MAX_MOVES = (FIRST_BONUS + 1) * ROW_SLOTS + 64


# With a target, the detail is that bird's slot.
cdef enum MoveKind:
    SKIP
    USE
    ACTION  # detail: habitat
    PLAY  # card; detail: habitat
    COVER  # card; target
    REPLACE  # card; target
    WAIVE_EGG
    WAIVE_FOOD  # detail: food
    PAY_FOOD  # tally of foods
    PAY_EGG  # target
    PAY_CACHE  # target
    TAKE_DIE  # card: face; detail: food
    REMOVE_DIE  # card: face
    REROLL
    RESET_FEEDER
    RESET_TRAY
    REFILL_TRAY
    GAIN  # detail: food
    CACHE  # card: food; a target, unless it is the host
    UNCACHE  # detail: food
    LAY_EGG  # target
    DRAW_DECK
    DRAW_TRAY  # card
    TUCK_HAND  # card; a target, unless it is the host
    TUCK_DECK  # a target, unless it is the host
    TUCK_TRAY  # card
    DISCARD  # card; for an unknown one, detail: pile
    GIVE_FOOD  # card: food; detail: seat
    GIVE_CARD  # card; detail: seat
    STEAL  # card: food; detail: seat
    START_WITH  # detail: seat
    CHOOSE_SEAT  # detail: seat
    CHOOSE_ROW  # detail: habitat
    CHOOSE_GROUP  # card: nest; target
    MOVE_BIRD  # detail: habitat
    REPEAT  # target
    USE_BIRD  # target
    COPY  # card
    SHOW  # card
    PICK  # card
    KEEP_SECRETLY
    DEAL  # card
    ROLL  # tally of faces
    GOAL  # detail: goal
    REVEAL  # card


cdef struct MoveList:
    uint16_t count  # not of a Move's size, or the compiler must assume that a move overwrites it
    Move moves[MAX_MOVES + 1]  # ``add_move_if`` writes one beyond the count


cdef inline Move card_move(int kind, int card, int detail) noexcept nogil:
    return <Move>kind | <Move>card << 8 | <Move>detail << 24


cdef inline Move detail_move(int kind, int detail) noexcept nogil:
    return card_move(kind, 0, detail)


cdef inline Move tally_move(int kind, Tally tally) noexcept nogil:
    return <Move>kind | <Move>tally << 32


cdef inline Move target_move(int kind, int card, const Seat* seat, int slot) noexcept nogil:
    return card_move(kind, card, slot) | <Move>(seat.birds[slot] + 1) << 32


cdef inline int move_kind(Move move) noexcept nogil:
    return move & 255


cdef inline int move_card(Move move) noexcept nogil:
    return (move >> 8) & 65535


cdef inline int move_detail(Move move) noexcept nogil:
    return (move >> 24) & 255


cdef inline Tally move_tally(Move move) noexcept nogil:
    return move >> 32


cdef inline int move_target(Move move) noexcept nogil:
    return <int>(move >> 32) - 1 if move >> 32 else NO_CARD


cdef inline Move with_card(Move move, int card) noexcept nogil:
    return move & ~(<Move>65535 << 8) | <Move>card << 8


cdef inline void add_move(MoveList* moves, Move move) noexcept nogil:
    moves.moves[moves.count] = move
    moves.count += 1


cdef inline void add_move_if(MoveList* moves, Move move, bint is_legal) noexcept nogil:
    """With no branch, for where that is hard to predict. ``is_legal`` is 0 or 1."""
    moves.moves[moves.count] = move
    moves.count += is_legal


cdef inline void add_details(MoveList* moves, int kind, unsigned details) noexcept nogil:
    while details:
        add_move(moves, detail_move(kind, pop_bit(&details)))


cdef inline void add_targets(
    MoveList* moves, int kind, int card, const Seat* seat, unsigned slots
) noexcept nogil:
    while slots:
        add_move(moves, target_move(kind, card, seat, pop_bit(&slots)))
