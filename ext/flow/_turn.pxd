# A turn: its action, the row's powers, and what is owed at its end.

from libc.string cimport memset

from stockfinch.ext.flow._pink cimport flush_triggers
from stockfinch.ext.state._events cimport CHOSE_ACTION, ENDED_TURNS
from stockfinch.ext.state._limits cimport (
    FOREST, MAX_DEFERRED, NO_CARD, PLAY_ACTION, ROUNDS, ROW_SLOTS, WETLAND,
)
from stockfinch.ext.state._mat cimport birds_with
from stockfinch.ext.state._move cimport (
    ACTION, SKIP, USE, Move, MoveList, add_details, add_move, move_detail, move_kind,
)
from stockfinch.ext.state._places cimport has_gap_to_fill
from stockfinch.ext.state._program cimport IS_BROWN, IS_TEAL, KEEPS_DRAWN, first_step
from stockfinch.ext.state._state cimport (
    State, TurnMemory, has_tail, next_seat, pop_task, push_task, rules_of,
)
from stockfinch.ext.state._tables cimport BIRDS, ON_GAIN_FOOD, ON_LAY_EGGS, ON_RODENT, STEPS, MatRow
from stockfinch.ext.state._task cimport (
    DO_ACTION, DO_DEAL_TRAY, DO_END_ROUND, DO_END_TURN, DO_ROW, DO_STEP, TEAL_PHASE, Task,
)
from stockfinch.ext.verbs._context cimport Context, push_pink_task, push_step, report, start_step
from stockfinch.ext.verbs.later cimport resume_deferred
from stockfinch.ext.verbs.play cimport add_plays, play_bird


cdef inline void add_actions(const Context* c, MoveList* moves) noexcept nogil:
    add_details(moves, ACTION, 0b111)
    add_plays(c, moves)


cdef inline void begin_turn(Context* c, Move move) noexcept nogil:
    cdef int action = move_detail(move) if move_kind(move) == ACTION else PLAY_ACTION
    c.seat.cubes -= 1
    c.seat.spent_slots = 0
    c.task.kind = c.task.step = DO_END_TURN
    if has_tail(c.state):
        c.state.tail.seats[c.actor].actions[action] += 1
        c.state.tail.turn.took_food_action = action == FOREST
    if action == PLAY_ACTION:
        play_bird(c, move)
    else:
        report(c, CHOSE_ACTION, NO_CARD, action)
        activate_row(c.state, c.actor, action)


cdef inline void activate_row(State* state, int seat, int habitat) noexcept nogil:
    """Last first: the mat's reset, its yield, its conversions, pink powers, the row's own birds."""
    cdef const MatRow* row = &rules_of(state).rows[habitat]
    cdef int _, length = state.seats[seat].row_length[habitat]
    if length:
        push_task(state, DO_ROW, seat, NO_CARD, length).subject = habitat
    if habitat != WETLAND:
        push_pink_task(state, ON_RODENT if habitat == FOREST else ON_LAY_EGGS, seat)
    for _ in range(row.conversions[length]):
        push_step(state, row.conversion_step, seat, NO_CARD)
    push_step(state, row.yield_step, seat, NO_CARD).count = row.yields[length]
    if row.resets[length]:
        push_step(state, row.reset_step, seat, NO_CARD)


cdef inline void advance_row(Context* c) noexcept nogil:
    cdef Task* task = c.task
    cdef int bird
    if flush_triggers(c.state):
        return
    while task.count:
        task.count -= 1
        bird = c.seat.birds[task.subject * ROW_SLOTS + task.count]
        if BIRDS[bird].traits & IS_BROWN:
            if has_tail(c.state):
                c.state.tail.seats[c.actor].chain_slots = 1 << task.subject * ROW_SLOTS + task.count
            if task.count == 0:
                pop_task(c.state)
            push_step(c.state, first_step(bird), c.actor, bird)
            return
    pop_task(c.state)


cdef inline void advance_power(Context* c) noexcept nogil:
    if not flush_triggers(c.state):
        start_step(c.task, first_step(c.host), 0)


cdef inline int next_deferred(const State* state, bint is_movers) noexcept nogil:
    """The first task that the mover, or else any seat, has left until now; or -1."""
    cdef const Task* task
    cdef int index
    for index in range(MAX_DEFERRED if has_tail(state) else 0):
        task = &state.tail.deferred[index]
        if task.kind == DO_STEP and (task.seat == state.turn or not is_movers):
            return index
    return -1


cdef inline bint settle_debts(Context* c) noexcept nogil:
    """Start the next thing that is owed when a turn ends. Return whether there was one."""
    cdef State* state = c.state
    if next_deferred(state, True) >= 0:
        resume_deferred(state, next_deferred(state, True))
    elif state.discards_owed:
        demand_discards(state)
    elif has_tail(state) and state.tail.turn.took_food_action:
        state.tail.turn.took_food_action = False
        push_pink_task(state, ON_GAIN_FOOD, state.turn)
    elif next_deferred(state, False) >= 0:
        resume_deferred(state, next_deferred(state, False))
    else:
        return False
    return True


cdef inline void demand_discards(State* state) noexcept nogil:
    push_step(state, rules_of(state).discard_step, state.turn, NO_CARD).count = state.discards_owed
    state.discards_owed = 0


cdef inline bint has_order_to_choose(const State* state) noexcept nogil:
    """Cards set aside may join the hand before the discards are due, or after."""
    cdef int index = next_deferred(state, True) if state.discards_owed else -1
    return index >= 0 and STEPS[state.tail.deferred[index].step].registers & KEEPS_DRAWN


cdef inline void add_end_of_turn_moves(const Context* c, MoveList* moves) noexcept nogil:
    add_move(moves, USE)
    add_move(moves, SKIP)


cdef inline void apply_end_of_turn_move(Context* c, Move move) noexcept nogil:
    if move == USE:
        settle_debts(c)
    else:
        demand_discards(c.state)


cdef inline bint advance_end_of_turn(Context* c) noexcept nogil:
    cdef State* state = c.state
    cdef int successor = next_seat(state, state.turn)
    cdef bint ends_round = state.seats[successor].cubes == 0
    cdef bint ends_game = ends_round and state.round == ROUNDS - 1
    if flush_triggers(state):
        return False
    if has_order_to_choose(state):
        return True
    if settle_debts(c):
        return False
    if has_gap_to_fill(state) and (not ends_game or anyone_has(state, IS_TEAL)):
        push_task(state, DO_DEAL_TRAY, state.turn, NO_CARD, 1)
        return False
    pop_task(state)
    state.took_rodent, state.turn = False, successor
    if has_tail(state):
        memset(&state.tail.turn, 0, sizeof(TurnMemory))
    if ends_round:
        report(c, ENDED_TURNS, NO_CARD, 0)
        push_task(state, DO_END_ROUND, successor, NO_CARD, TEAL_PHASE)
    else:
        push_task(state, DO_ACTION, successor, NO_CARD, 1)
    return False


cdef inline bint anyone_has(const State* state, unsigned trait) noexcept nogil:
    cdef int seat
    for seat in range(state.players):
        if birds_with(&state.seats[seat], trait):
            return True
    return False
