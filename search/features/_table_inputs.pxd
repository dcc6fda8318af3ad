# The inputs for what lies open on the table: the clock, the mats and the work in hand.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from stockfinch.search.features cimport _starts as block
from stockfinch.ext.internal cimport (
    BIRDS, BONUS_PILE, DO_ACTION, DO_PINK, DO_ROW, GRASSLAND, HABITATS, IS_BROWN, IS_TEAL,
    IS_YELLOW, NO_CARD, ROW_SLOTS, SLOTS, STEPS, TASK_CONVERT, TASK_DEAL_TUCK, TASK_DIE,
    TASK_DISCARD, TASK_LAY, TASK_POWER, TASK_SHARE, TASK_TUCK_DECK, TEAL_PHASE, Seat, State, Task,
    birds_with, count_bits, in_setup, is_round_end, next_seat, owner_of, pop_bit, rules_of,
    steps_between, task_name, turns_are_over, waiting_listeners,
)
from stockfinch.search.features._inputs cimport (
    AT_ACTIVE, AT_CLOCK, AT_EGGS, AT_MAT, AT_RIVAL_BIRDS, AT_ROWS, AT_TASKS, AT_WAITING,
    MOST_RIVAL_BIRDS, NO_INPUT, TASK_CLASSES, Inputs, set_input,
)
from stockfinch.search.features._roles cimport ROLES
from stockfinch.search.features._summary cimport MatSummary


# Phases. Those below the first are the turns to wait until the seat's own begins.
cdef enum:
    IN_OWN_TURN = 5
    BEFORE_OPENING
    AFTER_OPENING
    AFTER_LAST_TURN


cdef struct Pending:
    uint64_t kinds  # the classes of task that have an input on
    int dice, eggs  # still to be taken, and to be laid by the action
    int sure_points  # eggs and tucks that nothing can now prevent


cdef inline void set_clock(
    Inputs* inputs, const State* state, int seat, bint is_own
) noexcept nogil:
    cdef int table = state.players - 2, cubes = state.seats[seat].cubes
    cdef int phase, wait = steps_between(state, state.turn, seat)
    if turns_are_over(state):
        phase = AFTER_LAST_TURN
    elif in_setup(state):
        phase = BEFORE_OPENING + (state.seats[seat].held_count[BONUS_PILE] == 1)
    elif state.tasks[0].kind == DO_ACTION:
        phase = wait
    else:
        # To its rivals, a seat is no different once the turn under way has ended.
        phase = max(wait - 1, <int>is_own) if wait else IN_OWN_TURN
    set_input(inputs, AT_CLOCK, block.CLOCK + (is_own * 4 + state.round) * 9 + cubes)
    set_input(inputs, AT_CLOCK + 1, block.TABLE + (is_own * 4 + table) * 2 + state.blue_goals)
    set_input(
        inputs,
        AT_CLOCK + 2,
        block.ORDER + table * 5 + steps_between(state, state.first_player, seat),
    )
    set_input(inputs, AT_CLOCK + 3, block.PHASE + is_own * 9 + phase)


cdef inline void set_birds(Inputs* inputs, const State* state, int seat) noexcept nogil:
    cdef const Seat* own = &state.seats[seat]
    cdef int slot, bird, habitat, shape = 0
    for slot in range(SLOTS):
        bird = block.MAT_BIRD + own.birds[slot] * 3 + slot // ROW_SLOTS
        set_input(inputs, AT_MAT + slot, NO_INPUT if own.birds[slot] == NO_CARD else bird)
    for habitat in range(HABITATS):
        shape = shape * 6 + own.row_length[habitat]
        set_input(
            inputs, AT_ROWS + habitat, block.ROW_LENGTH + habitat * 6 + own.row_length[habitat]
        )
    set_input(inputs, AT_ROWS + 3, block.ROW_SHAPE + shape)
    set_rival_birds(inputs, state, seat)


cdef inline void set_rival_birds(Inputs* inputs, const State* state, int seat) noexcept nogil:
    """Of the other mats: the longest rows, and the birds whose powers can pay this seat."""
    cdef int[HABITATS] longest = [0, 0, 0]
    cdef int slot, bird, count = 0, rival = next_seat(state, seat)
    while rival != seat:
        for slot in range(HABITATS):
            longest[slot] = max(longest[slot], state.seats[rival].row_length[slot])
        for slot in range(SLOTS):
            bird = state.seats[rival].birds[slot]
            if count < MOST_RIVAL_BIRDS and ROLES[bird].pays_rivals:
                set_input(inputs, AT_RIVAL_BIRDS + count, block.RIVAL_BIRD + bird)
                count += 1
        rival = next_seat(state, rival)
    for slot in range(count, MOST_RIVAL_BIRDS):
        set_input(inputs, AT_RIVAL_BIRDS + slot, NO_INPUT)
    for slot in range(HABITATS):
        set_input(inputs, AT_ROWS + 4 + slot, block.RIVAL_ROW + slot * 6 + longest[slot])


cdef inline void set_eggs(
    Inputs* inputs, const State* state, int seat, const MatSummary* mat
) noexcept nogil:
    cdef int grassland = state.seats[seat].row_length[GRASSLAND]
    cdef int own_nest = block.POWER_ROOM + min(mat.own_nest_room, 7)
    cdef int named_nest = block.POWER_ROOM + 8 + min(mat.named_nest_room, 7)
    set_input(inputs, AT_EGGS, block.EGGS + min(state.seats[seat].egg_total, 15))
    set_input(inputs, AT_EGGS + 1, block.ROOM + min(mat.room, 24))
    set_input(inputs, AT_EGGS + 2, block.ROOM_BY_ROW + grassland * 13 + min(mat.room, 12))
    set_input(inputs, AT_EGGS + 3, own_nest if mat.own_nest_room >= 0 else NO_INPUT)
    set_input(inputs, AT_EGGS + 4, named_nest if mat.named_nest_room >= 0 else NO_INPUT)


cdef inline void set_tasks(
    Inputs* inputs, const State* state, int seat, int room, Pending* pending
) noexcept nogil:
    """The work that this seat still has to do in the turn under way."""
    cdef const Seat* own = &state.seats[seat]
    cdef int[ROW_SLOTS + 1] waiting  # by column; then a bird that is not run by its row
    cdef uint64_t kinds = 0
    cdef int index, column, kind, amount, active = NO_CARD
    cdef int owed = state.discards_owed if seat == state.turn else 0
    cdef const Task* task
    for column in range(ROW_SLOTS + 1):
        waiting[column] = NO_CARD
    memset(&inputs.slots[<int>AT_TASKS], 0, TASK_CLASSES * sizeof(inputs.slots[0]))
    pending.sure_points = pending.dice = pending.eggs = 0
    if is_round_end(state):
        note_round_end_powers(waiting, state, seat)

    for index in range(1, state.task_count):
        task = &state.tasks[index]
        kind, amount = min(task_name(task), TASK_CLASSES - 1), min(task.count, 5)
        if task.kind == DO_PINK:
            note_listener(&waiting[ROW_SLOTS], state, task, seat)
            continue
        if (not task.mask >> seat & 1) if kind == TASK_SHARE and task.mask else task.seat != seat:
            continue
        if task.kind == DO_ROW:
            for column in range(task.count):
                waiting[column] = own.birds[task.subject * ROW_SLOTS + column]
                if not BIRDS[waiting[column]].traits & IS_BROWN:
                    waiting[column] = NO_CARD
            continue
        if kind == TASK_POWER:
            waiting[ROW_SLOTS] = task.bird
            continue
        if kind == TASK_DISCARD:
            owed += task.count
            continue
        if kind == TASK_CONVERT:
            amount = STEPS[task.step].habitat
        elif kind == TASK_LAY and task.bird == NO_CARD:
            amount = min(amount, room)
            pending.eggs += amount
        elif kind == TASK_DIE:
            pending.dice += amount
        elif kind in (TASK_TUCK_DECK, TASK_DEAL_TUCK):
            pending.sure_points += amount * (task.mask == 0 and task.count < SLOTS)
        if task.bird != NO_CARD:
            active = task.bird
        if not kinds >> kind & 1:
            kinds |= 1ULL << kind
            set_input(inputs, AT_TASKS + kind, block.TASK + kind * 6 + amount)

    pending.kinds = kinds
    pending.sure_points += pending.eggs
    for column in range(ROW_SLOTS + 1):
        index = NO_INPUT if waiting[column] == NO_CARD else block.WAITING_BIRD + waiting[column]
        set_input(inputs, AT_WAITING + column, index)
    set_input(inputs, AT_ACTIVE, NO_INPUT if active == NO_CARD else block.ACTIVE_BIRD + active)
    set_input(
        inputs,
        AT_ACTIVE + 1,
        block.DEBTS + min(owed, 3) * 3 + min(count_bits(own.spent_slots), 2),
    )


cdef inline void note_listener(
    int* bird, const State* state, const Task* task, int seat
) noexcept nogil:
    cdef unsigned listeners = waiting_listeners(state, task)
    cdef int listener
    while listeners:
        listener = rules_of(state).listeners[task.subject].birds[pop_bit(&listeners)]
        if owner_of(state, listener) == seat:
            bird[0] = listener


cdef inline void note_round_end_powers(int* birds, const State* state, int seat) noexcept nogil:
    """Those of the acting seat's teal or yellow birds that have not run."""
    cdef const Task* task = &state.tasks[0]
    cdef const Seat* own = &state.seats[seat]
    cdef unsigned slots = birds_with(own, IS_TEAL if task.count == TEAL_PHASE else IS_YELLOW)
    cdef int index
    slots &= ~task.mask if task.seat == seat else 0
    for index in range(min(count_bits(slots), <int>ROW_SLOTS)):
        birds[index] = own.birds[pop_bit(&slots)]
