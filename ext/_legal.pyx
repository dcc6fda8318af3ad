"""The moves that a state allows."""

from stockfinch.ext._bits cimport CardSet, one_of, pop_bit, pop_card
from stockfinch.ext._cards cimport (
    BIRDS,
    CHOOSE_START,
    GATE_PAY_EGG,
    GATE_PAY_FOOD,
    GATE_TUCK,
    ON_HUNT,
    Power,
)
from stockfinch.ext._chance cimport add_outcomes
from stockfinch.ext._mat cimport food_price, food_total, foods_held
from stockfinch.ext._move cimport (
    ACTION,
    CACHE,
    DISCARD,
    DRAW_DECK,
    DRAW_TRAY,
    GAIN,
    LAY_EGG,
    MOVE_BIRD,
    PAY_EGG,
    PAY_FOOD,
    PICK,
    PLAY,
    REPEAT,
    REROLL,
    SKIP,
    START_WITH,
    TAKE_DIE,
    TAKE_SPLIT_DIE,
    TUCK_DECK,
    TUCK_HAND,
    USE,
    add_move,
    card_move,
    detail_move,
    tally_move,
)
from stockfinch.ext._opening cimport add_opening_moves
from stockfinch.ext._options cimport (
    egg_sources,
    egg_targets,
    is_hunt,
    may_draw_deck,
    may_draw_tray,
    may_reroll,
    move_targets,
    plain_die_foods,
    playable_rows,
    power_of,
    ready_listeners,
    repeat_targets,
    sharing_seats,
    split_die_foods,
)
from stockfinch.ext._payments cimport add_all_payments, add_cheapest_payments
from stockfinch.ext._places cimport could_hold, count_in
from stockfinch.ext._state cimport (
    BIRD_PILE,
    BONUS_DRAW,
    BONUS_PILE,
    DO_ACTION,
    DO_CACHE,
    DO_CONVERT,
    DO_DEAL_BONUS,
    DO_DIE,
    DO_DISCARD,
    DO_DRAFT,
    DO_DRAW,
    DO_EXTRA_BIRD,
    DO_GAIN,
    DO_KEEP_BONUS,
    DO_LAY,
    DO_MOVE_BIRD,
    DO_OFFER,
    DO_OPENING,
    DO_PAY_EGGS,
    DO_PAY_FOOD,
    DO_POWER,
    DO_REPEAT,
    DO_STASH,
    DO_TUCK_DECK,
    FIRST_BONUS,
    FOREST,
    GRASSLAND,
    HAND_DRAWN,
    ON_OFFER,
    UNKNOWN_CARD,
    UNSEEN,
    Seat,
    Task,
    is_chance,
    is_decision,
    place_of,
    place_with,
    top_task,
)


cdef void legal_moves(const State* state, MoveList* moves) noexcept nogil:
    """Every decision or chance outcome, in a fixed order. Empty only when the game is over."""
    moves.count = 0
    if is_chance(state):
        add_outcomes(state, moves)
    elif is_decision(state):
        add_choices(state, top_task(state), moves)
        if is_optional(top_task(state)):
            add_move(moves, SKIP)


cdef void sensible_moves(const State* state, MoveList* moves) noexcept nogil:
    """The moves of a decision, less those that refuse a free gain or pay more than needed."""
    cdef const Task* task = top_task(state)
    cdef const Seat* seat = &state.seats[task.seat]
    moves.count = 0
    if task.kind == DO_PAY_FOOD:
        add_cheapest_payments(seat, &BIRDS[task.bird], moves)
    elif task.kind == DO_CONVERT and task.subject == GRASSLAND and not seat.roomy_slots:
        add_move(moves, SKIP)
    else:
        add_choices(state, task, moves)
        if is_optional(task) and not is_free_gain(state, task, moves):
            add_move(moves, SKIP)


cdef inline bint is_optional(const Task* task) noexcept nogil:
    return task.kind not in (
        DO_OPENING, DO_ACTION, DO_PAY_EGGS, DO_PAY_FOOD, DO_OFFER, DO_DRAFT, DO_KEEP_BONUS,
        DO_DISCARD,
    )


cdef inline bint is_free_gain(
    const State* state, const Task* task, const MoveList* choices
) noexcept nogil:
    if task.kind == DO_DIE:
        return choices.moves[0] != REROLL
    if task.kind == DO_POWER and is_hunt(power_of(task)):
        return not ready_listeners(state, ON_HUNT)
    if task.kind == DO_POWER:
        return power_of(task).effect == DO_DEAL_BONUS
    return task.kind in (DO_GAIN, DO_CACHE, DO_LAY, DO_DRAW, DO_TUCK_DECK, DO_REPEAT)


cdef void add_choices(const State* state, const Task* task, MoveList* moves) noexcept nogil:
    cdef const Seat* seat = &state.seats[task.seat]
    if task.kind == DO_ACTION:
        add_details(moves, ACTION, 0b111)
        add_plays(state, task, moves)
    elif task.kind == DO_EXTRA_BIRD:
        add_plays(state, task, moves)
    elif task.kind == DO_PAY_EGGS:
        add_slots(moves, PAY_EGG, seat, egg_sources(seat, task))
    elif task.kind == DO_PAY_FOOD:
        add_all_payments(seat, &BIRDS[task.bird], moves)
    elif task.kind == DO_CONVERT:
        add_conversions(state, task, moves)
    elif task.kind == DO_POWER:
        add_gate_moves(state, task, moves)
    elif task.kind == DO_GAIN:
        add_details(moves, GAIN, power_of(task).foods & ~task.mask)
    elif task.kind == DO_DIE:
        add_dice(state, task, moves)
    elif task.kind == DO_STASH:
        add_move(moves, detail_move(CACHE, task.subject))
    elif task.kind == DO_CACHE:
        add_details(moves, CACHE, power_of(task).foods)
    elif task.kind == DO_LAY:
        add_slots(moves, LAY_EGG, seat, egg_targets(seat, task))
    elif task.kind in (DO_DRAW, DO_OFFER):
        add_draws(state, task, moves)
    elif task.kind == DO_TUCK_DECK:
        add_move(moves, TUCK_DECK)
    elif task.kind == DO_MOVE_BIRD:
        add_details(moves, MOVE_BIRD, move_targets(seat, task))
    elif task.kind == DO_REPEAT:
        add_slots(moves, REPEAT, seat, repeat_targets(seat, task))
    elif task.kind == DO_DRAFT:
        add_picks(state, moves)
    elif task.kind == DO_KEEP_BONUS:
        add_bonus_discards(state, task.seat, moves)
    elif task.kind == DO_DISCARD:
        add_discards(moves, state, task.seat)
    elif task.kind == DO_OPENING:
        add_opening_moves(state, task.seat, moves)


cdef inline void add_details(MoveList* moves, int kind, unsigned details) noexcept nogil:
    while details:
        add_move(moves, detail_move(kind, pop_bit(&details)))


cdef inline void add_slots(
    MoveList* moves, int kind, const Seat* seat, unsigned slots
) noexcept nogil:
    cdef int slot
    while slots:
        slot = pop_bit(&slots)
        add_move(moves, card_move(kind, seat.birds[slot], slot))


cdef inline void add_single_foods(MoveList* moves, unsigned foods) noexcept nogil:
    while foods:
        add_move(moves, tally_move(PAY_FOOD, one_of(pop_bit(&foods))))


cdef void add_hand(MoveList* moves, int kind, const State* state, int seat) noexcept nogil:
    cdef CardSet hand = could_hold(state, seat, BIRD_PILE)
    cdef int card = pop_card(&hand)
    while card >= 0:
        add_move(moves, card_move(kind, card, 0))
        card = pop_card(&hand)


cdef void add_discards(MoveList* moves, const State* state, int seat) noexcept nogil:
    add_hand(moves, DISCARD, state, seat)
    if state.seats[seat].unknown_count[<int>BIRD_PILE]:
        add_move(moves, card_move(DISCARD, UNKNOWN_CARD, BIRD_PILE))


cdef void add_plays(const State* state, const Task* task, MoveList* moves) noexcept nogil:
    cdef const Seat* seat = &state.seats[task.seat]
    cdef unsigned habitats, rows = playable_rows(seat, task)
    cdef int food = food_total(seat)
    cdef CardSet hand = could_hold(state, task.seat, BIRD_PILE)
    cdef int card = pop_card(&hand)
    while card >= 0:
        habitats = BIRDS[card].habitats & rows
        if habitats and BIRDS[card].cost_size <= food and food_price(seat, &BIRDS[card]) <= food:
            while habitats:
                add_move(moves, card_move(PLAY, card, pop_bit(&habitats)))
        card = pop_card(&hand)


cdef void add_conversions(const State* state, const Task* task, MoveList* moves) noexcept nogil:
    cdef const Seat* seat = &state.seats[task.seat]
    if task.subject == FOREST:
        add_discards(moves, state, task.seat)
    elif task.subject == GRASSLAND:
        add_single_foods(moves, foods_held(seat))
    else:
        add_slots(moves, PAY_EGG, seat, egg_sources(seat, task))


cdef void add_gate_moves(const State* state, const Task* task, MoveList* moves) noexcept nogil:
    cdef const Seat* seat = &state.seats[task.seat]
    cdef const Power* power = power_of(task)
    if power.gate == GATE_PAY_FOOD:
        add_single_foods(moves, foods_held(seat) & power.gate_foods)
    elif power.gate == GATE_PAY_EGG:
        add_slots(moves, PAY_EGG, seat, egg_sources(seat, task))
    elif power.gate == GATE_TUCK:
        add_hand(moves, TUCK_HAND, state, task.seat)
        # An unknown bonus card is enough: the seat is then being watched from outside.
        if seat.unknown_count[<int>BIRD_PILE] or seat.unknown_count[<int>BONUS_PILE]:
            add_move(moves, card_move(TUCK_HAND, UNKNOWN_CARD, 0))
    elif power.modifiers & CHOOSE_START:
        add_details(moves, START_WITH, sharing_seats(state, power))
    else:
        add_move(moves, USE)


cdef void add_dice(const State* state, const Task* task, MoveList* moves) noexcept nogil:
    add_details(moves, TAKE_DIE, plain_die_foods(state, task))
    add_details(moves, TAKE_SPLIT_DIE, split_die_foods(state, task))
    if may_reroll(state, task):
        add_move(moves, REROLL)


cdef void add_draws(const State* state, const Task* task, MoveList* moves) noexcept nogil:
    cdef int index
    if may_draw_deck(state, task):
        add_move(moves, DRAW_DECK)
    if may_draw_tray(state, task):
        for index in range(state.tray_size):
            add_move(moves, card_move(DRAW_TRAY, state.tray[index], 0))


cdef void add_picks(const State* state, MoveList* moves) noexcept nogil:
    cdef int card
    for card in range(FIRST_BONUS):
        if state.places[card] == ON_OFFER:
            add_move(moves, card_move(PICK, card, 0))


cdef void add_bonus_discards(const State* state, int seat, MoveList* moves) noexcept nogil:
    cdef bint some_unknown = count_in(state, BONUS_PILE, place_with(HAND_DRAWN, seat)) < BONUS_DRAW
    cdef CardSet cards = could_hold(state, seat, BONUS_PILE)
    cdef int card = pop_card(&cards)
    while card >= 0:
        if place_of(state, card) == HAND_DRAWN or (some_unknown and state.places[card] == UNSEEN):
            add_move(moves, card_move(DISCARD, card, 0))
        card = pop_card(&cards)
    if some_unknown:
        add_move(moves, card_move(DISCARD, UNKNOWN_CARD, BONUS_PILE))
