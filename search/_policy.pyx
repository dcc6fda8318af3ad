"""The net as a player: it values the position just after each move, before any chance."""

from stockfinch.ext._apply cimport apply_move
from stockfinch.ext._bits cimport CardSet, pop_card, tally_of
from stockfinch.ext._cards cimport (
    BIRDS,
    BONUS_CARDS,
    COUNTS_EGG_BIRDS,
    GATE_CONFIRM,
    GATE_PAY_EGG,
    HERE,
    OTHER,
    Bird,
)
from stockfinch.ext._legal cimport sensible_moves
from stockfinch.ext._move cimport LAY_EGG, PAY_EGG, move_detail, move_kind, move_tally
from stockfinch.ext._options cimport power_of
from stockfinch.ext._places cimport named_cards
from stockfinch.ext._scoring cimport EGG_SETS, FIRST_NEST_GOAL
from stockfinch.ext._state cimport (
    BIRD_PILE,
    BONUS_PILE,
    DO_CACHE,
    DO_GAIN,
    DO_LAY,
    DO_PAY_EGGS,
    DO_PAY_FOOD,
    DO_POWER,
    DO_TUCK_DECK,
    FOODS,
    ROUNDS,
    ROW_SLOTS,
    SLOTS,
    Seat,
    copy_state,
    is_decision,
    top_task,
)
from stockfinch.search._evaluator cimport estimate_margin, estimate_score

ctypedef float (*Measure)(Evaluator* evaluator, const State* state, Move move) noexcept nogil


# What an egg's place matters for, to one seat, for the rest of the game.
cdef struct EggConcerns:
    unsigned rows
    unsigned nests
    unsigned first_egg_nests
    unsigned egg_counts  # that a bonus card asks of a bird


cdef void distinct_moves(const State* state, MoveList* moves) noexcept nogil:
    """The sensible moves, with only one of the birds on which an egg would do the same."""
    sensible_moves(state, moves)
    if moves.count > 1 and move_kind(moves.moves[1]) in (LAY_EGG, PAY_EGG):
        merge_egg_moves(state, moves)


cdef void skip_ahead(State* state) noexcept nogil:
    """Take the steps that need no thought, so that the net sees their effect."""
    cdef MoveList moves
    cdef int kind
    while is_decision(state):
        kind = top_task(state).kind
        if kind == DO_PAY_FOOD:
            sensible_moves(state, &moves)
            apply_move(state, likely_payment(&state.seats[top_task(state).seat], &moves))
        elif kind == DO_PAY_EGGS:
            sensible_moves(state, &moves)
            apply_move(state, likely_egg_payment(state, &moves))
        elif kind in (DO_GAIN, DO_CACHE, DO_TUCK_DECK) or has_one_use(state, kind):
            sensible_moves(state, &moves)
            if moves.count > 1:
                return
            apply_move(state, moves.moves[0])
        else:
            return


cdef void after_move(State* result, const State* state, Move move) noexcept nogil:
    copy_state(result, state)
    apply_move(result, move)
    skip_ahead(result)


cdef float move_value(Evaluator* evaluator, const State* state, Move move) noexcept nogil:
    cdef State result
    after_move(&result, state, move)
    return estimate_margin(evaluator, &result, top_task(state).seat).mean


cdef Move greedy_move(Evaluator* evaluator, const State* state) noexcept nogil:
    """For any decision but the opening."""
    return best_move(evaluator, state, move_value)


cdef Move selfish_move(Evaluator* evaluator, const State* state) noexcept nogil:
    """By the mover's own score alone, which takes one forecast however many seats there are."""
    return best_move(evaluator, state, own_score)


cdef inline float own_score(Evaluator* evaluator, const State* state, Move move) noexcept nogil:
    cdef State result
    after_move(&result, state, move)
    return estimate_score(evaluator, &result, top_task(state).seat, True).mean


cdef inline Move best_move(
    Evaluator* evaluator, const State* state, Measure measure
) noexcept nogil:
    cdef MoveList moves
    cdef float value, best_value = -1e30
    cdef int index, best = 0
    distinct_moves(state, &moves)
    for index in range(moves.count if moves.count > 1 else 0):
        value = measure(evaluator, state, moves.moves[index])
        if value > best_value:
            best, best_value = index, value
    return moves.moves[best]


cdef inline bint has_one_use(const State* state, int kind) noexcept nogil:
    if kind == DO_LAY:
        return power_of(top_task(state)).modifiers & HERE
    return kind == DO_POWER and power_of(top_task(state)).gate == GATE_CONFIRM


cdef Move likely_payment(const Seat* seat, const MoveList* moves) noexcept nogil:
    """The payment that leaves the most of what the rest of the hand needs."""
    cdef CardSet hand = named_cards(seat, BIRD_PILE)
    cdef int[<int>FOODS] demand = [0, 0, 0, 0, 0]
    cdef int index, food, left, worth, best = 0, best_worth = -1
    cdef int card = pop_card(&hand) if moves.count > 1 else -1
    while card >= 0:
        for food in range(FOODS):
            demand[food] += BIRDS[card].cost[food]
        card = pop_card(&hand)
    for index in range(moves.count):
        worth = 0
        for food in range(FOODS):
            left = seat.food[food] - tally_of(move_tally(moves.moves[index]), food)
            worth += 8 * min(left, demand[food]) + (FOODS - food) * (left > 0)
        if worth > best_worth:
            best, best_worth = index, worth
    return moves.moves[best]


cdef Move likely_egg_payment(const State* state, const MoveList* moves) noexcept nogil:
    """The egg that the fewest goals and bonus cards would miss."""
    cdef const Seat* seat = &state.seats[top_task(state).seat]
    cdef EggConcerns concerns = concerns_of(state, seat)
    cdef int index, slot, loss, best = 0, least_loss = 1 << 30
    for index in range(moves.count):
        slot = move_detail(moves.moves[index])
        loss = egg_effect(&concerns, seat, slot, seat.eggs[slot]) & 0xFFF
        if loss < least_loss:
            best, least_loss = index, loss
    return moves.moves[best]


cdef void merge_egg_moves(const State* state, MoveList* moves) noexcept nogil:
    cdef const Seat* seat = &state.seats[top_task(state).seat]
    cdef EggConcerns concerns = concerns_of(state, seat)
    cdef unsigned[<int>SLOTS + 1] effects
    cdef int[<int>SLOTS + 1] appeals
    cdef int index, twin, slot, appeal, kept = 0
    cdef unsigned effect
    cdef Move move
    for index in range(moves.count):
        move = moves.moves[index]
        slot = move_detail(move)
        # Among equals, spread eggs out: a later bonus card may count the birds that have one.
        if move_kind(move) == LAY_EGG:
            effect = egg_effect(&concerns, seat, slot, seat.eggs[slot] + 1)
            appeal = 8 * (seat.eggs[slot] == 0) + BIRDS[seat.birds[slot]].egg_limit
        elif move_kind(move) == PAY_EGG:
            effect = egg_effect(&concerns, seat, slot, seat.eggs[slot])
            appeal = 8 * (seat.eggs[slot] > 1) - BIRDS[seat.birds[slot]].egg_limit
        else:
            effect, appeal = <unsigned>-1, 0
        twin = 0
        while twin < kept and effects[twin] != effect:
            twin += 1
        if twin == kept or appeal > appeals[twin]:
            moves.moves[twin], effects[twin], appeals[twin] = move, effect, appeal
            kept += twin == kept
    moves.count = kept


cdef EggConcerns concerns_of(const State* state, const Seat* seat) noexcept nogil:
    cdef EggConcerns concerns = EggConcerns(0, 0, 0, 0)
    cdef CardSet bonus_cards = named_cards(seat, BONUS_PILE)
    cdef int index, goal, counts_eggs, card = pop_card(&bonus_cards)
    for index in range(state.round, ROUNDS):
        goal = state.goals[index]
        counts_eggs = goal & 1
        if goal < FIRST_NEST_GOAL:
            concerns.rows |= counts_eggs << goal // 2
        elif goal == EGG_SETS:
            concerns.rows = 0b111
        elif goal < EGG_SETS and counts_eggs:
            concerns.nests |= 1 << (goal - FIRST_NEST_GOAL) // 2
        elif goal < EGG_SETS:
            concerns.first_egg_nests |= 1 << (goal - FIRST_NEST_GOAL) // 2
    for index in range(SLOTS):
        concerns.nests |= BIRDS[seat.birds[index]].power.nests
    while card >= 0:
        if BONUS_CARDS[card].counts == COUNTS_EGG_BIRDS:
            concerns.egg_counts |= 1 << BONUS_CARDS[card].least_eggs
        card = pop_card(&bonus_cards)
    return concerns


cdef inline unsigned egg_effect(
    const EggConcerns* concerns, const Seat* seat, int slot, int egg
) noexcept nogil:
    """Equal for two slots when their ``egg``-th eggs do the same. The low 12 bits earn points."""
    cdef const Bird* bird = &BIRDS[seat.birds[slot]]
    cdef unsigned effect = concerns.rows & 1 << slot // ROW_SLOTS
    effect |= (bird.nests & concerns.nests) << 3
    effect |= (bird.nests & concerns.first_egg_nests if egg == 1 else 0) << 7
    effect |= (concerns.egg_counts >> egg & 1) << 11
    # On the way to a count that a bonus card asks for.
    if (concerns.egg_counts & (2 << bird.egg_limit) - 1) >> egg + 1:
        effect |= egg << 12
    # A bird that fills its own nest, or that cannot spend its own eggs, is like no other.
    if (bird.power.effect == DO_LAY and bird.power.modifiers & HERE) or (
        bird.power.gate == GATE_PAY_EGG and bird.power.modifiers & OTHER
    ):
        effect |= slot + 1 << 16
    return effect
