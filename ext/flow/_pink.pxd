# Pink powers: asking the birds that an action or a power has woken.

from stockfinch.ext.state._bits cimport has_several, lowest_bit, pop_bit
from stockfinch.ext.state._limits cimport MAX_SEATS, Card
from stockfinch.ext.state._program cimport first_step
from stockfinch.ext.state._selectors cimport waiting_listeners
from stockfinch.ext.state._state cimport (
    State, has_tail, owner_of, pop_task, rules_of, steps_between,
)
from stockfinch.ext.state._tables cimport TRIGGERS
from stockfinch.ext.verbs._context cimport Context, push_pink_task, push_step


cdef inline void advance_pink(Context* c) noexcept nogil:
    """Ask the next listener, clockwise from the seat whose turn it is."""
    cdef State* state = c.state
    cdef const Card* birds = &rules_of(state).listeners[c.task.subject].birds[0]
    cdef unsigned waiting = waiting_listeners(state, c.task)
    cdef int index, distance, nearest = 0, least_distance = MAX_SEATS
    if not waiting:
        pop_task(state)
        return
    while waiting:
        index = pop_bit(&waiting)
        distance = steps_between(state, state.turn, owner_of(state, birds[index]))
        if distance < least_distance:
            nearest, least_distance = index, distance
    c.task.mask |= 1 << nearest
    push_step(state, first_step(birds[nearest]), owner_of(state, birds[nearest]), birds[nearest])


cdef inline bint flush_triggers(State* state) noexcept nogil:
    """Clear up after a power. Return whether it woke pink birds, which are then asked first."""
    cdef int seat, trigger, tasks = state.task_count
    cdef unsigned actors
    if not has_tail(state):
        return False
    for seat in range(state.players):
        state.tail.seats[seat].chain_slots = 0
    for trigger in range(TRIGGERS):
        actors, state.tail.turn.woken[trigger] = state.tail.turn.woken[trigger], 0
        if actors:
            seat = state.turn if has_several(actors) else lowest_bit(actors)
            push_pink_task(state, trigger, seat)
        if state.task_count > tasks:
            return True
    return False
