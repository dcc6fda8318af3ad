"""The net as a player: it values the position just after each move, before any chance."""

from stockfinch.ext.internal cimport (
    ALL_SLOTS, ANY_NEST, BIRD_PILE, BIRDS, BONUS_PILE, CACHED_SEED, DO_PAY_EGGS, DO_PAY_FOOD, FOODS,
    FREE, GOALS, HERE, LAY_EGG, LOOKS_AHEAD, MUST, NECTAR, NO_CARD, OF_CLUTCHES, OF_EGG_SETS,
    OF_EGGS, PAY_EGG, PAY_FOOD, ROUNDS, ROW_SLOTS, SLOTS, STEPS, TASK_CACHE, TASK_GAIN, TASK_LAY,
    TASK_TUCK_DECK, WITH_EGGS, WITH_FULL_NEST, WITH_NO_EGGS, Bird, CardWalk, Count, Seat, Step,
    Tally, apply_move, bonus_card, copy_state, has_tail, is_decision, lowest_bit, move_detail,
    move_kind, move_tally, next_card, pop_bit, sensible_moves, tally_of, top_task, walk_held,
)
from stockfinch.search.features._roles cimport ROLES, load_roles
from stockfinch.search.net._evaluator cimport estimate_margin, estimate_score

ctypedef float (*Valuer)(Evaluator* evaluator, const State* state, Move move) noexcept nogil


cdef enum:
    MOST_EGG_MOVES = SLOTS + FOODS + 2


# What an egg's place matters for, to one seat, for the rest of the game.
cdef struct EggConcerns:
    unsigned rows
    unsigned nests
    unsigned first_egg_nests
    unsigned egg_counts  # that a bonus card asks of a bird
    bint first_eggs  # on any bird
    bint full_nests


cdef void distinct_moves(const State* state, MoveList* moves) noexcept nogil:
    """The sensible moves, with only one of the birds on which an egg would do the same."""
    sensible_moves(state, moves)
    if 1 < moves.count <= MOST_EGG_MOVES and move_kind(moves.moves[1]) in (LAY_EGG, PAY_EGG):
        merge_egg_moves(state, moves)


cdef void skip_ahead(State* state) noexcept nogil:
    """Take the steps that need no thought, so that the net sees their effect."""
    cdef MoveList moves
    cdef int kind
    while is_decision(state):
        kind = top_task(state).kind
        if kind == DO_PAY_FOOD:
            sensible_moves(state, &moves)
            apply_move(state, likely_payment(state, top_task(state).seat, &moves))
        elif kind == DO_PAY_EGGS:
            sensible_moves(state, &moves)
            apply_move(state, likely_egg_payment(state, &moves))
        elif may_be_plain(state):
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
    Evaluator* evaluator, const State* state, Valuer measure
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


cdef inline bint may_be_plain(const State* state) noexcept nogil:
    """Whether a decision often has a single sensible move."""
    cdef const Step* step = &STEPS[top_task(state).step]
    if has_tail(state) and step.flags & (FREE | MUST) and top_task(state).bird != NO_CARD:
        return True
    if step.name == TASK_LAY:
        return step.birds.where & HERE
    return step.name in (TASK_GAIN, TASK_CACHE, TASK_TUCK_DECK) or step.flags & LOOKS_AHEAD


cdef Move likely_payment(const State* state, int number, const MoveList* moves) noexcept nogil:
    """The payment that spends nectar, and leaves the most of what the rest of the hand needs."""
    cdef const Seat* seat = &state.seats[number]
    cdef CardWalk hand = walk_held(state, number, BIRD_PILE)
    cdef int[NECTAR] demand = [0, 0, 0, 0, 0]
    cdef int index, card, food, left, worth, best = 0, best_worth = -1000
    cdef Tally payment
    while moves.count > 1 and next_card(&hand, &card):
        for food in range(NECTAR):
            demand[food] += BIRDS[card].cost.foods[food]
    for index in range(moves.count):
        payment = move_tally(moves.moves[index])
        worth = 4 * tally_of(payment, NECTAR) - 20 * tally_of(payment, CACHED_SEED)
        for food in range(NECTAR):
            left = seat.food[food] - tally_of(payment, food)
            worth += 8 * min(left, demand[food]) + (NECTAR - food) * (left > 0)
        if worth > best_worth and move_kind(moves.moves[index]) == PAY_FOOD:
            best, best_worth = index, worth
    return moves.moves[best]


cdef Move likely_egg_payment(const State* state, const MoveList* moves) noexcept nogil:
    """The egg that the fewest goals and bonus cards would miss."""
    cdef const Seat* seat = &state.seats[top_task(state).seat]
    cdef EggConcerns concerns = concerns_of(state, top_task(state).seat)
    cdef int index, slot, loss, best = 0, least_loss = 1 << 30
    for index in range(moves.count):
        slot = move_detail(moves.moves[index])
        loss = egg_effect(&concerns, seat, slot, seat.eggs[slot]) & 0xFFF
        if loss < least_loss:
            best, least_loss = index, loss
    return moves.moves[best]


cdef void merge_egg_moves(const State* state, MoveList* moves) noexcept nogil:
    cdef const Seat* seat = &state.seats[top_task(state).seat]
    cdef EggConcerns concerns = concerns_of(state, top_task(state).seat)
    cdef unsigned[MOST_EGG_MOVES] effects
    cdef int[MOST_EGG_MOVES] appeals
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
            effect, appeal = ~<unsigned>index, 0
        twin = 0
        while twin < kept and effects[twin] != effect:
            twin += 1
        if twin == kept or appeal > appeals[twin]:
            moves.moves[twin], effects[twin], appeals[twin] = move, effect, appeal
            kept += twin == kept
    moves.count = kept


cdef EggConcerns concerns_of(const State* state, int seat) noexcept nogil:
    cdef EggConcerns concerns = EggConcerns(0, 0, 0, 0, False, False)
    cdef CardWalk bonus_cards = walk_held(state, seat, BONUS_PILE)
    cdef unsigned slots = state.seats[seat].bird_slots
    cdef int round, card
    load_roles(state)
    for round in range(state.round, ROUNDS):
        note_concern(&concerns, &GOALS[state.goals[round]])
    while next_card(&bonus_cards, &card):
        note_concern(&concerns, &bonus_card(state, card).count)
    while slots:
        concerns.nests |= ROLES[state.seats[seat].birds[pop_bit(&slots)]].nests
    return concerns


cdef inline void note_concern(EggConcerns* concerns, const Count* count) noexcept nogil:
    if count.measure == OF_EGG_SETS:
        concerns.rows = 0b111
    elif count.measure == OF_CLUTCHES:
        concerns.egg_counts |= 1 << count.argument
    elif count.measure == OF_EGGS and count.birds.slots != ALL_SLOTS:
        concerns.rows |= 1 << lowest_bit(count.birds.slots) // ROW_SLOTS
    elif count.measure == OF_EGGS:
        concerns.nests |= count.birds.traits & ANY_NEST
    elif count.birds.where & WITH_EGGS:
        concerns.first_egg_nests |= count.birds.traits & ANY_NEST
    concerns.first_eggs |= count.birds.where & WITH_NO_EGGS != 0
    concerns.full_nests |= count.birds.where & WITH_FULL_NEST != 0


cdef inline unsigned egg_effect(
    const EggConcerns* concerns, const Seat* seat, int slot, int egg
) noexcept nogil:
    """Equal for two slots when their ``egg``-th eggs do the same. The low 12 bits earn points."""
    cdef const Bird* bird = &BIRDS[seat.birds[slot]]
    cdef unsigned effect = concerns.rows & 1 << slot // ROW_SLOTS
    effect |= (bird.traits & concerns.nests) << 3
    effect |= (bird.traits & concerns.first_egg_nests if egg == 1 else 0) << 7
    effect |= (concerns.egg_counts >> egg & 1) << 11
    # On the way to a count that a bonus card asks for.
    if (concerns.egg_counts & (2 << bird.egg_limit) - 1) >> egg + 1:
        effect |= egg << 12
    # A bird that fills its own nest, or that cannot spend its own eggs, is like no other.
    if ROLES[seat.birds[slot]].lays_here or ROLES[seat.birds[slot]].spares_own_eggs:
        effect |= slot + 1 << 16
    if concerns.first_eggs and egg == 1:
        effect |= 1 << 21
    if concerns.full_nests:
        effect |= max(bird.egg_limit - egg, 0) << 22
    return effect
