"""What each move does."""

from stockfinch.ext._bits cimport lowest_bit, one_of, pop_bit, tally_of
from stockfinch.ext._cards cimport (
    ALL,
    BIRDS,
    DIFFERENT,
    GATE_EVERYONE,
    GATE_FEWEST,
    MAY_CACHE,
    ON_HUNT,
    ON_LAY_EGGS,
    ON_PLAY_FOREST,
    ON_RODENT,
    OWE_DISCARD,
    OWNER_TWICE,
    PINK,
    WHITE,
    Power,
)
from stockfinch.ext._flow cimport settle, start_effect
from stockfinch.ext._mat cimport (
    action_yield,
    add_eggs,
    cache_on,
    egg_price,
    gain_food,
    move_last_bird,
    offers_conversion,
    pay_food,
    place_bird,
    slot_of,
)
from stockfinch.ext._move cimport (
    ACTION,
    DISCARD,
    DRAW_DECK,
    PAY_EGG,
    PAY_FOOD,
    REROLL,
    SKIP,
    START_WITH,
    TAKE_DIE,
    TUCK_HAND,
    move_card,
    move_detail,
    move_kind,
    move_tally,
)
from stockfinch.ext._opening cimport apply_opening_move
from stockfinch.ext._options cimport power_of, ready_listeners, sharing_seats
from stockfinch.ext._places cimport (
    add_to_hand,
    discard_from_hand,
    discard_unknown,
    name_held_card,
    take_from_hand,
    take_from_tray,
    tuck_from_hand,
)
from stockfinch.ext._state cimport (
    BIRD_PILE,
    BONUS_PILE,
    CARDS,
    DISCARDED,
    DO_ACTION,
    DO_CACHE,
    DO_CONVERT,
    DO_DEAL_BONUS,
    DO_DEAL_HAND,
    DO_DEAL_HUNT,
    DO_DEAL_OFFER,
    DO_DEAL_TRAY,
    DO_DEAL_TUCK,
    DO_DIE,
    DO_DISCARD,
    DO_DRAFT,
    DO_DRAW,
    DO_END_TURN,
    DO_EXTRA_BIRD,
    DO_GAIN,
    DO_GOAL,
    DO_KEEP_BONUS,
    DO_LAY,
    DO_MOVE_BIRD,
    DO_OFFER,
    DO_OPENING,
    DO_PAY_EGGS,
    DO_PAY_FOOD,
    DO_PINK,
    DO_POWER,
    DO_REPEAT,
    DO_REVEAL,
    DO_ROLL_FEEDER,
    DO_ROLL_HUNT,
    DO_ROW,
    DO_SHARE,
    DO_STASH,
    DO_TUCK_DECK,
    FIRST_BONUS,
    FOREST,
    GRASSLAND,
    HAND_DRAWN,
    HAND_HIDDEN,
    HAND_SEEN,
    IN_TRAY,
    INVERTEBRATE,
    MAX_DISCARDS_OWED,
    NO_CARD,
    NO_GOAL,
    ON_MAT,
    ON_OFFER,
    RODENT,
    SEED,
    SPLIT_FACE,
    TUCKED_BLIND,
    TUCKED_SEEN,
    UNKNOWN_CARD,
    Seat,
    Task,
    count_down,
    next_seat,
    place_with,
    pop_task,
    push_task,
    top_task,
)


cdef void apply_move(State* state, Move move) noexcept nogil:
    """Make a legal move, and run on to the next decision, chance or the end."""
    cdef Task task = top_task(state)[0]
    if move == SKIP:
        pop_task(state)
    elif task.kind >= DO_GOAL:
        apply_outcome(state, &task, move)
    else:
        apply_choice(state, &task, move)
    settle(state)


cdef inline void apply_choice(State* state, const Task* task, Move move) noexcept nogil:
    """``task`` is a copy of the top task, which stays readable after that is popped."""
    cdef Seat* seat = &state.seats[task.seat]
    if task.kind == DO_ACTION:
        begin_turn(state, move)
    elif task.kind == DO_EXTRA_BIRD:
        pop_task(state)
        play_bird(state, move)
    elif task.kind in (DO_PAY_EGGS, DO_PAY_FOOD, DO_DISCARD):
        pay(state, task, move)
        count_down(state)
    elif task.kind == DO_CONVERT:
        pay(state, task, move)
        pop_task(state)
        push_task(state, row_task(task.subject), task.seat, NO_CARD, 1)
    elif task.kind == DO_POWER:
        use_power(state, task, move)
    elif task.kind == DO_DIE:
        take_die(state, task, move)
    elif task.kind == DO_LAY:
        lay_egg(state, task, move_detail(move))
    elif task.kind in (DO_DRAW, DO_OFFER):
        draw_card(state, task, move)
    elif task.kind == DO_GAIN:
        gain_food(seat, move_detail(move))
        finish_step(state, task)
    elif task.kind in (DO_CACHE, DO_STASH):
        seat.food[move_detail(move)] -= task.kind == DO_STASH
        cache_on(seat, task.bird)
        finish_step(state, task)
    elif task.kind == DO_TUCK_DECK:
        count_down(state)
        push_task(state, DO_DEAL_TUCK, task.seat, task.bird, 1)
    elif task.kind == DO_MOVE_BIRD:
        move_last_bird(seat, slot_of(seat, task.bird), move_detail(move))
        pop_task(state)
    elif task.kind == DO_REPEAT:
        pop_task(state)
        push_task(state, DO_POWER, task.seat, move_card(move), 1)
    elif task.kind == DO_DRAFT:
        add_to_hand(state, task.seat, BIRD_PILE, move_card(move), HAND_SEEN)
        top_task(state).seat = next_seat(state, task.seat)
        top_task(state).count -= 1  # settling ends the draft, and hands over the leftover
    elif task.kind == DO_KEEP_BONUS:
        keep_other_bonus(state, task.seat, move)
    elif task.kind == DO_OPENING:
        apply_opening_move(state, task.seat, move)


cdef inline int row_task(int habitat) noexcept nogil:
    return DO_DIE if habitat == FOREST else DO_LAY if habitat == GRASSLAND else DO_DRAW


cdef inline void announce(State* state, int trigger) noexcept nogil:
    if ready_listeners(state, trigger):
        push_task(state, DO_PINK, state.turn, NO_CARD, 1).subject = trigger


cdef inline void spend_if_pink(State* state, const Task* task) noexcept nogil:
    cdef Seat* seat = &state.seats[task.seat]
    if power_of(task).colour == PINK:
        seat.spent_slots |= 1 << slot_of(seat, task.bird)


cdef inline void finish_step(State* state, const Task* task) noexcept nogil:
    spend_if_pink(state, task)
    count_down(state)


cdef inline void begin_turn(State* state, Move move) noexcept nogil:
    cdef Seat* seat = &state.seats[state.turn]
    cdef int habitat = move_detail(move), length = seat.row_length[habitat]
    seat.cubes -= 1
    seat.spent_slots = 0
    top_task(state).kind = DO_END_TURN
    if move_kind(move) != ACTION:
        play_bird(state, move)
        return
    # Last first: the mat's gain, its conversion, pink powers, then the row's own birds.
    if length:
        push_task(state, DO_ROW, state.turn, NO_CARD, length).subject = habitat
    if habitat == FOREST:
        announce(state, ON_RODENT)
    elif habitat == GRASSLAND:
        announce(state, ON_LAY_EGGS)
    if offers_conversion(length):
        push_task(state, DO_CONVERT, state.turn, NO_CARD, 1).subject = habitat
    push_task(state, row_task(habitat), state.turn, NO_CARD, action_yield(habitat, length))


cdef void play_bird(State* state, Move move) noexcept nogil:
    cdef int bird = move_card(move), habitat = move_detail(move)
    cdef int eggs = egg_price(state.seats[state.turn].row_length[habitat])
    take_from_hand(state, state.turn, bird, place_with(ON_MAT, state.turn))
    place_bird(&state.seats[state.turn], bird, habitat)
    # Last first: eggs, food, pink powers, then the bird's own.
    if BIRDS[bird].power.colour == WHITE:
        push_task(state, DO_POWER, state.turn, bird, 1)
    announce(state, ON_PLAY_FOREST + habitat)
    if BIRDS[bird].cost_size:
        push_task(state, DO_PAY_FOOD, state.turn, bird, 1)
    if eggs:
        push_task(state, DO_PAY_EGGS, state.turn, bird, eggs)


cdef inline void pay(State* state, const Task* task, Move move) noexcept nogil:
    cdef Seat* seat = &state.seats[task.seat]
    if move_kind(move) == PAY_FOOD:
        pay_food(seat, move_tally(move))
    elif move_kind(move) == PAY_EGG:
        add_eggs(seat, move_detail(move), -1)
    elif move_kind(move) == DISCARD:
        discard(state, task.seat, move)
    elif move_kind(move) == TUCK_HAND:
        tuck_from_hand(state, task.seat, move_card(move))
        seat.tucked[slot_of(seat, task.bird)] += 1


cdef void use_power(State* state, const Task* task, Move move) noexcept nogil:
    cdef const Power* power = power_of(task)
    cdef int first = move_detail(move) if move_kind(move) == START_WITH else task.seat
    cdef unsigned seats
    cdef Task* effect
    pay(state, task, move)
    finish_step(state, task)
    if power.gate in (GATE_EVERYONE, GATE_FEWEST):
        seats = sharing_seats(state, power)
        while not seats >> first & 1:
            first = next_seat(state, first)
        push_task(state, DO_SHARE, first, task.bird, 1).mask = seats
    else:
        effect = start_effect(state, task.seat, task.bird)
        if power.modifiers & DIFFERENT:
            effect.mask = 1 << lowest_bit(move_tally(move)) // 4


cdef inline void take_die(State* state, const Task* task, Move move) noexcept nogil:
    cdef int food = move_detail(move)
    if move == REROLL:
        state.feeder = 0
    else:
        state.feeder -= one_of(food if move_kind(move) == TAKE_DIE else SPLIT_FACE)
        gain_food(&state.seats[task.seat], food)
        state.took_rodent |= food == RODENT and task.bird == NO_CARD
        if state.feeder == 0 and power_of(task).modifiers & ALL:
            top_task(state).count = 1  # the dice of the refill are not collected
        finish_step(state, task)
        if power_of(task).modifiers & MAY_CACHE:
            push_task(state, DO_STASH, task.seat, task.bird, 1).subject = food
    if state.feeder == 0:
        push_task(state, DO_ROLL_FEEDER, task.seat, NO_CARD, 1)


cdef inline void lay_egg(State* state, const Task* task, int slot) noexcept nogil:
    add_eggs(&state.seats[task.seat], slot, 1)
    if power_of(task).modifiers & (ALL | OWNER_TWICE):
        top_task(state).mask |= 1 << slot
    finish_step(state, task)


cdef inline void draw_card(State* state, const Task* task, Move move) noexcept nogil:
    cdef bint for_draft = task.kind == DO_OFFER
    if power_of(task).modifiers & OWE_DISCARD and task.count == power_of(task).count:
        state.discards_owed += state.discards_owed < MAX_DISCARDS_OWED
    finish_step(state, task)
    if move == DRAW_DECK:
        push_task(state, DO_DEAL_OFFER if for_draft else DO_DEAL_HAND, task.seat, NO_CARD, 1)
        return
    take_from_tray(state, move_card(move))
    if for_draft:
        state.places[move_card(move)] = ON_OFFER
    else:
        add_to_hand(state, task.seat, BIRD_PILE, move_card(move), HAND_SEEN)


cdef inline void discard(State* state, int seat, Move move) noexcept nogil:
    if move_card(move) == UNKNOWN_CARD:
        discard_unknown(state, seat, move_detail(move))
    else:
        discard_from_hand(state, seat, move_card(move))


cdef void keep_other_bonus(State* state, int seat, Move move) noexcept nogil:
    cdef int card
    discard(state, seat, move)
    for card in range(FIRST_BONUS, CARDS):
        if state.places[card] == place_with(HAND_DRAWN, seat):
            state.places[card] = place_with(HAND_HIDDEN, seat)
    pop_task(state)


cdef inline void apply_outcome(State* state, const Task* task, Move move) noexcept nogil:
    cdef int round = 0
    if task.kind >= DO_DEAL_BONUS:
        deal_card(state, task, move_card(move))
    elif task.kind == DO_ROLL_FEEDER:
        state.feeder = move_tally(move)
        pop_task(state)
    elif task.kind == DO_ROLL_HUNT:
        finish_dice_hunt(state, task, move)
    elif task.kind == DO_REVEAL:
        name_held_card(state, task.seat, move_card(move), HAND_HIDDEN)
    elif task.kind == DO_GOAL:
        while state.goals[round] != NO_GOAL:
            round += 1
        state.goals[round] = move_detail(move)
        pop_task(state)


cdef void finish_dice_hunt(State* state, const Task* task, Move move) noexcept nogil:
    cdef unsigned prey = power_of(task).foods
    cdef int food, matches = 0
    while prey:
        food = pop_bit(&prey)
        matches += tally_of(move_tally(move), food)
        if food in (INVERTEBRATE, SEED):
            matches += tally_of(move_tally(move), SPLIT_FACE)
    pop_task(state)
    if matches:
        cache_on(&state.seats[task.seat], task.bird)
        announce(state, ON_HUNT)


cdef inline void deal_card(State* state, const Task* task, int card) noexcept nogil:
    cdef int pile = BONUS_PILE if task.kind == DO_DEAL_BONUS else BIRD_PILE
    state.deck_size[pile] -= 1
    if task.kind == DO_DEAL_TRAY:
        state.places[card] = IN_TRAY
        state.tray[state.tray_size] = card
        state.tray_size += 1
        return  # settling drops the task once the tray is full
    count_down(state)
    if task.kind in (DO_DEAL_HAND, DO_DEAL_BONUS):
        # A bonus deal names a bird when one of its cards must be given back.
        add_to_hand(
            state, task.seat, pile, card, HAND_HIDDEN if task.bird == NO_CARD else HAND_DRAWN
        )
    elif task.kind == DO_DEAL_OFFER:
        state.places[card] = ON_OFFER
    elif task.kind == DO_DEAL_TUCK:
        tuck_dealt_card(state, task, card, TUCKED_BLIND)
    elif task.kind == DO_DEAL_HUNT and BIRDS[card].wingspan < power_of(task).wingspan:
        tuck_dealt_card(state, task, card, TUCKED_SEEN)
        announce(state, ON_HUNT)
    else:
        state.places[card] = DISCARDED


cdef void tuck_dealt_card(State* state, const Task* task, int card, int place) noexcept nogil:
    cdef Seat* seat = &state.seats[task.seat]
    seat.tucked[slot_of(seat, task.bird)] += 1
    if card != UNKNOWN_CARD:
        state.places[card] = place_with(place, task.seat)
