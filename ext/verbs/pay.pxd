# A cost, a piece at a time: food of Step.foods, eggs from the selected birds, or cards.

from stockfinch.ext.state._bits cimport Tally, lowest_bit, one_of, pop_bit
from stockfinch.ext.state._limits cimport BIRD_PILE, BONUS_PILE, CACHED_SEED, NECTAR, SEED
from stockfinch.ext.state._mat cimport food_among, foods_held, spendable_seeds
from stockfinch.ext.state._move cimport (
    PAY_EGG, PAY_FOOD, Move, MoveList, add_move, add_targets, move_kind, move_tally, tally_move,
)
from stockfinch.ext.state._program cimport EXACT, SPREAD
from stockfinch.ext.state._selectors cimport birds_with_eggs, eggs_on
from stockfinch.ext.verbs._context cimport (
    Context, placed_slot, remember_foods, selected, sensible_targets, step_done,
)
from stockfinch.ext.verbs._effects cimport (
    add_discards, ask_for_cached_seeds, discard_card, host_row, pay_egg, pay_food,
)


cdef enum Option:
    EGGS = 1
    CARDS_IN_HAND = 2
    BONUS = 4
    CLUTCH = 8  # one move pays all the eggs of a bird


cdef inline unsigned egg_sources(const Context* c) noexcept nogil:
    return selected(c, birds_with_eggs(c.seat)) if c.step.options & EGGS else 0


cdef inline int cached_seeds(const Context* c) noexcept nogil:
    return spendable_seeds(c.state, c.actor) if c.step.foods >> SEED & 1 else 0


cdef inline bint is_possible(const Context* c) noexcept nogil:
    cdef int means = eggs_on(c.seat, egg_sources(c)) + food_among(c.seat, c.step.foods)
    means += cached_seeds(c)
    means += c.seat.held_count[BIRD_PILE] if c.step.options & CARDS_IN_HAND else 0
    means += c.seat.held_count[BONUS_PILE] if c.step.options & BONUS else 0
    return means >= (c.task.count if c.step.flags & (EXACT | SPREAD) == EXACT else 1)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned foods = foods_held(c.seat) & c.step.foods | (cached_seeds(c) != 0) << CACHED_SEED
    cdef unsigned sources = egg_sources(c)
    while foods:
        add_move(moves, tally_move(PAY_FOOD, one_of(pop_bit(&foods))))
    add_targets(moves, PAY_EGG, 0, c.seat, sensible_targets(c, sources) if sensible else sources)
    if c.step.options & CARDS_IN_HAND:
        add_discards(c, moves, BIRD_PILE)
    if c.step.options & BONUS:
        add_discards(c, moves, BONUS_PILE)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef Tally payment = move_tally(move) if move_kind(move) == PAY_FOOD else 0
    cdef int slot, food
    if payment:
        food = lowest_bit(payment) // 4
        pay_food(c, payment, host_row(c) if food == NECTAR else 0)
        remember_foods(c, 1 << (SEED if food == CACHED_SEED else food))
    elif move_kind(move) == PAY_EGG:
        slot = placed_slot(c, move)
        pay_egg(c, slot)
        while c.step.options & CLUTCH and c.seat.eggs[slot]:
            pay_egg(c, slot)
            c.task.done += 1
    else:
        discard_card(c, move)
    step_done(c)
    ask_for_cached_seeds(c, payment)
