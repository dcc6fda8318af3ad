"""The inputs for what lies open on the table: the clock, mats, goals and work in hand."""

from stockfinch.ext._bits cimport count_bits, lowest_bit, pop_bit
from stockfinch.ext._cards cimport (
    BIRDS,
    BROWN,
    GATE_EVERYONE,
    LISTENERS,
    NO_EFFECT,
    ON_RODENT,
    PINK,
    Power,
)
from stockfinch.ext._options cimport is_hunt, ready_listeners
from stockfinch.ext._scoring cimport EGG_SETS, FIRST_NEST_GOAL, goal_award
from stockfinch.ext._state cimport (
    BONUS_PILE,
    DO_ACTION,
    DO_CONVERT,
    DO_DEAL_TUCK,
    DO_DISCARD,
    DO_LAY,
    DO_PINK,
    DO_POWER,
    DO_ROW,
    DO_SHARE,
    DO_TUCK_DECK,
    GRASSLAND,
    HABITATS,
    MAX_SEATS,
    NO_CARD,
    NO_GOAL,
    ROUNDS,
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
from stockfinch.search._inputs cimport NO_INPUT, clamp, set_input


# Phases. Those below the first are the turns to wait until the seat's own begins.
cdef enum:
    IN_OWN_TURN = 5
    BEFORE_OPENING
    AFTER_OPENING
    AFTER_LAST_TURN


# Families of goals.
cdef enum:
    OF_BIRDS
    OF_EGGS
    OF_BIRDS_WITH_EGGS
    OF_EGG_SETS


cdef inline int power_class(const Power* power) noexcept nogil:
    return (0 if power.effect == NO_EFFECT else power.effect) * 7 + power.gate


cdef inline int steps_between(const State* state, int first, int last) noexcept nogil:
    return last - first if last >= first else last - first + state.players


cdef void set_clock(Inputs* inputs, const State* state, int seat, bint is_own) noexcept nogil:
    cdef int table = state.players - 2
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
    set_input(inputs, net.AT_CLOCK, net.IN_CLOCK + state.round * 9 + state.seats[seat].cubes)
    set_input(inputs, net.AT_CLOCK + 1, net.IN_TABLE + (is_own * 4 + table) * 2 + state.blue_goals)
    set_input(
        inputs,
        net.AT_CLOCK + 2,
        net.IN_ORDER + table * 5 + steps_between(state, state.first_player, seat),
    )
    set_input(inputs, net.AT_CLOCK + 3, net.IN_PHASE + is_own * 9 + phase)


cdef void set_birds(Inputs* inputs, const State* state, int seat) noexcept nogil:
    cdef const Seat* own = &state.seats[seat]
    cdef const Power* power
    cdef int slot, bird, habitat, kind, shape = 0
    for slot in range(SLOTS):
        bird, habitat = own.birds[slot], slot // ROW_SLOTS
        power = &BIRDS[bird].power
        kind = power_class(power) if power.colour == BROWN else 1 + (power.colour == PINK)
        if bird == NO_CARD:
            set_input(inputs, net.AT_MAT + 2 * slot, NO_INPUT)
            set_input(inputs, net.AT_MAT + 2 * slot + 1, NO_INPUT)
        else:
            set_input(inputs, net.AT_MAT + 2 * slot, net.IN_MAT_BIRD + bird * 3 + habitat)
            set_input(inputs, net.AT_MAT + 2 * slot + 1, net.IN_MAT_POWER + kind * 3 + habitat)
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


cdef void set_goals(
    Inputs* inputs, const State* state, int seat, const Summary* summary
) noexcept nogil:
    cdef int[3] found
    cdef int round, index
    for round in range(ROUNDS):
        found[:] = [NO_INPUT, NO_INPUT, NO_INPUT]
        if round >= state.round and state.goals[round] != NO_GOAL and not turns_are_over(state):
            find_goal_inputs(found, state, seat, summary, round)
        for index in range(3):
            set_input(inputs, net.AT_GOALS + 3 * round + index, found[index])
    found[:] = [NO_INPUT, NO_INPUT, NO_INPUT]
    if not (state.blue_goals or state.goals[state.round] == NO_GOAL or turns_are_over(state)):
        find_race_inputs(found, state, seat, summary)
    for index in range(2):
        set_input(inputs, net.AT_GOALS + 3 * ROUNDS + index, found[index])


cdef inline int goal_family(int goal) noexcept nogil:
    if goal >= EGG_SETS:
        return OF_EGG_SETS if goal == EGG_SETS else OF_BIRDS
    return OF_EGGS if goal & 1 else OF_BIRDS if goal < FIRST_NEST_GOAL else OF_BIRDS_WITH_EGGS


cdef inline void find_goal_inputs(
    int* found, const State* state, int seat, const Summary* summary, int round
) noexcept nogil:
    cdef int goal = state.goals[round], ahead = round - state.round
    cdef int count = summary.mats[seat].goal_counts[round]
    cdef int rival, theirs, best = 0, second = 0, kind = ahead * 4 + goal_family(goal)
    found[0] = net.IN_GOAL_COUNT + (ahead * 16 + goal) * 8 + min(count, 7)
    if state.blue_goals:
        found[1] = net.IN_BLUE_GOAL + (kind * 6 + min(count, 5)) * 3
        found[1] += min(state.seats[seat].cubes, 2)
        return
    for rival in range(state.players):
        theirs = summary.mats[rival].goal_counts[round] if rival != seat else 0
        best, second = max(best, theirs), max(second, min(best, theirs))
    found[1] = net.IN_GOAL_LEAD + (round * 16 + kind) * 13 + clamp(count - best, 6)
    if state.players > 2:
        found[2] = net.IN_GOAL_SECOND + (ahead * 3 + state.players - 3) * 7
        found[2] += clamp(count - second, 3)


cdef inline void find_race_inputs(
    int* found, const State* state, int seat, const Summary* summary
) noexcept nogil:
    """How this round's goal stands, and who has the turns left to change that."""
    cdef int[<int>MAX_SEATS] counts = [0, 0, 0, 0, 0]
    cdef int other, cubes = state.seats[seat].cubes, all_cubes = 0, leader = next_seat(state, seat)
    for other in range(state.players):
        counts[other] = summary.mats[other].goal_counts[state.round]
        all_cubes += state.seats[other].cubes
    for other in range(state.players):
        if other != seat and counts[other] > counts[leader]:
            leader = other
    found[0] = min(cubes, 3) * 3 + clamp(state.seats[leader].cubes - cubes, 1)
    found[0] = found[0] * 2 + (goal_family(state.goals[state.round]) != OF_BIRDS)
    found[0] = net.IN_GOAL_RACE + found[0] * 13 + clamp(counts[seat] - counts[leader], 6)
    found[1] = state.round * 8 + goal_award(state, state.round, counts, seat)
    found[1] = net.IN_GOAL_AWARD + found[1] * 4 + min(all_cubes, 3)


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
    pending.sure_points = 0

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
        set_waiting(inputs, net.AT_WAITING + 2 * column, waiting[column])
    set_input(inputs, net.AT_ACTIVE, NO_INPUT if active == NO_CARD else net.IN_ACTIVE_BIRD + active)
    set_input(
        inputs,
        net.AT_ACTIVE + 1,
        net.IN_DEBTS + min(owed, 3) * 3 + min(count_bits(own.spent_slots), 2),
    )


cdef inline void set_waiting(Inputs* inputs, int slot, int bird) noexcept nogil:
    if bird != NO_CARD:
        set_input(inputs, slot, net.IN_WAITING_BIRD + bird)
        set_input(inputs, slot + 1, net.IN_WAITING_POWER + power_class(&BIRDS[bird].power))
    elif inputs.slots[slot]:
        set_input(inputs, slot, NO_INPUT)
        set_input(inputs, slot + 1, NO_INPUT)


cdef void note_listener(int* bird, const State* state, const Task* task, int seat) noexcept nogil:
    cdef unsigned listeners = ready_listeners(state, task.subject) & ~task.mask
    cdef int listener
    if task.subject == ON_RODENT and not state.took_rodent:
        return
    while listeners:
        listener = LISTENERS[task.subject].birds[pop_bit(&listeners)]
        if owner_of(state, listener) == seat:
            bird[0] = listener
