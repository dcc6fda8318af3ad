# A neighbour shows all its bonus cards, and the host scores one of them for its own seat.

from stockfinch.ext.state._bits cimport lowest_bit
from stockfinch.ext.state._events cimport COPIED
from stockfinch.ext.state._limits cimport BONUS_PILE, FIRST_BONUS, NO_SLOT
from stockfinch.ext.state._move cimport COPY, Move, MoveList, move_card
from stockfinch.ext.state._places cimport count_in, walk_held
from stockfinch.ext.state._selectors cimport select_seats
from stockfinch.ext.state._state cimport HAND_SEEN, Seat, has_tail, place_with, push_task
from stockfinch.ext.state._task cimport DO_SHOW_BONUS
from stockfinch.ext.verbs._context cimport Context, host_slot, report, step_done
from stockfinch.ext.verbs._effects cimport add_cards


cdef inline int neighbour(const Context* c) noexcept nogil:
    return lowest_bit(select_seats(c.state, c.step, c.actor, 0))


cdef inline bint is_possible(const Context* c) noexcept nogil:
    cdef const Seat* seat = &c.state.seats[neighbour(c)]
    return has_tail(c.state) and seat.held_count[BONUS_PILE] and host_slot(c) != NO_SLOT


cdef inline bint run(Context* c) noexcept nogil:
    cdef int shown = count_in(c.state, BONUS_PILE, place_with(HAND_SEEN, neighbour(c)))
    if shown == c.state.seats[neighbour(c)].held_count[BONUS_PILE]:
        return False
    push_task(c.state, DO_SHOW_BONUS, neighbour(c), c.host, 1)
    return True


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_cards(moves, COPY, walk_held(c.state, neighbour(c), BONUS_PILE), 0)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    c.state.tail.seats[c.actor].copied_bonus[host_slot(c)] = move_card(move) - FIRST_BONUS + 1
    report(c, COPIED, move_card(move), 0)
    step_done(c)
