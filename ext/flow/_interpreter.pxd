# Runs the steps of programs: what holds for every verb.

from stockfinch.ext.state._limits cimport BIRD_PILE
from stockfinch.ext.state._move cimport SKIP, Move, MoveList, add_move, move_kind
from stockfinch.ext.state._places cimport reshuffle
from stockfinch.ext.state._program cimport (
    BRANCHES, CHECKS_REWARD, END, EXACT, FREE, HIDDEN_BIRD, LOOKS_AHEAD, MUST, OWN_SKIP, SILENT,
    Step,
)
from stockfinch.ext.state._tables cimport STEPS
from stockfinch.ext.state._task cimport Task
from stockfinch.ext.verbs._context cimport Context, context_of, start_step, stop_step
from stockfinch.ext.verbs._dispatch cimport (
    dispatch_add_moves, dispatch_apply, dispatch_has_drawback, dispatch_is_possible, dispatch_run,
)


cdef inline bint is_choice(const Step* step) noexcept nogil:
    return step.flags & BRANCHES


cdef inline Context context_at(
    const Context* c, Task* scratch, int step, int amount
) noexcept nogil:
    """As if the task had come to another step."""
    scratch[0] = c.task[0]
    start_step(scratch, step, amount)
    return context_of(c.state, scratch, NULL)


cdef inline bint step_is_possible(const Context* c) noexcept nogil:
    if c.step.flags & (BRANCHES | LOOKS_AHEAD):
        return leads_to_possible_step(c)
    return c.task.count and dispatch_is_possible(c)


cdef inline bint leads_to_possible_step(const Context* c) noexcept nogil:
    cdef int branch = c.step.body
    cdef Context other
    cdef Task scratch
    if c.step.flags & LOOKS_AHEAD:
        other = context_at(c, &scratch, c.step.on_success, 0)
        return could_do_anything(&other)
    while branch != END:
        other = context_at(c, &scratch, branch, 0)
        if step_is_possible(&other):
            return True
        branch = STEPS[branch].alternative
    return False


cdef inline bint could_do_anything(const Context* start) noexcept nogil:
    """Whether the program, run from here, would get past its conditions to a possible step."""
    cdef Context c = start[0]
    cdef bint possible
    cdef Task scratch
    cdef int step
    while True:
        possible = step_is_possible(&c)
        if possible and not c.step.flags & SILENT:
            return True
        step = c.step.on_success if possible else c.step.on_failure
        if step <= c.task.step:  # the end, or the next lap of a loop
            return False
        c = context_at(&c, &scratch, step, 2)


cdef inline bint advance_step(Context* c) noexcept nogil:
    """Do what needs no move. Return whether the step now waits for one."""
    if not step_is_possible(c):
        stop_step(c)
        return False
    if dispatch_run(c):
        return False
    if c.task.chance >= HIDDEN_BIRD and c.state.deck_size[BIRD_PILE] == 0:
        reshuffle(c.state, BIRD_PILE)
    return True


cdef inline void add_step_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef int branch = c.step.body if is_choice(c.step) else END
    cdef bint must_take = sensible and is_free(c)
    cdef Context other
    cdef Task scratch
    if not (sensible and is_futile(c)):
        dispatch_add_moves(c, moves, sensible)
    while branch != END:
        other = context_at(c, &scratch, branch, 0)
        if step_is_possible(&other):
            dispatch_add_moves(&other, moves, sensible)
            must_take |= sensible and is_free(&other)
        branch = STEPS[branch].alternative
    if may_decline(c) and not (must_take and moves.count):
        add_move(moves, SKIP)


cdef inline void apply_step_move(Context* c, Move move) noexcept nogil:
    if move == SKIP and not c.step.flags & OWN_SKIP:
        stop_step(c)
        return
    if is_choice(c.step):
        start_step(c.task, branch_offering(c, move), 0)
        c.step = &STEPS[c.task.step]
    dispatch_apply(c, move)


cdef inline bint may_decline(const Context* c) noexcept nogil:
    return not (c.step.flags & (MUST | OWN_SKIP) or (c.step.flags & EXACT and c.task.done))


cdef inline bint is_free(const Context* c) noexcept nogil:
    return c.step.flags & FREE and not dispatch_has_drawback(c)


cdef inline bint is_futile(const Context* c) noexcept nogil:
    cdef Context reward
    cdef Task scratch
    if not (c.step.flags & CHECKS_REWARD and may_decline(c)):
        return False
    reward = context_at(c, &scratch, c.step.on_success, 1)
    return not step_is_possible(&reward)


cdef inline int branch_offering(const Context* c, Move move) noexcept nogil:
    """The branches of a choice differ in the kinds of their moves."""
    cdef int index, branch = c.step.body
    cdef MoveList moves
    cdef Context other
    cdef Task scratch
    while STEPS[branch].alternative != END:
        other = context_at(c, &scratch, branch, 0)
        moves.count = 0
        if step_is_possible(&other):
            dispatch_add_moves(&other, &moves, False)
        for index in range(moves.count):
            if move_kind(moves.moves[index]) == move_kind(move):
                return branch
        branch = STEPS[branch].alternative
    return branch
