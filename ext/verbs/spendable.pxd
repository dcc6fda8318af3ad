# The host's cached seeds may be spent. On a bird printed so they always may, by its trait; a copy
# lasts until the turn ends.

from stockfinch.ext.state._limits cimport ALL_SLOTS
from stockfinch.ext.state._program cimport SPENDS_CACHE
from stockfinch.ext.state._state cimport has_tail
from stockfinch.ext.state._tables cimport BIRDS
from stockfinch.ext.verbs._context cimport Context, host_slot, step_done


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return has_tail(c.state) and not BIRDS[c.host].traits & SPENDS_CACHE


cdef inline bint run(Context* c) noexcept nogil:
    c.state.tail.turn.spendable_slots |= 1 << host_slot(c) & ALL_SLOTS
    step_done(c)
    return True
