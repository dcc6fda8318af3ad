# Discards any cards of the tray, and then refills it. It succeeds if one of them fitted, which
# Task.subject records.

from stockfinch.ext.state._events cimport DISCARDED_CARD
from stockfinch.ext.state._limits cimport BIRD_PILE, NO_CARD, TRAY_SLOTS
from stockfinch.ext.state._move cimport (
    DISCARD, REFILL_TRAY, Move, MoveList, add_move, card_move, move_card,
)
from stockfinch.ext.state._places cimport can_deal, take_from_tray
from stockfinch.ext.state._state cimport DISCARDED, push_task
from stockfinch.ext.state._tables cimport fits
from stockfinch.ext.state._task cimport DO_DEAL_TRAY
from stockfinch.ext.verbs._context cimport Context, finish, report


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return c.state.tray_size or can_deal(c.state, BIRD_PILE)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef int index
    for index in range(TRAY_SLOTS):
        if c.state.tray[index] != NO_CARD:
            add_move(moves, card_move(DISCARD, c.state.tray[index], 0))
    if c.state.tray_size < TRAY_SLOTS:
        add_move(moves, REFILL_TRAY)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    if move == REFILL_TRAY:
        finish(c, c.task.subject, 0)
        push_task(c.state, DO_DEAL_TRAY, c.actor, NO_CARD, 1)
        return
    take_from_tray(c.state, move_card(move))
    c.state.places[move_card(move)] = DISCARDED
    report(c, DISCARDED_CARD, move_card(move), 0)
    c.task.subject |= fits(&c.step.birds, move_card(move))
    c.task.done = 1
