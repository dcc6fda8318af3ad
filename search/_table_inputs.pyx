"""The inputs for what lies open on the table: the clock, the mats and the work in hand."""

from stockfinch.ext._bits cimport count_bits, lowest_bit, pop_bit
from stockfinch.ext._cards cimport BIRDS, BROWN, GATE_EVERYONE, LISTENERS, ON_RODENT
from stockfinch.ext._options cimport is_hunt, ready_listeners
from stockfinch.ext._state cimport (
    BONUS_PILE,
    DO_ACTION,
    DO_CONVERT,
    DO_DEAL_TUCK,
    DO_DIE,
    DO_DISCARD,
    DO_LAY,
    DO_PINK,
    DO_POWER,
    DO_ROW,
    DO_SHARE,
    DO_TUCK_DECK,
    GRASSLAND,
    HABITATS,
    NO_CARD,
    ROW_SLOTS,
    SLOTS,
    Seat,
    Task,
    in_setup,
    next_seat,
    owner_of,
    turns_are_over,
)
from stockfinch.search cimport _inputs as net
from stockfinch.search._inputs cimport NO_INPUT, set_input


# Phases. Those below the first are the turns to wait until the seat's own begins.
cdef enum:
    IN_OWN_TURN = 5
    BEFORE_OPENING
    AFTER_OPENING
    AFTER_LAST_TURN


cdef inline int steps_between(const State* state, int first, int last) noexcept nogil:
    return last - first if last >= first else last - first + state.players


cdef void set_clock(Inputs* inputs, const State* state, int seat, bint is_own) noexcept nogil:
    cdef int table = state.players - 2, cubes = state.seats[seat].cubes
    cdef int phase, wait = steps_between(state, state.turn, seat)
    if turns_are_over(state):
        phase = AFTER_LAST_TURN
    elif in_setup(state):
        phase = BEFORE_OPENING + (state.seats[seat].held_count[<int>BONUS_PILE] == 1)
    elif state.tasks[0].kind == DO_ACTION:
        phase = wait
    else:
        # To its rivals, a seat is no different once the turn under way has ended.
        phase = max(wait - 1, <int>is_own) if wait else IN_OWN_TURN
    set_input(inputs, net.AT_CLOCK, net.IN_CLOCK + (is_own * 4 + state.round) * 9 + cubes)
    set_input(inputs, net.AT_CLOCK + 1, net.IN_TABLE + (is_own * 4 + table) * 2 + state.blue_goals)
    set_input(
        inputs,
        net.AT_CLOCK + 2,
        net.IN_ORDER + table * 5 + steps_between(state, state.first_player, seat),
    )
    set_input(inputs, net.AT_CLOCK + 3, net.IN_PHASE + is_own * 9 + phase)


cdef void set_birds(Inputs* inputs, const State* state, int seat) noexcept nogil:
    cdef const Seat* own = &state.seats[seat]
    cdef int slot, bird, habitat, shape = 0
    for slot in range(SLOTS):
        bird = net.IN_MAT_BIRD + own.birds[slot] * 3 + slot // ROW_SLOTS
        set_input(inputs, net.AT_MAT + slot, NO_INPUT if own.birds[slot] == NO_CARD else bird)
    for habitat in range(HABITATS):
        shape = shape * 6 + own.row_length[habitat]
        set_input(
            inputs, net.AT_ROWS + habitat, net.IN_ROW_LENGTH + habitat * 6 + own.row_length[habitat]
        )
    set_input(inputs, net.AT_ROWS + 3, net.IN_ROW_SHAPE + shape)
    set_rival_birds(inputs, state, seat)


cdef void set_rival_birds(Inputs* inputs, const State* state, int seat) noexcept nogil:
    """Of the other mats: the longest rows, and the birds whose powers can pay this seat."""
    cdef int[<int>HABITATS] longest = [0, 0, 0]
    cdef int slot, bird, count = 0, rival = next_seat(state, seat)
    while rival != seat:
        for slot in range(HABITATS):
            longest[slot] = max(longest[slot], state.seats[rival].row_length[slot])
        for slot in range(SLOTS):
            bird = state.seats[rival].birds[slot]
            if count < net.MOST_RIVAL_BIRDS and (
                BIRDS[bird].power.gate >= GATE_EVERYONE or is_hunt(&BIRDS[bird].power)
            ):
                set_input(inputs, net.AT_RIVAL_BIRDS + count, net.IN_RIVAL_BIRD + bird)
                count += 1
        rival = next_seat(state, rival)
    for slot in range(count, net.MOST_RIVAL_BIRDS):
        set_input(inputs, net.AT_RIVAL_BIRDS + slot, NO_INPUT)
    for slot in range(HABITATS):
        set_input(inputs, net.AT_ROWS + 4 + slot, net.IN_RIVAL_ROW + slot * 6 + longest[slot])


cdef void set_eggs(
    Inputs* inputs, const State* state, int seat, const MatSummary* mat
) noexcept nogil:
    cdef int grassland = state.seats[seat].row_length[<int>GRASSLAND]
    cdef int own_nest = net.IN_POWER_ROOM + min(mat.own_nest_room, 7)
    cdef int named_nest = net.IN_POWER_ROOM + 8 + min(mat.named_nest_room, 7)
    set_input(inputs, net.AT_EGGS, net.IN_EGGS + min(state.seats[seat].egg_total, 15))
    set_input(inputs, net.AT_EGGS + 1, net.IN_ROOM + min(mat.room, 24))
    set_input(inputs, net.AT_EGGS + 2, net.IN_ROOM_BY_ROW + grassland * 13 + min(mat.room, 12))
    set_input(inputs, net.AT_EGGS + 3, own_nest if mat.own_nest_room >= 0 else NO_INPUT)
    set_input(inputs, net.AT_EGGS + 4, named_nest if mat.named_nest_room >= 0 else NO_INPUT)


cdef void set_tasks(
    Inputs* inputs, const State* state, int seat, int room, Pending* pending
) noexcept nogil:
    """The work that this seat still has to do in the turn under way."""
    cdef const Seat* own = &state.seats[seat]
    cdef int[<int>ROW_SLOTS + 1] waiting  # by column; then a bird that is not run by its row
    cdef unsigned long long kinds = 0, stale
    cdef int index, column, amount, active = NO_CARD
    cdef int owed = state.discards_owed if seat == state.turn else 0
    cdef const Task* task
    for column in range(ROW_SLOTS + 1):
        waiting[column] = NO_CARD
    pending.sure_points = pending.dice = 0

    for index in range(1, state.task_count):
        task = &state.tasks[index]
        amount = min(task.count, 5)
        if task.kind == DO_PINK:
            note_listener(&waiting[<int>ROW_SLOTS], state, task, seat)
            continue
        if (not task.mask >> seat & 1) if task.kind == DO_SHARE else task.seat != seat:
            continue
        if task.kind == DO_ROW:
            for column in range(task.count):
                waiting[column] = own.birds[task.subject * ROW_SLOTS + column]
                if BIRDS[waiting[column]].power.colour != BROWN:
                    waiting[column] = NO_CARD
            continue
        if task.kind == DO_POWER:
            waiting[<int>ROW_SLOTS] = task.bird
            continue
        if task.kind == DO_DISCARD:
            owed += task.count
            continue
        if task.kind == DO_CONVERT:
            amount = task.subject
        elif task.kind == DO_LAY and task.bird == NO_CARD:
            amount = min(amount, room)
            pending.sure_points += amount
        elif task.kind == DO_DIE:
            pending.dice += amount
        elif task.kind in (DO_TUCK_DECK, DO_DEAL_TUCK):
            pending.sure_points += amount
        if task.bird != NO_CARD:
            active = task.bird
        if not kinds >> task.kind & 1:
            kinds |= 1ULL << task.kind
            set_input(inputs, net.AT_TASKS + task.kind, net.IN_TASK + task.kind * 6 + amount)

    stale, pending.kinds = pending.kinds & ~kinds, kinds
    while stale:
        set_input(inputs, net.AT_TASKS + lowest_bit(stale), NO_INPUT)
        stale &= stale - 1
    for column in range(ROW_SLOTS + 1):
        index = NO_INPUT if waiting[column] == NO_CARD else net.IN_WAITING_BIRD + waiting[column]
        set_input(inputs, net.AT_WAITING + column, index)
    set_input(inputs, net.AT_ACTIVE, NO_INPUT if active == NO_CARD else net.IN_ACTIVE_BIRD + active)
    set_input(
        inputs,
        net.AT_ACTIVE + 1,
        net.IN_DEBTS + min(owed, 3) * 3 + min(count_bits(own.spent_slots), 2),
    )


cdef void note_listener(int* bird, const State* state, const Task* task, int seat) noexcept nogil:
    cdef unsigned listeners = ready_listeners(state, task.subject) & ~task.mask
    cdef int listener
    if task.subject == ON_RODENT and not state.took_rodent:
        return
    while listeners:
        listener = LISTENERS[task.subject].birds[pop_bit(&listeners)]
        if owner_of(state, listener) == seat:
            bird[0] = listener
