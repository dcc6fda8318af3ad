# Tucks cards from the deck, unseen, under the selected birds.

from stockfinch.ext.state._events cimport TUCKED_DECK
from stockfinch.ext.state._limits cimport ALL_SLOTS, BIRD_PILE, NO_CARD
from stockfinch.ext.state._move cimport TUCK_DECK, Move, MoveList
from stockfinch.ext.state._places cimport can_deal
from stockfinch.ext.state._state cimport push_task
from stockfinch.ext.state._task cimport DO_DEAL_TUCK
from stockfinch.ext.verbs._context cimport (
    Context, add_placed_move, placed_slot, report_at, selected, sensible_targets, step_done,
)


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return can_deal(c.state, BIRD_PILE) and selected(c, ALL_SLOTS)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned slots = selected(c, ALL_SLOTS)
    add_placed_move(c, moves, TUCK_DECK, 0, sensible_targets(c, slots) if sensible else slots)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int slot = placed_slot(c, move)
    report_at(c, TUCKED_DECK, NO_CARD, slot, 0)
    step_done(c)
    push_task(c.state, DO_DEAL_TUCK, c.actor, c.seat.birds[slot], 1)
