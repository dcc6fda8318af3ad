# A round's end: teal powers, the goal, and then the next round, or yellow powers and the score.

from libc.string cimport memset

from stockfinch.ext.flow._interpreter cimport context_at, could_do_anything
from stockfinch.ext.flow._pink cimport flush_triggers
from stockfinch.ext.flow._turn cimport anyone_has, has_gap_to_fill, settle_debts
from stockfinch.ext.state._bits cimport has_several, lowest_bit, pop_bit
from stockfinch.ext.state._events cimport LOST_NECTAR, SCORED_GOAL
from stockfinch.ext.state._limits cimport ACTIONS, MAX_SEATS, NECTAR, NO_CARD, ROUNDS
from stockfinch.ext.state._mat cimport birds_with
from stockfinch.ext.state._move cimport (
    SKIP, USE_BIRD, Move, MoveList, add_move, add_targets, move_detail, move_target, target_move,
)
from stockfinch.ext.state._program cimport IS_TEAL, IS_YELLOW, first_step
from stockfinch.ext.state._scoring cimport goal_award, goal_count
from stockfinch.ext.state._state cimport (
    State, cubes_in_round, has_tail, next_seat, pop_task, push_task,
)
from stockfinch.ext.state._task cimport (
    DO_ACTION, DO_DEAL_TRAY, DO_END_ROUND, DO_REVEAL, TEAL_PHASE, YELLOW_PHASE, Task,
)
from stockfinch.ext.verbs._context cimport Context, push_step, report
from stockfinch.ext.verbs._effects cimport clear_tray


cdef inline unsigned powers_left(const Context* c) noexcept nogil:
    """The seat's birds of this phase that have not run, and that could do something."""
    cdef unsigned colour = IS_TEAL if c.task.count == TEAL_PHASE else IS_YELLOW
    cdef unsigned found = 0, slots = birds_with(c.seat, colour) & ~c.task.mask
    cdef Context power
    cdef Task scratch
    cdef int slot
    while slots:
        slot = pop_bit(&slots)
        power = context_at(c, &scratch, first_step(c.seat.birds[slot]), 0)
        power.host = scratch.bird = c.seat.birds[slot]
        found |= could_do_anything(&power) << slot
    return found


cdef inline bint advance_end_of_round(Context* c) noexcept nogil:
    cdef State* state = c.state
    cdef unsigned slots
    flush_triggers(state)
    if settle_debts(c):
        return False
    slots = powers_left(c)
    if has_several(slots):
        return True
    if slots:
        apply_power_choice(c, target_move(USE_BIRD, 0, c.seat, lowest_bit(slots)))
    elif c.task.mask and has_gap_to_fill(state):
        push_task(state, DO_DEAL_TRAY, c.actor, NO_CARD, 1)
    elif next_seat(state, c.actor) != state.first_player:
        c.task.seat = state.turn = next_seat(state, c.actor)
        c.task.mask = 0
    else:
        end_phase(c)
    return False


cdef inline void add_power_choices(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_targets(moves, USE_BIRD, 0, c.seat, powers_left(c))
    if not sensible:
        add_move(moves, SKIP)


cdef inline void apply_power_choice(Context* c, Move move) noexcept nogil:
    if move == SKIP:
        c.task.mask = c.seat.bird_slots
    else:
        c.task.mask |= 1 << move_detail(move)
        push_step(c.state, first_step(move_target(move)), c.actor, move_target(move))


cdef inline void end_phase(Context* c) noexcept nogil:
    cdef State* state = c.state
    cdef int seat, phase = c.task.count
    pop_task(state)
    state.turn = state.first_player
    if phase == TEAL_PHASE:
        score_round(c)
    if state.round < ROUNDS - 1:
        state.round += 1
        state.first_player = state.turn = next_seat(state, state.first_player)
        for seat in range(state.players):
            state.seats[seat].cubes = cubes_in_round(state, state.round)
        push_task(state, DO_ACTION, state.turn, NO_CARD, 1)
    elif phase == TEAL_PHASE and anyone_has(state, IS_YELLOW):
        push_task(state, DO_END_ROUND, state.turn, NO_CARD, YELLOW_PHASE)
    else:
        push_task(state, DO_REVEAL, state.turn, NO_CARD, 1)
        return
    clear_tray(c)
    push_task(state, DO_DEAL_TRAY, state.turn, NO_CARD, 1)


cdef inline void score_round(Context* c) noexcept nogil:
    cdef State* state = c.state
    cdef int[MAX_SEATS] counts
    cdef int seat
    for seat in range(state.players):
        c.actor = seat
        if state.seats[seat].food[NECTAR]:
            report(c, LOST_NECTAR, NO_CARD, state.seats[seat].food[NECTAR])
            state.seats[seat].food[NECTAR] = 0
        counts[seat] = goal_count(state, seat, state.goals[state.round])
    for seat in range(state.players):
        c.actor = seat
        state.seats[seat].goal_points[state.round] = goal_award(state, state.round, counts, seat)
        report(c, SCORED_GOAL, counts[seat], state.seats[seat].goal_points[state.round])
        if has_tail(state):
            memset(state.tail.seats[seat].actions, 0, ACTIONS)
