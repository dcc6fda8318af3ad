"""What happens between moves: rows run, pink powers wake, turns and rounds end."""

from libc.string cimport memset

from stockfinch.ext._bits cimport add_card, has_card, lowest_bit, pop_bit, tally_total
from stockfinch.ext._cards cimport (
    BIRDS,
    BROWN,
    GATE_NONE,
    GATE_PAY_EGG,
    GATE_PAY_FOOD,
    GATE_TUCK,
    LISTENERS,
    NO_EFFECT,
    ON_RODENT,
    OWNER_TWICE,
    PILE_CARDS,
    Power,
)
from stockfinch.ext._mat cimport add_eggs, food_price, food_total, foods_held
from stockfinch.ext._opening cimport advance_setup
from stockfinch.ext._options cimport (
    egg_sources,
    egg_targets,
    may_draw_deck,
    may_draw_tray,
    may_reroll,
    move_targets,
    plain_die_foods,
    playable_rows,
    power_of,
    ready_listeners,
    repeat_targets,
    split_die_foods,
)
from stockfinch.ext._places cimport (
    add_to_hand,
    can_deal,
    count_in,
    discard_count,
    reshuffle,
    take_from_tray,
)
from stockfinch.ext._scoring cimport goal_award, goal_count
from stockfinch.ext._state cimport (
    BIRD_PILE,
    BONUS_DRAW,
    BONUS_PILE,
    CARDS,
    DICE,
    DISCARDED,
    DO_ACTION,
    DO_CONVERT,
    DO_DEAL_BONUS,
    DO_DEAL_HUNT,
    DO_DEAL_TRAY,
    DO_DIE,
    DO_DISCARD,
    DO_DRAFT,
    DO_DRAW,
    DO_END_TURN,
    DO_EXTRA_BIRD,
    DO_KEEP_BONUS,
    DO_LAY,
    DO_MOVE_BIRD,
    DO_OFFER,
    DO_PAY_EGGS,
    DO_PAY_FOOD,
    DO_PINK,
    DO_POWER,
    DO_REPEAT,
    DO_REVEAL,
    DO_ROLL_HUNT,
    DO_ROW,
    DO_SETUP,
    DO_SHARE,
    DO_STASH,
    DO_TUCK_DECK,
    EXCLUDED,
    FIRST_BONUS,
    FIRST_ROUND_CUBES,
    FOODS,
    FOREST,
    GRASSLAND,
    HAND_SEEN,
    MAX_SEATS,
    NO_CARD,
    NO_GOAL,
    ON_OFFER,
    ROUNDS,
    ROW_SLOTS,
    SLOTS,
    TRAY_SLOTS,
    Seat,
    count_down,
    next_seat,
    owner_of,
    pile_of,
    pop_task,
    push_task,
    top_task,
)


cdef void start_game(State* state, int players, int first_player, bint blue_goals) noexcept nogil:
    """Lay out an empty table, with setup still to be settled."""
    cdef int index, seat
    memset(state, 0, sizeof(State))
    memset(state.goals, NO_GOAL, sizeof(state.goals))
    state.players = players
    state.first_player = state.turn = first_player
    state.blue_goals = blue_goals
    for index in range(CARDS):
        if has_card(&PILE_CARDS[pile_of(index)], index):
            state.deck_size[pile_of(index)] += 1
            add_card(&state.shuffled, index)
        else:
            state.places[index] = EXCLUDED
    for index in range(TRAY_SLOTS):
        state.tray[index] = NO_CARD
    for seat in range(players):
        state.seats[seat].cubes = FIRST_ROUND_CUBES
        for index in range(SLOTS):
            state.seats[seat].birds[index] = NO_CARD
        for index in range(FOODS):
            state.seats[seat].food[index] = 1
    push_task(state, DO_SETUP, first_player, NO_CARD, 1)


cdef void settle(State* state) noexcept nogil:
    """Run on to the next decision, the next chance or the end of the game."""
    cdef Task* task
    while state.task_count:
        task = top_task(state)
        if task.kind == DO_ROW:
            advance_row(state, task)
        elif task.kind == DO_END_TURN:
            advance_end_of_turn(state)
        elif task.kind == DO_PINK:
            advance_pink(state, task)
        elif task.kind == DO_SHARE:
            advance_share(state, task)
        elif task.kind == DO_SETUP:
            advance_setup(state)
        elif task.kind == DO_POWER and power_of(task).gate == GATE_NONE:
            pass_gate(state, task.seat, task.bird)
        elif task.kind == DO_PAY_EGGS:
            if not pay_egg_if_forced(state, task):
                return
        elif task.kind == DO_PAY_FOOD:
            if not pay_food_if_forced(state, task):
                return
        elif task.kind == DO_REVEAL:
            if find_seat_to_reveal(state, task):
                return
        elif task.kind >= DO_DEAL_BONUS:
            if prepare_deal(state, task):
                return
        elif has_options(state, task):
            return
        elif task.kind == DO_DRAFT:
            end_draft(state)
        else:
            pop_task(state)


cdef Task* start_effect(State* state, int seat, int bird) noexcept nogil:
    """Queue what a power does once its gate is passed. Return the task on top."""
    cdef const Power* power = &BIRDS[bird].power
    if power.effect == DO_DEAL_BONUS:
        if state.deck_size[<int>BONUS_PILE] + discard_count(state, BONUS_PILE) < BONUS_DRAW:
            return push_task(state, DO_DEAL_BONUS, seat, NO_CARD, 1)
        push_task(state, DO_KEEP_BONUS, seat, bird, 1)
    elif power.effect == DO_DRAFT:
        push_task(state, DO_DRAFT, seat, bird, state.players)
        return push_task(state, DO_OFFER, seat, bird, state.players + 1)
    elif power.effect == NO_EFFECT:
        return top_task(state)
    return push_task(state, power.effect, seat, bird, power.count)


cdef inline bint has_options(const State* state, const Task* task) noexcept nogil:
    """Whether there may be more to do than decline. A hand's contents are never consulted."""
    cdef const Seat* seat = &state.seats[task.seat]
    if task.kind == DO_DIE:
        return (
            plain_die_foods(state, task) or split_die_foods(state, task) or may_reroll(state, task)
        )
    if task.kind == DO_LAY:
        return egg_targets(seat, task) != 0
    if task.kind in (DO_DRAW, DO_OFFER, DO_TUCK_DECK):
        return may_draw_deck(state, task) or (
            task.kind != DO_TUCK_DECK and may_draw_tray(state, task)
        )
    if task.kind == DO_CONVERT:
        if task.subject == FOREST:
            return seat.held_count[<int>BIRD_PILE]
        return food_total(seat) if task.subject == GRASSLAND else seat.egg_total
    if task.kind == DO_POWER:
        return can_pass_gate(state, task)
    if task.kind == DO_EXTRA_BIRD:
        return seat.held_count[<int>BIRD_PILE] and playable_rows(seat, task)
    if task.kind == DO_DISCARD:
        return seat.held_count[<int>BIRD_PILE]
    if task.kind == DO_STASH:
        return seat.food[task.subject]
    if task.kind == DO_MOVE_BIRD:
        return move_targets(seat, task) != 0
    if task.kind == DO_REPEAT:
        return repeat_targets(seat, task) != 0
    if task.kind == DO_DRAFT:
        return task.count and count_in(state, BIRD_PILE, ON_OFFER)
    if task.kind == DO_ROLL_HUNT:
        return tally_total(state.feeder) < DICE
    return True


cdef bint can_pass_gate(const State* state, const Task* task) noexcept nogil:
    cdef const Seat* seat = &state.seats[task.seat]
    cdef const Power* power = power_of(task)
    if power.gate == GATE_PAY_FOOD:
        return foods_held(seat) & power.gate_foods != 0
    if power.gate == GATE_PAY_EGG:
        return egg_sources(seat, task) != 0
    if power.gate == GATE_TUCK:
        return seat.held_count[<int>BIRD_PILE]
    if power.effect == DO_ROLL_HUNT:
        return tally_total(state.feeder) < DICE
    if power.effect == DO_DEAL_HUNT:
        return can_deal(state, BIRD_PILE)
    return power.effect != DO_DEAL_BONUS or can_deal(state, BONUS_PILE)


cdef inline void pass_gate(State* state, int seat, int bird) noexcept nogil:
    pop_task(state)
    start_effect(state, seat, bird)


cdef inline void advance_row(State* state, Task* task) noexcept nogil:
    cdef int bird, seat = task.seat
    while task.count:
        task.count -= 1
        bird = state.seats[seat].birds[task.subject * ROW_SLOTS + task.count]
        if BIRDS[bird].power.colour == BROWN:
            if task.count == 0:
                pop_task(state)
            push_task(state, DO_POWER, seat, bird, 1)
            return
    pop_task(state)


cdef void advance_pink(State* state, Task* task) noexcept nogil:
    """Ask the next listener, clockwise from the seat whose turn it is."""
    cdef unsigned waiting = ready_listeners(state, task.subject) & ~task.mask
    cdef int index, bird, distance, nearest = 0, least_distance = MAX_SEATS
    if not waiting or (task.subject == ON_RODENT and not state.took_rodent):
        pop_task(state)
        return
    while waiting:
        index = pop_bit(&waiting)
        bird = LISTENERS[task.subject].birds[index]
        distance = (owner_of(state, bird) + state.players - state.turn) % state.players
        if distance < least_distance:
            nearest, least_distance = index, distance
    task.mask |= 1 << nearest
    bird = LISTENERS[task.subject].birds[nearest]
    push_task(state, DO_POWER, owner_of(state, bird), bird, 1)


cdef void advance_share(State* state, Task* task) noexcept nogil:
    """Give the next seat its share. The task's seat is kept at the one after."""
    cdef int seat = task.seat, bird = task.bird
    cdef Task* share
    task.mask &= ~(1 << seat)
    if task.mask:
        while not task.mask >> task.seat & 1:
            task.seat = next_seat(state, task.seat)
    else:
        pop_task(state)
    share = start_effect(state, seat, bird)
    if seat == state.turn and BIRDS[bird].power.modifiers & OWNER_TWICE:
        share.count += 1


cdef bint pay_egg_if_forced(State* state, const Task* task) noexcept nogil:
    cdef Seat* seat = &state.seats[task.seat]
    cdef unsigned sources = egg_sources(seat, task)
    if sources & (sources - 1) and seat.egg_total > task.count:
        return False
    if sources:
        add_eggs(seat, lowest_bit(sources), -1)
    count_down(state)
    return True


cdef bint pay_food_if_forced(State* state, const Task* task) noexcept nogil:
    cdef Seat* seat = &state.seats[task.seat]
    if food_total(seat) > food_price(seat, &BIRDS[task.bird]):
        return False
    memset(seat.food, 0, sizeof(seat.food))
    pop_task(state)
    return True


cdef bint prepare_deal(State* state, const Task* task) noexcept nogil:
    """Reshuffle if a card is needed and the deck is empty. Drop a deal that cannot happen."""
    cdef int pile = BONUS_PILE if task.kind == DO_DEAL_BONUS else BIRD_PILE
    if (task.kind == DO_DEAL_TRAY and state.tray_size == TRAY_SLOTS) or not can_deal(state, pile):
        pop_task(state)
        return False
    if state.deck_size[pile] == 0:
        reshuffle(state, pile)
    return True


cdef void end_draft(State* state) noexcept nogil:
    cdef int card
    for card in range(FIRST_BONUS):
        if state.places[card] == ON_OFFER:
            add_to_hand(state, state.turn, BIRD_PILE, card, HAND_SEEN)
    pop_task(state)


cdef bint find_seat_to_reveal(State* state, Task* task) noexcept nogil:
    cdef int seat
    for seat in range(state.players):
        if state.seats[seat].unknown_count[<int>BONUS_PILE]:
            task.seat = seat
            return True
    pop_task(state)
    return False


cdef void advance_end_of_turn(State* state) noexcept nogil:
    cdef int successor = next_seat(state, state.turn)
    cdef bint ends_round = state.seats[successor].cubes == 0
    cdef bint ends_game = ends_round and state.round == ROUNDS - 1
    if state.discards_owed:
        push_task(state, DO_DISCARD, state.turn, NO_CARD, state.discards_owed)
        state.discards_owed = 0
    elif state.tray_size < TRAY_SLOTS and not ends_game and can_deal(state, BIRD_PILE):
        push_task(state, DO_DEAL_TRAY, state.turn, NO_CARD, 1)
    else:
        pop_task(state)
        state.took_rodent = False
        state.turn = successor
        if ends_round:
            end_round(state)
        else:
            push_task(state, DO_ACTION, successor, NO_CARD, 1)


cdef void end_round(State* state) noexcept nogil:
    cdef int[<int>MAX_SEATS] counts
    cdef int seat
    for seat in range(state.players):
        counts[seat] = goal_count(&state.seats[seat], state.goals[state.round])
    for seat in range(state.players):
        state.seats[seat].goal_points[state.round] = goal_award(state, state.round, counts, seat)
    if state.round == ROUNDS - 1:
        push_task(state, DO_REVEAL, state.turn, NO_CARD, 1)
        return

    state.round += 1
    state.first_player = state.turn = next_seat(state, state.first_player)
    for seat in range(state.players):
        state.seats[seat].cubes = FIRST_ROUND_CUBES - state.round
    while state.tray_size:
        state.places[state.tray[0]] = DISCARDED
        take_from_tray(state, state.tray[0])
    push_task(state, DO_ACTION, state.turn, NO_CARD, 1)
    push_task(state, DO_DEAL_TRAY, state.turn, NO_CARD, 1)
