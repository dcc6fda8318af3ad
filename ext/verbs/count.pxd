# A condition, or a count for the next step to multiply by. Step.limit is the number that it must
# reach, or stay under; the amount is how many times it reaches that number.

from stockfinch.ext.state._bits cimport pop_bit
from stockfinch.ext.state._counts cimport count_for
from stockfinch.ext.state._program cimport Count
from stockfinch.ext.state._selectors cimport select_seats
from stockfinch.ext.state._state cimport free_deferral
from stockfinch.ext.verbs._context cimport Context, finish, host_slot, spend_host


cdef enum Option:
    UNDER = 1
    BY_TURN_END = 2  # it is tried again when the turn ends, and succeeds once a turn


cdef inline int amount_of(const Context* c) noexcept nogil:
    cdef Count count = Count(c.step.birds, c.step.measure, c.step.foods, c.step.habitat)
    cdef unsigned seats = select_seats(c.state, c.step, c.actor, c.task.other)
    cdef int total = 0
    while seats:
        total += count_for(c.state, pop_bit(&seats), &count, c.host)
    return total < c.step.limit if c.step.options & UNDER else total // c.step.limit


cdef inline bint is_possible(const Context* c) noexcept nogil:
    if c.step.options & BY_TURN_END:
        return not c.seat.spent_slots >> host_slot(c) & 1 and (amount_of(c) or can_wait(c))
    return amount_of(c) != 0


cdef inline bint run(Context* c) noexcept nogil:
    cdef int amount = amount_of(c)
    if amount and c.step.options & BY_TURN_END:
        spend_host(c)
    elif not amount:
        c.task.subject = 1
        c.state.tail.deferred[free_deferral(c.state)] = c.task[0]
    finish(c, amount != 0, amount)
    return True


cdef inline bint can_wait(const Context* c) noexcept nogil:
    """Task.subject marks a task that has waited already."""
    return c.task.subject == 0 and free_deferral(c.state) >= 0
