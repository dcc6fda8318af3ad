# Plays a bird from the hand, by a power or by the action. Its row must be among the selector's.
# Step.limit eggs are waived, or else one food of Step.foods.

from stockfinch.ext.state._bits cimport CardSet, CardWalk, lowest_bit, next_card, pop_bit
from stockfinch.ext.state._events cimport COVERED, PLAYED, REPLACED
from stockfinch.ext.state._limits cimport BIRD_PILE, HABITATS, NO_CARD, ROW_SLOTS, SEED, row_slots
from stockfinch.ext.state._mat cimport (
    add_cached, append_bird, birds_with, lift_bird, open_rows, put_bird, spendable_caches,
)
from stockfinch.ext.state._move cimport (
    COVER, PLAY, REPLACE, Move, MoveList, add_move_if, add_targets, card_move, move_card,
    move_detail, move_kind, move_target,
)
from stockfinch.ext.state._payments cimport Purse, can_afford, purse_of, reduced_cost
from stockfinch.ext.state._places cimport take_from_hand, walk_could_hold
from stockfinch.ext.state._program cimport (
    COPIES_WHITE, COVERS, END, IS_WHITE, PAYS_WITH_CARDS, REPLACES, Step, first_step,
)
from stockfinch.ext.state._selectors cimport select_seats
from stockfinch.ext.state._state cimport (
    DISCARDED, ON_MAT, Seat, has_tail, place_with, push_task, rules_of,
)
from stockfinch.ext.state._tables cimport BIRDS, ON_HUNT, ON_PLAY_FOREST, STEPS, Cost, symbols_of
from stockfinch.ext.state._task cimport (
    DO_DISCARD_TUCKED, DO_DISCOUNT, DO_PAY_EGGS, DO_PAY_FOOD, DO_POWER, Task,
)
from stockfinch.ext.verbs._context cimport (
    Context, host_slot, push_pink_task, push_step, queue_trigger, report, report_at, step_done,
)
from stockfinch.ext.verbs._effects cimport cached_seeds_on, tuck_open_card


cdef enum Option:
    HOST_ROW = 1


cdef inline unsigned allowed_rows(const Context* c) noexcept nogil:
    cdef unsigned slots = c.step.birds.slots
    if c.step.options & HOST_ROW:
        return 1 << host_slot(c) // ROW_SLOTS & 0b111
    return (slots & 1) | (slots >> ROW_SLOTS & 1) << 1 | (slots >> 2 * ROW_SLOTS & 1) << 2


cdef inline unsigned affordable_rows(const Context* c, int waived_eggs) noexcept nogil:
    """The allowed rows with a free slot whose eggs the seat can pay."""
    cdef unsigned rows = 0
    cdef int habitat, eggs = c.seat.egg_total + waived_eggs
    for habitat in range(HABITATS):
        rows |= (rules_of(c.state).egg_prices[c.seat.row_length[habitat]] <= eggs) << habitat
    return rows & open_rows(c.seat) & allowed_rows(c)


cdef inline bint is_possible(const Context* c) noexcept nogil:
    # With expansions, a hand may hold a bird that needs no free slot.
    if not c.seat.held_count[BIRD_PILE]:
        return False
    return affordable_rows(c, c.step.limit) or (has_tail(c.state) and c.seat.bird_slots)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_plays(c, moves)


cdef inline void add_plays(const Context* c, MoveList* moves) noexcept nogil:
    cdef unsigned habitats, rows = affordable_rows(c, c.step.limit)
    if not (rows or has_tail(c.state)):
        return
    cdef Purse purse = purse_of(c.state, c.actor)
    cdef CardSet scratch
    cdef CardWalk hand = walk_could_hold(c.state, c.actor, BIRD_PILE, &scratch)
    cdef int card, habitat, spare_cards = c.seat.held_count[BIRD_PILE] - 1
    while next_card(&hand, &card):
        habitats = rows * can_pay_for(&purse, card, 0, spare_cards)
        if c.step.foods and can_pay_for(&purse, card, c.step.foods, spare_cards):
            habitats |= affordable_rows(c, 0)
        habitats &= BIRDS[card].habitats
        for habitat in range(HABITATS):
            add_move_if(moves, card_move(PLAY, card, habitat), habitats >> habitat & 1)
        if BIRDS[card].traits & (COVERS | REPLACES | COPIES_WHITE):
            add_plays_on_birds(c, moves, &purse, card)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    step_done(c)
    play_bird(c, move)


cdef inline bint can_pay_for(
    const Purse* purse, int bird, unsigned waived, int spare_cards
) noexcept nogil:
    if waived or BIRDS[bird].traits & PAYS_WITH_CARDS:
        return can_pay_less(purse, bird, waived, spare_cards)
    return can_afford(purse, &BIRDS[bird].cost)


cdef inline bint can_pay_less(
    const Purse* purse, int bird, unsigned waived, int spare_cards
) noexcept nogil:
    cdef Cost cost = reduced_cost(&BIRDS[bird].cost, waived, 1)
    spare_cards = min(spare_cards, symbols_of(&cost, card_food(bird)))
    cost = reduced_cost(&cost, card_food(bird), spare_cards)
    return can_afford(purse, &cost)


cdef inline unsigned card_food(int bird) noexcept nogil:
    """The food of a bird's cost that may be paid with cards instead, as a mask."""
    return STEPS[first_step(bird)].foods if BIRDS[bird].traits & PAYS_WITH_CARDS else 0


cdef inline int entry_source(const Context* c, int bird, unsigned trait) noexcept nogil:
    """The bird whose power lets this one take another's place: itself, one it copies, or none."""
    cdef unsigned slots, seats = 0
    cdef const Seat* seat
    if BIRDS[bird].traits & trait:
        return bird
    if BIRDS[bird].traits & COPIES_WHITE:
        seats = select_seats(c.state, &STEPS[first_step(bird)], c.actor, 0)
    while seats:
        seat = &c.state.seats[pop_bit(&seats)]
        slots = birds_with(seat, trait)
        if slots:
            return seat.birds[lowest_bit(slots)]
    return NO_CARD


cdef inline void add_plays_on_birds(
    const Context* c, MoveList* moves, const Purse* purse, int bird
) noexcept nogil:
    cdef unsigned slots = 0, rows = allowed_rows(c) & BIRDS[bird].habitats
    cdef int source = entry_source(c, bird, REPLACES)
    while rows:
        slots |= c.seat.bird_slots & row_slots(pop_bit(&rows))
    if entry_source(c, bird, COVERS) != NO_CARD:
        add_targets(moves, COVER, bird, c.seat, slots)
    if source != NO_CARD and can_pay_for(purse, bird, c.step.foods, 0):
        add_targets(moves, REPLACE, bird, c.seat, slots & STEPS[first_step(source)].birds.slots)


cdef inline void play_bird(Context* c, Move move) noexcept nogil:
    """Put the bird down, and leave its price, pink powers and its own power to follow."""
    cdef int bird = move_card(move), habitat = move_detail(move), eggs = 0
    cdef int kind = move_kind(move), source = NO_CARD
    cdef Task* price
    take_from_hand(c.state, c.actor, bird, place_with(ON_MAT, c.actor))
    if kind == PLAY:
        eggs = rules_of(c.state).egg_prices[c.seat.row_length[habitat]]
        append_bird(c.seat, bird, habitat)
        report(c, PLAYED, bird, habitat)
        if BIRDS[bird].traits & IS_WHITE and STEPS[first_step(bird)].count:
            push_task(c.state, DO_POWER, c.actor, bird, 1)
    else:
        habitat //= ROW_SLOTS
        report(c, PLAYED, bird, habitat)
        source = entry_source(c, bird, COVERS if kind == COVER else REPLACES)
        take_place(c, move, &STEPS[first_step(source)])
    push_pink_task(c.state, ON_PLAY_FOREST + habitat, c.actor)
    if kind == REPLACE and (c.seat.tucked[move_detail(move)] or c.seat.cached[move_detail(move)]):
        push_task(c.state, DO_DISCARD_TUCKED, c.actor, bird, 1)
    if kind != COVER and c.step.foods:
        price = push_task(c.state, DO_DISCOUNT, c.actor, bird, eggs)
        price.foods = c.step.foods
    elif kind != COVER:
        push_price(c, bird, max(0, eggs - c.step.limit), 0)


cdef inline void take_place(Context* c, Move move, const Step* entry) noexcept nogil:
    cdef int slot = move_detail(move), bird = move_card(move), old = move_target(move)
    cdef int seeds = cached_seeds_on(c, slot) * (spendable_caches(c.state, c.actor) >> slot & 1)
    lift_bird(c.state, c.actor, slot)
    put_bird(c.seat, slot, bird)
    if move_kind(move) == COVER:
        tuck_open_card(c, COVERED, old, slot)
        queue_trigger(c, ON_HUNT)
    else:
        c.state.places[old] = DISCARDED
        report_at(c, REPLACED, old, slot, 0)
        # Seeds that could be spent stay in the slot until the price is paid.
        add_cached(c.state, c.actor, slot, SEED, seeds)
        c.state.tail.turn.spendable_slots |= (seeds != 0) << slot
    if entry.on_success != END:
        push_step(c.state, entry.on_success, c.actor, bird)


cdef inline void push_price(Context* c, int bird, int eggs, unsigned waived) noexcept nogil:
    if BIRDS[bird].cost.size:
        push_task(c.state, DO_PAY_FOOD, c.actor, bird, 1).foods = waived
    if eggs:
        push_task(c.state, DO_PAY_EGGS, c.actor, bird, eggs)
