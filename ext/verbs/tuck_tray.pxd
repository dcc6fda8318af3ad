# Tucks a card of the tray that fits the selector under the host.

from stockfinch.ext.state._events cimport TUCKED_TRAY
from stockfinch.ext.state._limits cimport NO_SLOT, TRAY_SLOTS
from stockfinch.ext.state._move cimport TUCK_TRAY, Move, MoveList, move_card
from stockfinch.ext.state._places cimport take_from_tray
from stockfinch.ext.state._tables cimport ANY_WINGSPAN, BIRDS
from stockfinch.ext.verbs._context cimport Context, host_slot, step_done
from stockfinch.ext.verbs._effects cimport add_tray_cards, fitting_tray_cards, tuck_open_card


cdef enum Option:
    SMALLEST = 1  # by wingspan; a flightless bird is as small or as large as suits


cdef inline unsigned tray_choices(const Context* c) noexcept nogil:
    cdef unsigned choices = fitting_tray_cards(c)
    cdef int index, other, span
    for index in range(TRAY_SLOTS if c.step.options & SMALLEST else 0):
        for other in range(TRAY_SLOTS):
            span = BIRDS[c.state.tray[other]].wingspan
            if span != ANY_WINGSPAN and span < BIRDS[c.state.tray[index]].wingspan:
                choices &= ~(1u << index)
    return choices


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return tray_choices(c) and host_slot(c) != NO_SLOT


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_tray_cards(c, moves, TUCK_TRAY, tray_choices(c))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    take_from_tray(c.state, move_card(move))
    tuck_open_card(c, TUCKED_TRAY, move_card(move), host_slot(c))
    step_done(c)
