# Runs its body for each of several seats, clockwise. Task.mask holds those still to come, and
# Task.seat the next of them.

from stockfinch.ext.state._limits cimport NO_CARD
from stockfinch.ext.state._selectors cimport select_seats
from stockfinch.ext.state._state cimport State, next_seat, push_task
from stockfinch.ext.state._task cimport DO_STEP, Task
from stockfinch.ext.verbs._context cimport Context, finish, start_step


cdef enum Option:
    OWNER_TWICE = 1


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return True


cdef inline bint run(Context* c) noexcept nogil:
    cdef Task* task = c.task
    cdef int owner = c.state.turn
    cdef Task share
    if not task.mask:
        task.mask = select_seats(c.state, c.step, owner, task.other)
        go_to_next_seat(c.state, task)
    share = task[0]
    start_step(&share, c.step.body, 0)
    share.count += c.step.options & OWNER_TWICE != 0 and share.seat == owner
    task.mask &= ~(1 << share.seat)
    if task.mask:
        go_to_next_seat(c.state, task)
    else:
        task.seat = owner
        finish(c, True, 0)
    push_task(c.state, DO_STEP, 0, NO_CARD, 0)[0] = share
    return True


cdef inline void go_to_next_seat(const State* state, Task* task) noexcept nogil:
    while not task.mask >> task.seat & 1:
        task.seat = next_seat(state, task.seat)
