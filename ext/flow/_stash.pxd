# The choice of caching a food just taken from the feeder, or keeping it.

from stockfinch.ext.state._events cimport STASHED
from stockfinch.ext.state._limits cimport NO_SLOT
from stockfinch.ext.state._move cimport CACHE, SKIP, Move, MoveList, add_move, card_move, move_card
from stockfinch.ext.state._state cimport pop_task
from stockfinch.ext.verbs._context cimport Context, host_slot
from stockfinch.ext.verbs._effects cimport cache_food


cdef inline bint advance_stash(Context* c) noexcept nogil:
    if c.seat.food[c.task.subject] and host_slot(c) != NO_SLOT:
        return True
    pop_task(c.state)
    return False


cdef inline void add_stash_moves(const Context* c, MoveList* moves) noexcept nogil:
    add_move(moves, card_move(CACHE, c.task.subject, 0))
    add_move(moves, SKIP)


cdef inline void apply_stash(Context* c, Move move) noexcept nogil:
    if move != SKIP:
        c.seat.food[move_card(move)] -= 1
        cache_food(c, STASHED, host_slot(c), move_card(move))
    pop_task(c.state)
