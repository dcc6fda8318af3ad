# Begins a draft: its body lays out a card for each player and one more, and the next step picks.

from stockfinch.ext.verbs._context cimport Context, push_step, step_done


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return True


cdef inline bint run(Context* c) noexcept nogil:
    step_done(c)
    c.task.count = c.state.players
    push_step(c.state, c.step.body, c.actor, c.host).count = c.state.players + 1
    return True
